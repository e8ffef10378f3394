import type { ImportOptions, InputFile } from "../types/index.ts";
import { Allowance, type Bytes, collect, peek, refusal, slices } from "./bytes.ts";
import { decode } from "./decode.ts";
import { gunzip } from "./gzip.ts";
import { skipReason } from "./junk.ts";

export interface Hasher {
  update(bytes: Uint8Array): void;
  hex(): string;
}

/** One file, or one member of an archive, as text for the core. */
export interface TextFile {
  name: string;
  /** Set when a library has turned the file into text. */
  container?: "parquet" | "xlsx";
  /** A member that holds nothing to read, such as an image, has no chunks and says why here. */
  skipped?: string;
  chunks: AsyncIterable<string>;
  /** Of its own bytes. Valid once `chunks` is used up. */
  sha256(): string;
}

interface Context {
  options: ImportOptions;
  hasher: () => Hasher;
  allowance: Allowance;
  /** How many archives the file is in. */
  depth: number;
}

const MAX_DEPTH = 4;
const OTHER_DOCUMENT = "This kind of file is not read. Save it as CSV, xlsx, JSON, Parquet or text, or pack it as zip.";

const skip = (name: string, skipped: string): TextFile => ({
  name,
  skipped,
  chunks: decode(name, slices(new Uint8Array())),
  sha256: () => "",
});

function hashOf(context: Context, ...parts: Uint8Array[]): string {
  const hasher = context.hasher();
  for (const part of parts) {
    for (let at = 0; at < part.length; at += 2 ** 20) hasher.update(part.subarray(at, at + 2 ** 20));
  }
  return hasher.hex();
}

/** Passes bytes on, and gives their hash once they are used up. */
function hashing(bytes: Bytes, context: Context): { bytes: Bytes; sha256(): string } {
  let hex = "";
  async function* passed(): Bytes {
    const hasher = context.hasher();
    for await (const chunk of bytes) {
      hasher.update(chunk);
      yield chunk;
    }
    hex = hasher.hex();
  }
  return { bytes: passed(), sha256: () => hex };
}

async function* openZip(name: string, zip: Uint8Array, context: Context): AsyncIterable<TextFile> {
  const { listZip, unzip } = await import("./zip.ts");
  const entries = await listZip(name, zip);
  const has = (path: string) => entries.some((entry) => entry.name === path);
  const wanted = entries.filter((entry) => !skipReason(entry.name));
  for (const { size } of entries) context.allowance.spend(size);
  if (has("xl/workbook.xml")) {
    const sheets = await (await import("./workbook.ts")).worksheets(name, zip, context.options.records);
    for (const sheet of sheets) {
      // Each of several sheets needs a hash of its own, or it would count as the same file twice.
      const sha256 = hashOf(context, zip, new TextEncoder().encode(sheet.name.slice(name.length)));
      if (sheet.skipped) yield skip(sheet.name, sheet.skipped);
      else yield { name: sheet.name, container: "xlsx", chunks: sheet.csv, sha256: () => sha256 };
    }
    return;
  }
  if (has("[Content_Types].xml") || has("mimetype")) throw refusal(name, OTHER_DOCUMENT);
  if (wanted.length === 0) throw refusal(name, "The archive has no file that holds answers or tables.");
  for (const entry of entries) {
    const reason = skipReason(entry.name);
    if (reason) yield skip(`${name}/${entry.name}`, reason);
  }
  for await (const [path, member] of unzip(name, zip, wanted)) yield* open(`${name}/${path}`, slices(member), context);
}

/** `sha256` is set for what a gzip file holds, which goes by the hash of that file. */
async function* open(name: string, bytes: Bytes, context: Context, sha256?: () => string): AsyncIterable<TextFile> {
  if (context.depth > MAX_DEPTH) throw refusal(name, "It is packed in too many archives. Unpack it first.");
  const inner = { ...context, depth: context.depth + 1 };
  const { head, all } = await peek(bytes, 262);
  const has = (magic: string, at = 0) => [...magic].every((char, i) => head[at + i] === char.charCodeAt(0));
  const own = sha256 ? { bytes: all, sha256 } : hashing(all, context);
  if (has("\x1f\x8b")) {
    yield* open(name, gunzip(name, own.bytes, context.allowance), inner, own.sha256);
  } else if (has("PK\x03\x04") || has("PK\x05\x06")) {
    yield* openZip(name, await collect(all), inner);
  } else if (has("PAR1")) {
    const { parquetLines } = await import("./parquet.ts");
    const chunks = parquetLines(name, (await collect(own.bytes)).buffer, context.allowance);
    yield { name, container: "parquet", chunks, sha256: own.sha256 };
  } else if (has("%PDF-") || has("\xd0\xcf\x11\xe0") || has("SQLite format 3") || has("ustar", 257)) {
    throw refusal(name, OTHER_DOCUMENT);
  } else {
    yield { name, chunks: decode(name, own.bytes, context.options.encoding), sha256: own.sha256 };
  }
}

/** Opens containers and decodes text. Only one hasher may be in use at a time. Throws a BrandtraceError. */
export function unpack(file: InputFile, options: ImportOptions, hasher: () => Hasher): AsyncIterable<TextFile> {
  return open(file.name, file.stream(), { options, hasher, allowance: new Allowance(file.name), depth: 0 });
}
