import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brandtrace, example, outputOf, root, scratch } from "../support/command.js";

test("network writes three files, and reads the audit's own rows back to the same edges", () => {
  const audit = outputOf("audit", example("answers.jsonl"), "--brands", example("brands.csv"));
  const folder = scratch({ "rows.csv": audit["answer_brands.csv"] });
  const files = outputOf("network", join(folder, "rows.csv"));
  assert.deepEqual(Object.keys(files), ["edges.csv", "nodes.csv", "scope.json"]);
  assert.equal(files["edges.csv"], audit["edges.csv"]);
  assert.equal(files["nodes.csv"], audit["nodes.csv"]);
});

test("discover prints a list that audit accepts, with the result that it gets by itself", () => {
  const { stdout } = brandtrace("discover", example("answers.jsonl"));
  assert.match(stdout, /^Saffrino,/m);
  const list = join(scratch({ "brands.csv": stdout }), "brands.csv");
  const edges = (...args) => outputOf("network", example("answers.jsonl"), ...args)["edges.csv"];
  assert.equal(edges("--brands", list), edges());
});

test("page writes the offline page", () => {
  const path = join(scratch(), "page.html");
  assert.equal(brandtrace("page", path).status, 0);
  assert.ok(readFileSync(path).equals(readFileSync(join(root, "dist/brandtrace.html"))));
});

test("agreement takes a file of ratings, or two coded files", () => {
  const folder = scratch({
    "ratings.csv": "item_id,reviewer_a,reviewer_b\n1,yes,yes\n2,yes,no\n3,no,no\n4,no,no\n5,no,\n",
    "a.csv": "answer_id,brand,recommended\n1,Almora,yes\n1,Brivo,no\n2,Almora,no\n",
    "b.csv": "answer_id,brand,recommended\n1,almora,yes\n2,Almora,no\n",
  });
  const run = (...names) => JSON.parse(brandtrace("agreement", ...names.map((name) => join(folder, name))).stdout);
  const rated = run("ratings.csv");
  assert.deepEqual([rated.observed_agreement, rated.cohens_kappa, rated.unpaired], [0.75, 0.5, 1]);
  assert.deepEqual(run("a.csv", "b.csv").disagreements, [{ item_id: "1 / Brivo", a: "mentioned", b: "not_mentioned" }]);
  assert.equal(run("a.csv", "a.csv").cohens_kappa, 1);
});

test("the exit status tells a wrong call from refused input", () => {
  const out = ["--out", scratch()];
  const coded = example("coded.csv");
  for (const [status, message, ...args] of [
    [2, /--out/, "audit", coded],
    [2, /competition, dense/, "audit", coded, "--ties", "olympic", ...out],
    [2, /no column "colour".*engine/, "network", coded, "--where", "colour=red", ...out],
    [2, /No answer has engine=none.*Askwell/, "network", coded, "--where", "engine=none", ...out],
    [1, /absent\.csv: There is no such file/, "audit", "absent.csv", ...out],
    [1, /judge/, "audit", coded, "--labels", "supplied", ...out],
    [1, /brands\.csv/, "audit", example("brands.csv"), ...out],
  ]) {
    const run = brandtrace(...args);
    assert.equal(run.status, status, args.join(" "));
    assert.match(run.stderr, message);
  }
  assert.equal(brandtrace("audit", "--help").status, 0);
});
