import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { syntheticAnswers } from "../../tools/lib/synthetic/answers.ts";
import { exampleFiles } from "../../tools/lib/synthetic/files.ts";

const committed = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

test("the committed examples are what the generator writes", () => {
  for (const [name, content] of Object.entries(exampleFiles())) {
    assert.ok(committed(name) === content, `examples/${name} is stale: run node tools/run.js examples`);
  }
});

test("the example answers are small enough to embed in the page", () => {
  assert.ok(Buffer.byteLength(committed("answers.jsonl")) < 300_000);
});

test("the generator gives any number of answers, each with its own id", () => {
  assert.equal(new Set([...syntheticAnswers(1500)].map((row) => row.answer_id)).size, 1500);
});
