// The page is in English, so its figures are too, whatever the browser's locale.
// Intl is avoided because the report uses these too, and loading its data would slow every command.

/** What stands for a figure that cannot be observed. */
export const UNKNOWN = "–";

export const count = (value: number | null): string =>
  value === null ? UNKNOWN : String(value).replace(/\B(?=(\d{3})+$)/g, ",");

export const decimal = (value: number | null, digits = 2): string => (value === null ? UNKNOWN : value.toFixed(digits));

/** 0.425 is "43%". Only none and all print as 0% and 100%. */
export function percent(fraction: number | null, digits = 0): string {
  if (fraction === null) return UNKNOWN;
  const [text, step] = [(fraction * 100).toFixed(digits), 10 ** -digits];
  if (Number(text) === 0 && fraction > 0) return `<${step.toFixed(digits)}%`;
  if (Number(text) === 100 && fraction < 1) return `>${(100 - step).toFixed(digits)}%`;
  return `${text}%`;
}

/** "1 answer", "1,200 answers". */
export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

/** "top_pick" is "Top pick". */
export const humanise = (name: string): string => name.replaceAll("_", " ").replace(/^./, (c) => c.toUpperCase());
