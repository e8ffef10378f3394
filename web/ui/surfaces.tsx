import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";
import "./surfaces.css";

export type Tone = "neutral" | "accent" | "own" | "good" | "warn" | "bad";

interface Parent {
  children?: ComponentChildren;
}

interface CardProps extends Parent {
  title: string;
  /** One sentence on what the card shows. */
  about?: ComponentChildren;
  actions?: ComponentChildren;
  /** Dims it while newer figures are on their way. */
  busy?: boolean;
}

export function Card({ title, about, actions, busy, children }: CardProps) {
  return (
    <section class="card stack" aria-busy={busy}>
      <div class="card-head">
        <div>
          <h2>{title}</h2>
          {about && <p class="muted small">{about}</p>}
        </div>
        {actions && <div class="controls">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Stands where there is nothing to show: why, and what to do about it. */
export function Empty({ title, action, children }: Parent & { title: string; action?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Badge({ tone = "neutral", children }: Parent & { tone?: Tone }) {
  return <span class={`badge tone-${tone}`}>{children}</span>;
}

export function Note({ tone = "neutral", actions, children }: Parent & { tone?: Tone; actions?: ComponentChildren }) {
  return (
    <div class={`note tone-${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <div class="note-text">
        <Icon name={tone === "bad" || tone === "warn" ? "alert" : "info"} />
        <div>{children}</div>
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** Holds a table that may be wider than the screen. */
export function Scroll({ label, children }: Parent & { label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section class="scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
