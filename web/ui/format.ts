// The page is in English, so its figures are too, whatever the browser's locale.
const whole = new Intl.NumberFormat("en-US");

/** What stands for a figure that cannot be observed. */
export const UNKNOWN = "–";

export const count = (value: number | null): string => (value === null ? UNKNOWN : whole.format(value));

export const decimal = (value: number | null, digits = 2): string => (value === null ? UNKNOWN : value.toFixed(digits));

/** 0.425 is "43%". */
export const percent = (fraction: number | null, digits = 0): string =>
  fraction === null ? UNKNOWN : `${(fraction * 100).toFixed(digits)}%`;

/** "1 answer", "1,200 answers". */
export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

/** "top_pick" is "Top pick". */
export const humanise = (name: string): string => name.replaceAll("_", " ").replace(/^./, (c) => c.toUpperCase());
