import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../tools/lib/browsers.ts";
import { idle, PAGE } from "./harness.js";
import { BRANDS, EDGES, edgesOf, KETTLES } from "./kettles.js";

const executablePath = findFirefox();
const absent = "Firefox was not found: put it on PATH, or set BRANDTRACE_FIREFOX";

/** Notes the blob behind each download in place of saving it: over BiDi, Firefox does not report downloads. */
function catchDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    window.lastBlob = blob;
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

test("in Firefox: open, draw, correct, download, save and reopen", {
  skip: !executablePath && !process.env.CI && absent,
}, async (t) => {
  assert.ok(executablePath, absent);
  const folder = mkdtempSync(join(tmpdir(), "brandtrace-"));
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 90_000,
    defaultViewport: { width: 1360, height: 900 },
  });
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^https?:/.test(request.url()) && faults.push(request.url()));

  const open = async (files) => {
    await page.goto(pathToFileURL(PAGE).href);
    await page.evaluate(catchDownloads);
    await page.evaluate(() =>
      addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
    );
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    await (await page.$("input[type=file]")).uploadFile(...Object.keys(files).map((name) => join(folder, name)));
    await page.waitForSelector(".node");
  };
  const click = async (text) => {
    await page.click(`::-p-xpath(//button[normalize-space()="${text}"])`);
    await idle(page);
  };
  const download = async (text) => {
    await click(text);
    return Buffer.from(await page.evaluate(async () => [...new Uint8Array(await window.lastBlob.arrayBuffer())]));
  };
  const edges = async () => edgesOf(String(await download("edges.csv")));

  await open(KETTLES);
  assert.deepEqual(await page.$$eval(".node", (nodes) => nodes.map((node) => node.dataset.brand).sort()), BRANDS);
  assert.deepEqual(await edges(), EDGES);

  await click("Answers");
  await page.click(".mark-brand[title^=Quillon]");
  await click("Correct");
  await page.click("::-p-text(False match)");
  await page.type('dialog [placeholder="Your name or initials"]', "ab");
  await click("Save the correction");
  await open({ "audit.brandtrace": await download("Save project") });
  assert.deepEqual(await edges(), ["Brumley Voltessa 2", "Quillon Voltessa 1"]);
  assert.deepEqual(faults, []);
});
