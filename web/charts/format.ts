// Shifts, names and lists, as the charts print them.
import type { PromptName, Rate } from "../../wasm/types/index.ts";

import { count } from "../ui/format.ts";

export function signed(value: number, digits: number): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export const pValue = (p: number): string => (p < 0.001 ? "<0.001" : p.toFixed(3));

export const kOfN = ({ k, n }: Pick<Rate, "k" | "n">): string => `${count(k)} of ${count(n)}`;

export const groupName = (value: string): string => value || "(no value)";

export const promptName = ({ prompt, prompt_id }: PromptName): string => prompt || prompt_id || "(no prompt)";

/** "a, b and c", or "a, b, c and 4 more". */
export function listOf(items: string[], limit = items.length): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${count(items.length - limit)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  if (characters.length <= length) return text;
  const head = characters.slice(0, length - 1).join("");
  return `${head.trimEnd()}…`;
}

/** XML has no way to write control characters, lone surrogates or non-characters, not even escaped. */
export const xmlSafe = (markup: string): string =>
  markup.replace(/[^\t\n -~\xA0-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, " ");
