/** Labels are set in this family, so that their width can be known without a DOM to measure in. */
export const labelFont = "Helvetica, Arial, 'Liberation Sans', sans-serif";

// Upper bounds in em. Whatever is not listed (CJK, emoji, rare scripts) counts as very wide.
const widths: [RegExp, number][] = [
  [/[ijl.,:;'!| ftI/]/, 0.29],
  [/[r()-]/, 0.35],
  [/[mMw%&]/, 0.86],
  [/[W@…æœÆŒжмфшщыюЖМФШЩЫЮ]/, 1.02],
  [/[a-z0-9]/, 0.57],
  [/[à-ÿά-ώа-џ]/, 0.65],
  [/[ -ԯḀ-ỿ’]/, 0.78],
];

const known = new Map<string, number>();

function characterWidth(character: string): number {
  const width = known.get(character) ?? widths.find(([pattern]) => pattern.test(character))?.[1] ?? 1.25;
  known.set(character, width);
  return width;
}

export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const character of text) ems += characterWidth(character);
  return ems * size * (bold ? 1.12 : 1);
}
