import { useLayoutEffect, useState } from "preact/hooks";
import { openFiles } from "../state/files.ts";
import { complain } from "../ui/Toast.tsx";
import { dropped } from "./folders.ts";
import "./files.css";

/** Takes files and folders that are dropped anywhere on the page. */
export function DropAnywhere() {
  const [over, setOver] = useState(false);
  // Before the first paint, so that no drop on a visible page is lost.
  useLayoutEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") dropped(event.dataTransfer).then(openFiles, complain);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, handle);
    return () => {
      for (const type of types) removeEventListener(type, handle);
    };
  }, []);
  return over ? <div class="drop-veil">Drop to open. The files stay on this device.</div> : null;
}
