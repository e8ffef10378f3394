// The package's entry in browsers, and its types everywhere.
import { Session } from "./session.ts";

export { BrandtraceError, type Refusal } from "./error.ts";
export type { Progress, Session, Watch } from "./session.ts";
export type * from "./types/index.ts";

/** Starts an empty audit. Without `wasm`, it loads brandtrace.wasm from beside this module. */
export async function createSession(wasm?: BufferSource): Promise<Session> {
  const bytes = wasm ?? (await (await fetch(new URL("brandtrace.wasm", import.meta.url))).arrayBuffer());
  return Session.start(await WebAssembly.compile(bytes));
}
