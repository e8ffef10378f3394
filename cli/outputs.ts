import { closeSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BrandtraceError } from "../wasm/error.ts";

type Producer = (sink: (chunk: Uint8Array | string) => void) => void | Promise<void>;
export type AddFile = (path: string, produce: Producer) => Promise<void>;

/** Files are written beside their targets, and take their places only when all are complete. */
export async function writeTogether(write: (add: AddFile) => Promise<void>): Promise<void> {
  const targets = new Map<string, string>();
  const newFolders: string[] = [];
  const add: AddFile = async (path, produce) => {
    const created = mkdirSync(dirname(path), { recursive: true });
    if (created) newFolders.push(created);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new BrandtraceError({
        kind: "input",
        file: path,
        cause: "It is a folder, so a file cannot be written there.",
      });
    }
    const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
    const file = openSync(draft, "w");
    targets.set(draft, path);
    try {
      await produce((chunk) => writeFileSync(file, chunk));
    } finally {
      closeSync(file);
    }
  };
  try {
    await write(add);
    for (const [draft, path] of targets) renameSync(draft, path);
  } catch (error) {
    for (const path of [...targets.keys(), ...newFolders]) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
