import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/lib/shell.ts";
import { click, download, drawnBrands, drop, idle, openPage, openTab } from "./harness.js";
import { BRANDS, EDGES, edgesOf, KETTLES } from "./kettles.js";

async function framed(t, folder, name) {
  const page = await openPage(t, { path: join(folder, "index.html"), frames: [join(folder, name)] });
  const frame = page.frames()[1];
  await frame.locator(".node").first().waitFor();
  await idle(frame);
  return frame;
}

test("an exported page holds its audit, and can export itself again for an iframe", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "brandtrace-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const page = await openPage(t);
  await drop(page, KETTLES);
  await openTab(page, "Export");
  await page.getByText("This file contains the answers.").waitFor();
  writeFileSync(join(folder, "audit.html"), await download(page, "audit.html"));

  const full = await openPage(t, { path: join(folder, "audit.html") });
  assert.deepEqual(edgesOf(await download(full, "edges.csv")), EDGES);
  await openTab(full, "Export");
  await click(full, "Network only");
  writeFileSync(join(folder, "network.html"), await download(full, "network.html"));
  writeFileSync(join(folder, "index.html"), await full.locator(".snippet-code").innerText());

  const frame = await framed(t, folder, "network.html");
  assert.deepEqual(await drawnBrands(frame), BRANDS);
  assert.equal(await frame.getByRole("tab").count(), 0);
  assert.equal(await frame.getByRole("combobox").count(), 0);
});

test("the embed in examples/ shows its network", async (t) => {
  const frame = await framed(t, join(root, "examples/embed"), "network.html");
  assert.ok((await drawnBrands(frame)).includes("Saffrino"));
});
