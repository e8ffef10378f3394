// Embeds every file under core/data, for core/base/data.hpp.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outputPath, stringView } from "../lib/cpp.ts";

const folder = "core/data";
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(folder, path)).isFile())
  .sort()
  .map((path) => `{${stringView(path.replaceAll("\\", "/"))}, ${stringView(readFileSync(join(folder, path)))}}`);

writeFileSync(
  outputPath(),
  `#include "core/base/data.hpp"
std::vector<brandtrace::DataFile> brandtrace::all_data_files() { return {${files.join(",\n")}}; }
`,
);
