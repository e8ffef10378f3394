// The page carries its data in script elements that never run: gzip, as base64.
export type PayloadName = "engine" | "worker" | "example" | "notices" | "project";

export function payloadElement(name: PayloadName, base64: string, attributes = ""): string {
  return `<script type="application/gzip" id="payload-${name}"${attributes}>${base64}</script>`;
}
