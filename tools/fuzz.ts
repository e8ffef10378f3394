// npm run fuzz -- NAME [SECONDS]   runs tests/fuzz/NAME.cpp under libFuzzer, ASan and UBSan
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./lib/cmake.ts";
import { fail, root, run } from "./lib/shell.ts";
import { toolchain } from "./lib/toolchain.ts";

const names = readdirSync(join(root, "tests/fuzz")).flatMap((file) => file.match(/^.+(?=\.cpp$)/) ?? []);
const [name = "", seconds = "60"] = process.argv.slice(2);
if (!names.includes(name) || !/^\d+$/.test(seconds)) fail(`Usage: npm run fuzz -- ${names.join("|")} [SECONDS]`);

const folder = compile("fuzz", `fuzz_${name}`);
// The inputs that it finds are kept for the next run. The examples give it a start.
const corpus = join(folder, "corpus", name);
mkdirSync(corpus, { recursive: true });
const options = [`-max_total_time=${seconds}`, "-max_len=2048", "-timeout=10", `-artifact_prefix=${folder}/${name}-`];
run(join(folder, "tests", `fuzz_${name}`), [...options, corpus, join(root, "examples")], { env: toolchain().env });
