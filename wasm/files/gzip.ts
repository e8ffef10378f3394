import { type Allowance, type Bytes, opening } from "./bytes.ts";

/** The platform's own decompressor streams, and checks the sum that tells a damaged file. */
export async function* gunzip(file: string, bytes: Bytes, allowance: Allowance): Bytes {
  const source = bytes[Symbol.asyncIterator]();
  const packed = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const next = await source.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    cancel: async () => void (await source.return?.()),
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (;;) {
      const { done, value } = await opening(file, "gzip", () => reader.read());
      if (done) return;
      allowance.spend(value.length);
      yield value;
    }
  } finally {
    // A stream that has failed says so again.
    await reader.cancel().catch(() => {});
  }
}
