// Runs tools/<task>.ts. Plain JavaScript, because it must work before any package is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(path: string) => { version?: string, devDependencies?: Record<string, string> }} */
const manifest = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

const missing = Object.entries(manifest(`${root}package.json`).devDependencies ?? {}).some(
  ([name, version]) => manifest(`${root}node_modules/${name}/package.json`).version !== version,
);
if (missing) {
  const install = spawnSync("npm", ["ci", "--ignore-scripts", "--include=dev"], {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (install.status !== 0) process.exit(install.status ?? 1);
}

const [task, ...args] = process.argv.slice(2);
const run = spawnSync(process.execPath, ["--import", "tsx", `tools/${task}.ts`, ...args], {
  cwd: root,
  stdio: "inherit",
});
process.exit(run.status ?? 1);
