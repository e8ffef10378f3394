import type { PayloadName } from "../payload.ts";

export const payloadOf = (name: PayloadName): HTMLElement | null => document.getElementById(`payload-${name}`);

/** A payload's bytes, still gzipped. */
export function packedPayload(name: PayloadName): Blob {
  const binary = atob(payloadOf(name)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]);
}

export function payload(name: PayloadName): Response {
  return new Response(packedPayload(name).stream().pipeThrough(new DecompressionStream("gzip")));
}
