import { useEffect, useState } from "preact/hooks";
import { skipReason } from "../../wasm/files/junk.ts";
import { openFiles, type Source } from "../state/files.ts";
import { plural } from "../ui/format.ts";
import { complain, notify } from "../ui/Toast.tsx";
import "./files.css";

/** Of a folder's files, those to read, in the order of their paths. */
export function inFolder(sources: Source[]): Source[] {
  const kept = sources.filter(({ name }) => !skipReason(name));
  const skipped = sources.filter(({ name }) => skipReason(name)).map(({ name }) => name);
  if (skipped.length > 0) notify(`Skipped ${plural(skipped.length, "file")} of other kinds, such as ${skipped[0]}.`);
  return kept.sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function walk(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const members: FileSystemEntry[] = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) break;
    members.push(...some);
  }
  const visible = members.filter(({ name }) => !name.startsWith("."));
  return (await Promise.all(visible.map(walk))).flat();
}

async function dropped(transfer: DataTransfer): Promise<Source[]> {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return walk(entry).then(inFolder);
    const blob = item.getAsFile();
    return blob ? [{ name: blob.name, blob }] : [];
  });
  const sources = (await Promise.all(found)).flat();
  if (sources.length === 0) throw new Error("That folder holds no file that can be read.");
  return sources;
}

/** Takes files and folders that are dropped anywhere on the page. */
export function DropAnywhere() {
  const [over, setOver] = useState(false);
  useEffect(() => {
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
