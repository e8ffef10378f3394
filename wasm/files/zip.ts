import { unzipSync } from "fflate";
import { opening } from "./bytes.ts";

export interface Entry {
  name: string;
  /** Unpacked, as the archive states it. No more than that is ever unpacked. */
  size: number;
}

const BATCH_BYTES = 2 ** 26;

export function listZip(file: string, zip: Uint8Array): Promise<Entry[]> {
  return opening(file, "a zip archive", () => {
    const entries: Entry[] = [];
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (!name.endsWith("/")) entries.push({ name, size: Math.max(size, originalSize) });
        return false;
      },
    });
    return entries;
  });
}

/** Unpacks in batches: one at a time would read the directory for each, and all at once takes their whole size. */
export async function* unzip(file: string, zip: Uint8Array, entries: Entry[]): AsyncIterable<[string, Uint8Array]> {
  const batch = new Set<string>();
  let size = 0;
  for (const entry of entries) {
    batch.add(entry.name);
    size += entry.size;
    if (size < BATCH_BYTES && entry !== entries.at(-1)) continue;
    const filter = ({ name }: { name: string }) => batch.has(name);
    yield* Object.entries(await opening(file, "a zip archive", () => unzipSync(zip, { filter })));
    batch.clear();
    size = 0;
  }
}
