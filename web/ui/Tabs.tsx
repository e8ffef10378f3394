import type { Option } from "./fields.tsx";
import "./controls.css";

interface Props<Value extends string> {
  label: string;
  /** The id of the element with role="tabpanel". */
  panel: string;
  tabs: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
}

export function Tabs<Value extends string>({ label, panel, tabs, value, onChange }: Props<Value>) {
  const at = tabs.findIndex((tab) => tab.value === value);
  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.value);
    document.getElementById(`${panel}-${tab.value}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.value}
          id={`${panel}-${tab.value}`}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          aria-controls={panel}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => onChange(tab.value)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
