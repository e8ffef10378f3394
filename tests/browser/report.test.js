import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { root } from "../../tools/lib/shell.ts";
import { openPage } from "./harness.js";
import { jsonl } from "./kettles.js";

/** Runs an audit in a fresh folder that holds `files`, and returns the report's path. */
function audit(t, args, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "brandtrace-report-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  execFileSync(process.execPath, [join(root, "dist/cli.js"), "audit", ...args, "--out", "out"], { cwd, stdio: "pipe" });
  return join(cwd, "out/report.html");
}

const example = (name) => join(root, "examples", name);
const study = [
  example("answers.jsonl"),
  ...["brands", "signals", "domains"].flatMap((name) => [`--${name}`, example(`${name}.csv`)]),
  ...["--compare", "condition"],
];

const fact = (page, name) =>
  page
    .locator("dl > div", { has: page.getByText(name, { exact: true }) })
    .locator("dd")
    .innerText();

test("the example's report has every section, no script and no axe violation, and fits the paper", async (t) => {
  const path = audit(t, study);
  assert.equal(readFileSync(path, "utf8"), readFileSync(audit(t, study), "utf8"));
  const page = await openPage(t, { path });
  assert.deepEqual(await page.locator("h2").allInnerTexts(), [
    "Findings",
    "The answers",
    "Brands",
    "condition: search_on against search_off",
    "Trend",
    "Co-mention network",
    "Signals",
    "How the answers are written",
    "Sources",
    "Methods",
  ]);
  assert.equal(await page.locator("script, button, [src], [href]").count(), 0);
  assert.equal(await fact(page, "Sampling frame"), "not stated");
  assert.match(await fact(page, "Tie convention"), /1, 1, 3/);
  assert.match(await fact(page, "Completeness"), /^240 answers: .* 1 truncated and 1 missing/);
  assert.deepEqual((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, []);

  await page.setViewportSize({ width: 680, height: 1000 });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 680);
});

test("a report keeps users' text as text, cuts long lists and shows no null as zero", async (t) => {
  const rows = Array.from({ length: 500 }, (_, id) => `a${id},<i>${id}</i>,</style><b>&\n`);
  const path = audit(t, ["coded.csv", "--by", "prompt_id"], {
    "coded.csv": `answer_id,prompt_id,brand\n${rows.join("")}`,
  });
  const page = await openPage(t, { path });
  const brand = await page.getByRole("region", { name: "Table: Brands" }).locator("tbody tr").innerText();
  assert.match(brand.replace(/\s+/g, " "), /^<\/style><b>& 100% 500 of 500 – –/);
  assert.equal(await page.locator("i").count(), 0);
  await page.getByText("and 460 more.").waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), /NaN|undefined/);
});

test("a report says when its brands are unconfirmed", async (t) => {
  const answers = jsonl([{ answer: "My picks:\n\n1. **Voltessa** – the best.\n2. **Brumley** – good value." }]);
  const page = await openPage(t, { path: audit(t, ["answers.jsonl"], { "answers.jsonl": answers }) });
  await page.getByText("The brands are unconfirmed.", { exact: true }).waitFor();
});
