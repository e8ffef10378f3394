import { execFileSync } from "node:child_process";
import { mkdirSync, openAsBlob, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import type * as Api from "../../wasm/index.ts";
import { dist } from "../lib/bundle.ts";
import { root } from "../lib/shell.ts";
import { prefix } from "../lib/toolchain.ts";

export interface Measure {
  seconds: number;
  bytes: number;
}

/** A command line that writes to the given folder. */
export type Contender = (out: string) => string[];

const here = (name: string): string => join(root, "tools", "bench", name);
const rival = (name: string): string => join(prefix("rivals"), "bin", name);

/** One whole process, writing to an empty folder. */
export function measure(contender: Contender, out: string): Measure {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  return JSON.parse(
    execFileSync(rival("python"), [here("measure.py"), ...contender(out)], { encoding: "utf8", stdio: "pipe" }),
  );
}

export const brandtrace =
  (...args: string[]): Contender =>
  (out) => [process.execPath, join(dist, "cli.js"), ...args, "--out", out];

export const python =
  (coded: string): Contender =>
  (out) => [rival("python"), here("network.py"), coded, out];

export const duckdb =
  (coded: string): Contender =>
  (out) => [
    rival("duckdb"),
    "-c",
    `CREATE TABLE coded AS FROM read_csv('${coded}');
     CREATE TABLE sets AS SELECT DISTINCT answer_id, brand FROM coded;
     COPY (SELECT a.brand AS brand_a, b.brand AS brand_b, count(*) AS co_mention_count,
             array_to_string(list_sort(list(answer_id)), ';') AS answer_ids
           FROM sets a JOIN sets b USING (answer_id) WHERE a.brand < b.brand GROUP BY ALL ORDER BY 1, 2) TO '${out}/edges.csv';
     COPY (SELECT brand, count(DISTINCT answer_id) AS answer_count, count(DISTINCT prompt_id) AS prompt_count,
             count(DISTINCT engine) AS engine_count, count(DISTINCT answer_id) FILTER (recommended) AS recommended_answer_count
           FROM coded GROUP BY ALL ORDER BY 1) TO '${out}/nodes.csv';`,
  ];

/** The substring scan, and its parsing alone. Compiling it and reading the brand list are not timed. */
export async function nodeRivals(
  answers: string,
  brands: string,
  work: string,
): Promise<Record<"scan" | "parse", Contender>> {
  const { createSession }: typeof Api = await import(pathToFileURL(join(dist, "node.js")).href);
  const list = (await createSession()).call("parse_brands", { text: await (await openAsBlob(brands)).text() });
  const [script, names] = [join(work, "scan.mjs"), join(work, "names.json")];
  writeFileSync(
    names,
    JSON.stringify(list.map(({ name, aliases }) => [name, ...aliases].map((one) => one.toLowerCase()))),
  );
  buildSync({ entryPoints: [here("scan.ts")], outfile: script });
  return { scan: () => [process.execPath, script, answers, names], parse: () => [process.execPath, script, answers] };
}
