import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";

export interface Command {
  key: string;
  label: string;
  primary?: boolean;
  disabled?: boolean;
  run(): unknown;
}

/** Buttons that each have a key. While `paused`, or while one is at work, none acts: it would hit another case. */
export function Keys({ commands, paused }: { commands: Command[]; paused?: boolean }) {
  const working = useRef(false);
  const act = async (command: Command) => {
    if (paused || working.current || command.disabled) return;
    working.current = true;
    await command.run();
    working.current = false;
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("input, textarea, select") || document.querySelector("dialog");
      if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const command = commands.find(({ key }) => key === event.key.toUpperCase());
      if (!command) return;
      event.preventDefault();
      void act(command);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class="row keys">
      {commands.map((command) => (
        <Button
          key={command.key}
          kind={command.primary ? "primary" : undefined}
          disabled={command.disabled}
          aria-keyshortcuts={command.key}
          onClick={() => act(command)}
        >
          {command.label}
          <span class="key" data-key={command.key} aria-hidden="true" />
        </Button>
      ))}
    </div>
  );
}
