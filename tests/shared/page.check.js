// The page against the published fixture and real captures, which are not part of this repository.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/lib/shell.ts";
import { choose, download, downloadBytes, drawnBrands, openPage } from "../browser/harness.js";

const shared = (...path) => resolve(root, process.env.BRANDTRACE_SHARED ?? "../shared", ...path);

test("the network fixture's downloads are the expected bytes", async (t) => {
  const page = await openPage(t);
  await choose(page, shared("reference/network-fixture/answer-brands.csv"));
  for (const name of ["edges.csv", "nodes.csv"]) {
    const expected = readFileSync(shared("reference/network-fixture", `expected-${name}`));
    assert.deepEqual(await downloadBytes(page, `Download ${name}`), expected);
  }
});

test("the product captures give 408 answers and a labelled network", async (t) => {
  const page = await openPage(t);
  const folder = shared("captures/products");
  await choose(page, [...readdirSync(folder).map((name) => join(folder, name)), shared("gold/products-a/brands.csv")]);
  assert.match(await page.getByRole("banner").innerText(), /408 answers/);
  assert.equal(JSON.parse(await download(page, "scope.json")).counts.total, 408);
  assert.ok((await drawnBrands(page)).length >= 30);
  assert.ok((await page.locator(".labels text").count()) >= 30);
});
