// What most people come to do. These run at desktop size, and on a phone with touch.

import { readFile } from "node:fs/promises";
import { clew } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY, EXPERT, SOLUTION, STUCK, TWO_WAYS } from "./puzzles.js";

test("a puzzle is played to its end with hints", async ({ player, page }) => {
  await player.open(STUCK);
  await player.push("Hint");
  await expect(player.hint).toContainText("Look at");
  await expect(player.hint).not.toContainText("XY-wing");
  await player.push("Which technique?");
  await expect(player.hint).toContainText("XY-wing");
  await expect(player.hint).not.toContainText("Remove");
  await player.push("Show the step");
  await expect(player.hint.getByRole("status")).toContainText("Remove 5 from r1c2.");
  await player.hears("r1c2", "notes 5, 8; 5 to be removed");
  await player.push("Apply and stop");
  await player.hears("r1c2", "notes 8");

  for (let blanks = STUCK.split(".").length - 1; blanks > 0; blanks--) {
    await page.keyboard.press("?");
    await expect(player.hint).toContainText("Which technique?");
    await page.keyboard.type("???");
    await expect(page.locator(".entry:not(.placed), .given")).toHaveCount(82 - blanks);
  }
  await player.sees(clew("solve", STUCK));
  await expect(player.hint).toContainText("Solved in");
});

test("a mistake is found, and put right", async ({ player }) => {
  await player.open(EASY);
  await player.write("r1c3", 5);
  await player.hears("r1c1", "given 5, in conflict");
  // This one breaks no rule as yet.
  await player.push("2");
  await player.hears("r1c3", "2");
  await player.push("Hint");
  await expect(player.hint).toContainText("Your 2 in r1c3 is wrong.");
  await player.hears("r1c3", "2, wrong");
  await player.push("Put it right");
  await player.sees(EASY);
  await player.push("Undo");
  await player.hears("r1c3", "2");
  await player.push("Redo");
  await player.hears("r1c3", "empty");
});

test("a puzzle is set, mended and played", async ({ player, page }) => {
  const verdict = page.getByRole("status", { name: "Verdict" });
  await page.goto("/#set");
  await player.write("r1c1", 5);
  await expect(verdict).toContainText("Many solutions");
  await player.write("r1c9", 5);
  await expect(verdict).toContainText("Row 1 has 5 twice, in r1c1 and r1c9.");

  await player.give("paste", TWO_WAYS);
  await expect(verdict).toContainText("2 solutions");
  await expect(page.getByRole("gridcell", { name: "ambiguous" })).toHaveCount(4);
  await player.hears("r4c6", "empty, ambiguous");
  await player.press(page.getByRole("region", { name: "Suggestions" }).getByRole("button").first());
  await expect(verdict).toContainText("One solution");
  await expect(page.getByRole("definition").first()).toHaveText("Easy");

  await player.push("Minimise");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^[23]\d clues/);
  const puzzle = await player.board();
  expect(clew("analyze", "--json", puzzle)).toContain('"minimal":true');
  await player.push("Play it");
  await expect(player.hint).toBeVisible();
  await player.sees(puzzle);
});

test("the game survives a reload, and all works offline", async ({ player, page, context }) => {
  await player.open(EASY);
  await player.write("r1c3", SOLUTION[2]);
  await player.push("Notes");
  await player.write("r1c4", 6);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  // Being offline does not stop a service worker's own requests.
  await context.route("**", (route) => route.abort());
  await page.reload();
  await player.hears("r1c3", "4");
  await player.hears("r1c4", "notes 6");
  await player.push("Hint");
  await expect(player.hint).toContainText("Look at");

  await player.push("Share and print");
  await player.push("Make a book…");
  await player.press(page.getByRole("group", { name: "Puzzles" }).getByLabel("4", { exact: true }));
  const download = page.waitForEvent("download");
  await player.push("Download the PDF");
  expect(await readFile(await (await download).path(), "latin1")).toMatch(/^%PDF-.*%%EOF\s*$/s);
});

test("an earlier game is resumed, removed and put back", async ({ player, page }) => {
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.open(EXPERT);
  await player.open(STUCK);
  await player.resume("games", "Easy 9×9 1 of 51");
  await player.hears("r1c3", "4");

  const rows = await player.list("games");
  await expect(rows).toHaveCount(3);
  for (const row of [1, 2]) await player.press(rows.nth(row).getByLabel("Remove"));
  await player.press(rows.nth(2).getByLabel("Put it back"));
  await page.reload();
  await player.hears("r1c3", "4");
  await expect(await player.list("games")).toHaveText([/1 of 51/, /0 of 57/]);
});
