// Writes the tables of core/text/unicode.hpp from Node's ICU.
import { writeFileSync } from "node:fs";
import { outputPath, stringView } from "../lib/cpp.ts";

// Tried in order. The names are those of CharClass.
const CLASSES: [string, RegExp][] = [
  ["kSpace", /[\p{White_Space}\u200b\ufeff]/u],
  ["kSymbol", /\p{Variation_Selector}|\p{Me}|\p{Extended_Pictographic}|\u02bc/u],
  ["kMark", /\p{M}|\p{Cf}|[\uff9e\uff9f]/u],
  ["kDigit", /\p{Nd}/u],
  [
    "kUnspaced",
    /(?=\p{L})[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u,
  ],
  ["kUpper", /[\p{Lu}\p{Lt}]/u],
  ["kLower", /\p{Ll}/u],
  ["kCaseless", /\p{L}/u],
];

// What Unicode does not decompose, and a reader takes for the same.
const SAME: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ" };

function folded(char: string, kind: string): string {
  if (/[‘’‛ʼ´′]/u.test(char)) return "'";
  if (/[\u2010\u2011]/u.test(char)) return "-";
  if (kind === "kMark" && /\p{Cf}/u.test(char)) return "";
  // Of symbols only the width is folded: ™ is not the letters TM. Hangul stays composed, to keep the table small.
  if ((kind === "kSymbol" && !/[\uff01-\uffee]/u.test(char)) || /[가-힣]/u.test(char)) return char;
  const parts = char.normalize("NFKD").toLowerCase().normalize("NFKD");
  const bare = /^\p{sc=Latin}/u.test(parts) ? parts.replace(/\p{M}/gu, "") : parts;
  return Array.from(bare, (part) => SAME[part] ?? part).join("");
}

const ranges: string[] = [];
const folds: string[] = [];
let text = "";
let previous = "";
for (let point = 0; point < 0x32400; point++) {
  const char = String.fromCodePoint(point);
  const kind = CLASSES.find(([, pattern]) => pattern.test(char))?.[0] ?? "kSymbol";
  if (kind !== previous) ranges.push(`{${point},${kind}}`);
  previous = kind;
  const to = kind === "kSpace" ? char : folded(char, kind);
  if (to === char) continue;
  folds.push(`{${point},${Buffer.byteLength(text)},${Buffer.byteLength(to)}}`);
  text += to;
}

writeFileSync(
  outputPath(),
  `#include "core/text/unicode.hpp"
namespace brandtrace::unicode {
using enum CharClass;
constexpr ClassRange kRangeRows[] = {${ranges.join(",\n")}};
constexpr Folding kFoldRows[] = {${folds.join(",\n")}};
constinit const std::span<const ClassRange> kRanges = kRangeRows;
constinit const std::span<const Folding> kFoldings = kFoldRows;
constinit const std::string_view kFoldedText = ${stringView(text)};
}
`,
);
