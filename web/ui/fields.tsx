import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button.tsx";
import "./controls.css";

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

interface FieldProps<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

type Labelled = Pick<FieldProps<unknown>, "label" | "hideLabel" | "hint">;

function Field({ label, hideLabel, hint, control }: Labelled & { control(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      {control(id)}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

type Choice<Value extends string> = FieldProps<Value> & { options: readonly (Option<Value> | Value)[] };

const asOption = <Value extends string>(option: Option<Value> | Value): Option<Value> =>
  typeof option === "string" ? { value: option, label: option } : option;

export function Select<Value extends string>({ value, options, onChange, ...field }: Choice<Value>) {
  const control = (id: string) => (
    <select id={id} class="input" value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
      {options.map(asOption).map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return <Field {...field} control={control} />;
}

/** A choice of two to four, all in sight. */
export function Segmented<Value extends string>({ label, value, options, onChange }: Choice<Value>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(asOption).map((option) => (
        <Button key={option.value} aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}

interface TextProps extends FieldProps<string> {
  type?: "text" | "search" | "number";
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  /** The id of a datalist. */
  list?: string;
  /** When the user leaves the field, or presses Enter, after a change. */
  onCommit?(value: string): void;
}

export function TextField({ value, onChange, onCommit, type, placeholder, rows, list, ...field }: TextProps) {
  type Edit = { currentTarget: { value: string } };
  const shared = {
    class: "input",
    value,
    placeholder,
    // Browsers keep what autofill sees, and some send what they spell-check to a server.
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: Edit) => onChange(event.currentTarget.value),
    onChange: (event: Edit) => onCommit?.(event.currentTarget.value),
  };
  const control = (id: string) =>
    rows ? (
      <textarea id={id} rows={rows} {...shared} />
    ) : (
      <input id={id} type={type as "text"} list={list} {...shared} />
    );
  return <Field {...field} control={control} />;
}

export function Checkbox({ label, hideLabel, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class={hideLabel ? "visually-hidden" : undefined}>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}
