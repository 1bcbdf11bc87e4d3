// A short run in the other two browsers. Offline is real here: the server is ended.

import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { CLEW } from "./machine.js";
import { linkTo } from "./player.js";
import { STUCK } from "./puzzles.js";
import { Browser, BROWSERS } from "./webdriver.js";

const cell = (row, column, words = "") =>
  `//*[@role="gridcell"][starts-with(@aria-label, "Row ${row}, column ${column}, ${words}")]`;
const control = (name) =>
  `(//button | //a)[normalize-space() = "${name}" or @aria-label = "${name}"]`;
const text = (words) => `//main[contains(., "${words}")]`;

async function serve() {
  const server = spawn(CLEW, ["web", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(createInterface(server.stdout), "line");
  return { server, site: /http:\S+(?=\/)/.exec(line)[0] };
}

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name} plays, reloads and works offline`, async () => {
    const [{ server, site }, browser] = [await serve(), new Browser()];
    const look = async (what) =>
      writeFile(test.info().outputPath(`${what}.png`), await browser.screenshot());
    try {
      await browser.start(kind);
      await browser.goTo(site + linkTo(STUCK));
      await browser.click(cell(1, 2, "empty"));
      await browser.click(control("8"));
      await browser.click(cell(1, 1));
      await browser.type("5");
      await browser.find(cell(1, 1, "5"));
      const shape = await browser.evaluate(() => {
        const { width, height } = document.querySelector("[role=grid]").getBoundingClientRect();
        return { width, height };
      });
      expect(shape.width).toBeGreaterThan(250);
      expect(shape.height).toBeCloseTo(shape.width, 0);

      await browser.reload();
      await browser.find(cell(1, 2, "8"));
      await browser.click(control("Undo"));
      await browser.find(cell(1, 1, "empty"));
      // After a reload that came during the install, WebKit goes on reporting an old state.
      const isKept = async () =>
        navigator.serviceWorker.controller !== null ||
        (await navigator.serviceWorker.getRegistration())?.active?.state === "activated";
      await expect.poll(() => browser.evaluate(isKept), { timeout: 30_000 }).toBe(true);

      server.kill();
      await once(server, "exit");
      await browser.reload();
      await browser.find(cell(1, 2, "8"));
      await browser.click(control("Hint"));
      await browser.find(text("Where to look"));
      await look("play");
      await browser.click(control("Walk through"));
      await browser.find(text("Remove 5 from r1c2."));
      await look("walk");
      await browser.goTo(`${site}/#learn/x-wing/practice`);
      await browser.find(text("Find the step"));
      await browser.click(control("Set"));
      await browser.find(text("An empty grid"));
      await look("set");
    } finally {
      server.kill();
      await browser.stop();
    }
  });
}
