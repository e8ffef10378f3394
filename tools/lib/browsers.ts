// Finds the browsers that the tests drive.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { fail, root, which } from "./shell.ts";

const existing = (...paths: string[]): string | undefined => paths.find((path) => existsSync(path));

function findChromium(): string | undefined {
  return (
    process.env.BRANDTRACE_CHROMIUM ||
    which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ||
    existing("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath())
  );
}

/** Without the requests that Chromium makes on its own account. */
export function launchChromium(): Promise<Browser> {
  const off = ["gpu", "quic", "background-networking", "component-update", "sync"];
  const args = ["--no-first-run", ...off.map((feature) => `--disable-${feature}`)];
  return chromium.launch({ executablePath: findChromium(), args });
}

export function findFirefox(): string | undefined {
  return (
    process.env.BRANDTRACE_FIREFOX ||
    which("firefox-esr", "firefox") ||
    existing("/Applications/Firefox.app/Contents/MacOS/firefox")
  );
}

/** Installs Chromium if there is none: the system's own package as root, or else Playwright's build. */
export function ensureChromium(): void {
  const attempt = (program: string, ...args: string[]) => {
    if (findChromium()) return;
    console.error(`The browser tests need Chromium: ${program} ${args.join(" ")}`);
    spawnSync(program, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  };
  if (process.getuid?.() === 0 && which("apt-get")) {
    attempt("apt-get", "update", "-q");
    attempt("apt-get", "install", "-q", "-y", "--no-install-recommends", "chromium", "fonts-liberation");
  }
  attempt(process.execPath, join(root, "node_modules/playwright-core/cli.js"), "install", "chromium", "--no-shell");
  if (!findChromium()) {
    fail(
      "The browser tests need Chromium or Chrome. Install one and put it on PATH, or set BRANDTRACE_CHROMIUM to it.",
    );
  }
}
