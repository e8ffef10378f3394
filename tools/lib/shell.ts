import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("../..", import.meta.url));

export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program to its end, and ends this process too if the program fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (result.error) fail(`Could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) fail(`Failed: ${[program, ...args].join(" ").slice(0, 200)}`);
}

/** The first of these programs that is on PATH. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
