// The package's entry in Node.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { Session } from "./session.ts";

export { BrandtraceError } from "./error.ts";

export async function createSession(wasm?: BufferSource): Promise<Session> {
  const module = await WebAssembly.compile(wasm ?? (await readFile(new URL("brandtrace.wasm", import.meta.url))));
  return Session.start(module, () => createHash("sha256"));
}
