import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Toast } from "./Toast.tsx";
import "./overlays.css";

interface Props {
  title: string;
  kind?: "wide" | "drawer";
  actions?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, kind, actions, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (kind !== "drawer") dialog?.querySelector<HTMLElement>(".input")?.focus();
    // Closing hands the focus back to where it was.
    return () => dialog?.close();
  }, [kind]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click beside the drawer does
    <dialog
      ref={ref}
      class={`dialog ${kind ?? ""}`}
      aria-labelledby={heading}
      onCancel={(event) => event.target === ref.current && onClose()}
      onClick={(event) => kind === "drawer" && event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body">
        <div class="stack">{children}</div>
      </div>
      {actions && <div class="dialog-foot row">{actions}</div>}
      <Toast />
    </dialog>
  );
}
