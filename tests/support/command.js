import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const example = (name) => join(root, "examples", name);
export const shared = (path) => join(process.env.BRANDTRACE_SHARED ?? join(root, "..", "shared"), path);

const scratchRoot = mkdtempSync(join(tmpdir(), "brandtrace-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new folder with these files in it. It is removed when the tests end. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(scratchRoot, "t"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function brandtrace(...args) {
  return spawnSync(process.execPath, [join(root, "dist", "cli.js"), ...args], { encoding: "utf8" });
}

export function readFolder(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Runs a command that must succeed, and gives the files that it wrote, by name. */
export function outputOf(...args) {
  const out = scratch();
  const { status, stderr } = brandtrace(...args, "--out", out);
  if (status !== 0) throw new Error(`brandtrace exited with ${status}: ${stderr}`);
  return readFolder(out);
}
