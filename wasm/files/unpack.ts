import type { ImportOptions, InputFile } from "../types/index.ts";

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

/** Opens containers and decodes text. Only one hasher may be in use at a time. Throws a BrandtraceError. */
export declare function unpack(file: InputFile, options: ImportOptions, hasher: () => Hasher): AsyncIterable<TextFile>;
