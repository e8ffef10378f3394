// node tools/run.js examples   rewrites the generated files in examples/
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lib/shell.ts";
import { exampleFiles } from "./lib/synthetic/files.ts";

for (const [name, content] of Object.entries(exampleFiles())) writeFileSync(join(root, "examples", name), content);
