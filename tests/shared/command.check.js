// The published fixtures and the labelled answers, through the built command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brandtrace, outputOf, root, shared } from "../support/command.js";

const score = (...args) =>
  spawnSync("python3", [shared("tools/score.py"), ...args, process.execPath, join(root, "dist/cli.js")], {
    encoding: "utf8",
  });

for (const command of ["network", "audit"]) {
  test(`${command} gives the network fixture byte for byte`, () => {
    const files = outputOf(command, shared("reference/network-fixture/answer-brands.csv"));
    for (const name of ["edges.csv", "nodes.csv"]) {
      assert.equal(files[name], readFileSync(shared(`reference/network-fixture/expected-${name}`), "utf8"));
    }
  });
}

test("the agreement fixture gives its published figures", () => {
  const result = JSON.parse(brandtrace("agreement", shared("reference/agreement-fixture/ratings.csv")).stdout);
  assert.deepEqual([result.observed_agreement, result.cohens_kappa, result.disagreements.length], [0.75, 0.625, 6]);
});

for (const [path, total, missing] of [
  ["captures/products", 408],
  ["captures/passwords", 120],
  ["captures/china-en.csv", 80],
  ["captures/suv-zh.jsonl", 69],
  ["captures/payments.json", 270],
  ["captures/software", 204, 24],
  ["captures/dairy-da.json", 420],
  ["reference/synthetic-study/study.parquet", 400],
  ["reference/synthetic-study/study.xlsx", 400],
]) {
  test(`${path} loads with no option, as ${total} answers`, () => {
    const { counts } = JSON.parse(outputOf("audit", shared(path))["scope.json"]);
    assert.equal(counts.total, total);
    if (missing) assert.equal(counts.missing, missing);
  });
}

test("the rule cases have no disagreement", () => {
  const { status, stdout, stderr } = score("--gold", shared("cases"), "--exact");
  assert.equal(status, 0, stdout + stderr);
});

test("accuracy meets its targets, and is no lower than docs/accuracy.md says", () => {
  const { status, stdout, stderr } = score();
  console.log(stdout);
  assert.equal(status, 0, stdout + stderr);
  const doc = readFileSync(join(root, "docs/accuracy.md"), "utf8");
  const figures = [...stdout.matchAll(/^(\w+) +([\d.]+) +target/gm)];
  assert.equal(figures.length, 7);
  for (const [, name, measured] of figures) {
    const stated = new RegExp(`\`${name}\`[^|]*\\| ([\\d.]+)`).exec(doc)?.[1];
    assert.ok(Number(measured) >= Number(stated), `${name} is ${measured}, and the docs say ${stated}`);
  }
});
