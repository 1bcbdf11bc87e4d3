// Measures the reading of a photograph on the built site: `node bench/photo.js [FILE]`. Without a
// file it draws one of 12 megapixels. It exits with 1 if a target is missed.

import { chromium } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { preview } from "vite";
import { photograph } from "../tests/camera.js";
import { launchOptions, SIZES } from "../tests/machine.js";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(SIZES.desktop);
await page.goto(server.resolvedUrls.local[0]);
await page.getByRole("button", { name: "New", exact: true }).click();
const file = process.argv[2] ?? (await photograph(page, { width: 4000 }));

const timing = page.evaluate(async () => {
  await new Promise((resolve) => addEventListener("change", resolve, true));
  const start = performance.now();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".photo"));
  return performance.now() - start;
});
await page.getByLabel("Take a photo").setInputFiles(file);

const module = readdirSync("dist/assets").find((name) => /^scanner.*wasm$/.test(name));
const size = gzipSync(readFileSync(`dist/assets/${module}`), { level: 9 }).length / 1000;
const rows = [
  { measure: "the first photograph, until it is shown, ms", value: await timing, target: 2000 },
  { measure: "the module, gzipped, kB", value: size, target: 1000 },
].map((row) => ({ ...row, value: Math.round(row.value) }));
console.table(rows);
process.exitCode = rows.every(({ value, target }) => value < target) ? 0 : 1;
await Promise.all([browser.close(), server.close()]);
