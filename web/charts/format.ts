// Numbers and names as the page and the report print them. No locale: a report is the same everywhere.
import type { PromptName, Rate } from "../../wasm/types/index.ts";

export const whole = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** Only none and all print as 0% and 100%. */
export function percent(fraction: number): string {
  const rounded = Math.round(fraction * 100);
  if (rounded === 0 && fraction > 0) return "<1%";
  if (rounded === 100 && fraction < 1) return ">99%";
  return `${rounded}%`;
}

export const decimal = (value: number): string => value.toFixed(2);

export function signed(value: number, digits: number): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export const pValue = (p: number): string => (p < 0.001 ? "<0.001" : p.toFixed(3));

export const kOfN = ({ k, n }: Pick<Rate, "k" | "n">): string => `${whole(k)} of ${whole(n)}`;

export const groupName = (value: string): string => value || "(no value)";

export const promptName = ({ prompt, prompt_id }: PromptName): string => prompt || prompt_id || "(no prompt)";

/** "a, b and c", or "a, b, c and 4 more". */
export function listOf(items: string[], limit = items.length): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${whole(items.length - limit)} more`] : items;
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
export const xmlSafe = (markup: string): string => markup.replace(/(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
