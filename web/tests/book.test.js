// The page's books. These run at desktop size, and on a phone with touch.

import { readFile } from "node:fs/promises";
import { expect, test } from "./player.js";
import { EASY } from "./puzzles.js";

test("a book has another size, a variant, a language and a cover, and a double click downloads it", async ({
  player,
  page,
}) => {
  const choose = (group, name) =>
    player.press(
      page.getByRole("group", { name: group, exact: true }).getByLabel(name, { exact: true }),
    );
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.method === "book") window.ordered = request.args;
      post.call(this, request);
    };
  });
  await player.open(EASY);
  await player.push("Share and print");
  await player.push("Make a book…");
  await choose("Grade", "2");
  await choose("Size", "6");
  await choose("Puzzles", "4");
  await player.press(player.dialog.getByText("Variants:"));
  await player.push("Thermo", "checkbox");
  await player.press(player.dialog.getByText("Pages:"));
  await page.getByLabel("Language").selectOption("Deutsch");
  await player.findsItAccessible();

  const download = page.waitForEvent("download");
  await player.pressTwice(page.getByRole("button", { name: "Download the PDF" }));
  const pdf = await readFile(await (await download).path(), "latin1");
  expect(pdf).toMatch(/^%PDF-.*\/Lang ?\(de\).*%%EOF\s*$/s);
  const [puzzles, design] = await page.evaluate(() => window.ordered);
  expect(puzzles).toEqual(Array(4).fill(expect.stringMatching(/^.{36} #rules=thermo/)));
  expect(design.labels).toBe("grades");

  await page.getByLabel("On the back").fill("Four puzzles.");
  const next = page.waitForEvent("download");
  await player.push("Download its cover");
  const cover = await readFile(await (await next).path(), "latin1");
  const width = (file) => Number(/\/MediaBox ?\[0 0 ([\d.]+)/.exec(file)[1]);
  expect(width(cover)).toBeGreaterThan(2 * width(pdf));
});
