// The programs that the tests and the benchmark run.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLEW =
  process.env.CLEW ?? fileURLToPath(new URL("../../target/debug/clew", import.meta.url));

export function clew(...args) {
  return execFileSync(CLEW, args, { encoding: "utf8", stdio: "pipe" }).trimEnd();
}

const browser = process.env.CHROMIUM ?? "chromium";

export const launchOptions = {
  executablePath: execFileSync("which", [browser], { encoding: "utf8" }).trim(),
};

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
};
