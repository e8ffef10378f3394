// scan.js ANSWERS.jsonl [NAMES.json]: the rival that lower-cases each answer and tests each name with `includes`.
// It finds mentions only. Without names, it only parses the file.
import { readFileSync } from "node:fs";

const [answersPath = "", namesPath] = process.argv.slice(2);
const brands: string[][] = namesPath ? JSON.parse(readFileSync(namesPath, "utf8")) : [];
let mentions = 0;
for (const line of readFileSync(answersPath, "utf8").split("\n")) {
  if (!line) continue;
  const { answer } = JSON.parse(line) as { answer: string };
  if (brands.length === 0) continue;
  const text = answer.toLowerCase();
  for (const names of brands) if (names.some((name) => text.includes(name))) mentions++;
}
console.log(mentions);
