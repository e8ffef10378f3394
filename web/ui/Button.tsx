import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import "./controls.css";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> {
  /** "link" stands in running text or in a table cell. */
  kind?: "primary" | "quiet" | "link";
  small?: boolean;
  /** An icon alone needs an `aria-label`. */
  icon?: IconName;
}

export function Button({ kind, small, icon, children, ...rest }: Props) {
  return (
    <button type="button" class={["button", kind, small && "small"].filter(Boolean).join(" ")} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
