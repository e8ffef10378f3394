// Builds dist/. With --quick the WASM is not optimised, which compiles in a fraction of the time.
import { join } from "node:path";
import { bundlePackage } from "./lib/bundle.ts";
import { compile } from "./lib/cmake.ts";
import { buildPage } from "./lib/page.ts";

const engine = join(compile(process.argv.includes("--quick") ? "wasm-quick" : "wasm"), "wasm");
await bundlePackage(engine);
await buildPage(engine);
