import { payloadElement } from "./payload.ts";

// The page's own script holds this pattern too, but further down, and with a backslash in it.
const SLOT = /<script type="application\/gzip" id="payload-project"[^>]*>[^<]*<\/script>/;

function base64(bytes: Uint8Array): string {
  const step = 3 * 4096;
  let text = "";
  for (let at = 0; at < bytes.length; at += step) text += btoa(String.fromCharCode(...bytes.subarray(at, at + step)));
  return text;
}

/** The page with a project inside, in place of any that it had. No script changes, so its policy still holds. */
export function embedProject(pageHtml: string, project: Uint8Array, options: { networkOnly: boolean }): string {
  if (!SLOT.test(pageHtml)) throw new Error("This is not the brandtrace page.");
  const view = options.networkOnly ? ' data-view="network"' : "";
  return pageHtml.replace(SLOT, () => payloadElement("project", base64(project), view));
}
