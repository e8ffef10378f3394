import type { ComponentChildren } from "preact";
import { Scroll } from "./surfaces.tsx";

interface Props {
  label: string;
  /** A heading that starts with "#" is that of a column of numbers; with "_", it is for screen readers only. */
  head: string[];
  /** The rows. */
  children: ComponentChildren;
}

export function Table({ label, head, children }: Props) {
  return (
    <Scroll label={label}>
      <table class="table">
        <thead>
          <tr>
            {head.map((heading) => (
              <th key={heading} scope="col" class={heading.startsWith("#") ? "number" : undefined}>
                <span class={heading.startsWith("_") ? "visually-hidden" : undefined}>
                  {heading.replace(/^[#_]/, "")}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroll>
  );
}
