// npm run lint [-- FILE…]   clang-format, Biome, tsc and clang-tidy; with files, clang-tidy reads only those
// npm run lint -- --fix     formats, and stops there
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configure } from "./lib/cmake.ts";
import { fail, root, run } from "./lib/shell.ts";
import { prefix, toolchain } from "./lib/toolchain.ts";

const { env } = toolchain();
const npmTool = (name: string): string => join(root, "node_modules", ".bin", name);
const cpp = ["core", "wasm", "tests"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => join(folder, path)),
);

async function tidy(files: string[]): Promise<void> {
  const database = configure("native");
  const emscripten = join(prefix("compilers"), "lib", "emscripten-4.0.9", "system", "include");
  const failed: string[] = [];
  const work = async (): Promise<void> => {
    for (let file = files.pop(); file; file = files.pop()) {
      // The bindings borrow a native command line, which lacks Emscripten's headers.
      const extra = file.startsWith("wasm") ? [`--extra-arg=-idirafter${emscripten}`] : [];
      const args = ["--quiet", "-p", database, ...extra, file];
      const findings = await new Promise<string | null>((resolve) =>
        execFile("clang-tidy", args, { cwd: root, env }, (error, out) => resolve(error && (out || error.message))),
      );
      if (findings === null) continue;
      console.error(findings);
      failed.push(file);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) fail(`clang-tidy has findings in ${failed.join(", ")}`);
}

const args = process.argv.slice(2);
if (args.includes("--fix")) {
  run("clang-format", ["-i", ...cpp], { env });
  run(npmTool("biome"), ["check", "--write"]);
} else {
  run("clang-format", ["--dry-run", "--Werror", ...cpp], { env });
  run(npmTool("biome"), ["ci", "--error-on-warnings"]);
  run(npmTool("tsc"), []);
  await tidy(args.length > 0 ? args : cpp.filter((path) => path.endsWith(".cpp")));
}
