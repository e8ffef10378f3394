// Finds or installs the C++ tools. They live in the user's cache, because a first build of
// Emscripten's system libraries takes minutes and every checkout can share it.
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, run, which } from "./shell.ts";

const CLANG = "21.1.8";
const PACKAGES = {
  compilers: ["emscripten=4.0.9", `clangxx=${CLANG}`, `clang-tools=${CLANG}`, "cmake=4.4.4", "ninja=1.13.2"],
  // conda-forge's Emscripten pins binaryen 117, which cannot link at -O2 and above.
  binaryen: ["binaryen=121"],
  libraries: ["nlohmann_json=3.12.0", "unordered_dense=4.8.1", "libboost-headers=1.91.0", "gtest=1.18.0"],
  rivals: ["python=3.11", "duckdb-cli=1.5.1"],
};

const cache =
  process.env.BRANDTRACE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "brandtrace");
const micromamba = which("micromamba") ?? process.env.MAMBA_EXE;

/** The prefix that holds one group of pinned packages, installed on first use. */
export function prefix(group: keyof typeof PACKAGES): string {
  const packages = PACKAGES[group];
  const folder = join(cache, `${group}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`);
  const complete = join(folder, ".complete");
  if (existsSync(complete)) return folder;
  if (!micromamba) {
    fail(
      `brandtrace needs micromamba to install ${packages.join(", ")}.\n` +
        "Get it from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html\n" +
        "To build and test, an activated emsdk (https://emscripten.org/docs/getting_started) works too.",
    );
  }
  console.error(`Installing ${packages.join(", ")} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  run(micromamba, ["create", "-q", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]);
  writeFileSync(complete, "");
  return folder;
}

export interface Toolchain {
  /** For C++ tools only: the compilers' prefix has a node and a python of its own. */
  env: NodeJS.ProcessEnv;
  cmakeOptions: string[];
  nativeOptions: string[];
}

function activatedEmsdk(): Toolchain {
  if (!which("cmake")) fail("With emsdk, brandtrace also needs CMake 3.25 or later: https://cmake.org/download");
  return { env: process.env, cmakeOptions: which("ninja") ? ["-GNinja"] : [], nativeOptions: [] };
}

export function toolchain(): Toolchain {
  if (!micromamba && which("emcmake")) return activatedEmsdk();
  const bin = join(prefix("compilers"), "bin");
  const libraries = prefix("libraries");
  // An emsdk in the same shell must not lend its settings to this Emscripten.
  const inherited = Object.entries(process.env).filter(([name]) => !/^EM(SDK|_)/.test(name));
  return {
    env: {
      ...Object.fromEntries(inherited),
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      EM_BINARYEN_ROOT: prefix("binaryen"),
    },
    cmakeOptions: ["-GNinja", `-DCMAKE_PREFIX_PATH=${libraries}`, `-DCMAKE_FIND_ROOT_PATH=${libraries}`],
    nativeOptions: [`-DCMAKE_CXX_COMPILER=${join(bin, "clang++")}`],
  };
}
