import { clew } from "./machine.js";
import { expect, linkTo, test } from "./player.js";
import { EASY } from "./puzzles.js";

test("the keyboard does everything", async ({ player, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await player.open(EASY);
  await press("Tab", "Tab", "Tab");
  await expect(player.cell("r1c3")).toBeFocused();
  await press("Shift+Digit4", "Shift+Digit2", "ArrowRight", "Space", "2", "6", "Space");
  await player.hears("r1c3", "notes 2, 4");
  await player.hears("r1c4", "notes 2, 6");
  await press("ArrowRight", "1", "ArrowRight", "2");
  await player.hears("r1c5", "given 7");
  await player.hears("r1c3", "notes 4");
  await press("Control+z");
  await player.hears("r1c3", "notes 2, 4");
  await press("Control+y", "Delete");
  await player.hears("r1c6", "empty");
  await press("Control+End", "ArrowDown");
  await expect(player.cell("r1c9")).toBeFocused();
  await press("Shift+Tab", "Enter");
  await expect(player.dialog).toContainText("New puzzle");
  await press("1", "Escape");
  await expect(page.getByRole("button", { name: "New" })).toBeFocused();
  await player.hears("r1c9", "empty");
});

test("notes rule out nothing unless the player says so", async ({ player, page }) => {
  await player.open(EASY);
  await player.push("Notes");
  await player.write("r1c3", 1);
  await player.push("Hint");
  await expect(player.hint).toContainText("Look at");
  await player.push("Close the hint");
  await player.changeSetting("My notes are complete", "switch");
  await player.push("Hint");
  await expect(player.hint).toContainText("The 4 in r1c3 is wrongly struck out.");
  await player.push("Put it right");
  await player.hears("r1c3", "notes 1, 4");

  await player.push("Fill notes");
  await player.hears("r1c3", "notes 1, 2, 4");
  await player.push("2");
  await player.changeSetting("Negative", "radio");
  await player.hears("r1c3", "not 2, 3, 5, 6, 7, 8, 9");
  await player.changeSetting("Show the timer", "switch");
  await expect(page.getByRole("timer")).toBeHidden();
  await player.changeSetting("Mark conflicts", "switch");
  await player.push("Notes");
  await player.push("5");
  await player.hears("r1c3", "5");
});

test("a seed gives the command's puzzle, and long work can be cancelled", async ({
  player,
  page,
}) => {
  await player.open(EASY);
  await player.push("New");
  await player.push("Extreme", "radio");
  await player.push("25", "radio");
  await player.push("Start");
  await expect(player.dialog).toContainText(/Making a puzzle…|Still looking/);
  await player.push("Cancel");
  await player.push("Hard", "radio");
  await player.push("9", "radio");
  await player.press(page.getByText("Variants:"));
  await player.push("Diagonal", "checkbox");
  await page.getByLabel("Seed").fill("18446744073709551615");
  await player.push("Start");
  const options = "--level hard --variant diagonal --seed 18446744073709551615".split(" ");
  await player.sees(clew("generate", ...options).slice(0, 81));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hard 9×9 diagonal");
  await expect(page.getByRole("main")).toContainText("Nothing is repeated along either");

  await player.push("New");
  await player.push("Easy", "radio");
  await player.press(page.getByText("Variants:"));
  await player.push("Jigsaw", "checkbox");
  await player.push("Diagonal", "checkbox");
  await player.push("Start");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Easy 9×9 jigsaw");
  await player.push("Share and print");
  const words = (await page.getByRole("code").textContent()).match(/(?<=")\w[^"]*|[^\s"]+/g);
  expect(words).toEqual(expect.arrayContaining(["36..", "--generator"]));
  await player.sees(clew(...words.slice(1)).slice(0, 81));
});

test("a hint goes when the notes come to mean something else", async ({ player }) => {
  await player.open(EASY);
  await player.push("Notes");
  await player.write("r1c3", 1);
  await player.changeSetting("My notes are complete", "switch");
  await player.push("Hint");
  await expect(player.hint).toContainText("wrongly struck out");
  await player.changeSetting("My notes are complete", "switch");
  await expect(player.hint).toHaveText("Hint");
});

test("minimising keeps a draft's symmetry, unless asked to break it", async ({ player, page }) => {
  const puzzle = clew("generate", "--symmetry=rotate-180", "--clues=40..", "--seed=1").slice(0, 81);
  const pattern = (puzzle) => [...puzzle].map((symbol) => symbol !== ".");
  const minimise = page.getByRole("button", { name: "Minimise" });
  await page.goto("/#set");
  await expect(minimise).toBeVisible();
  await player.give("paste", puzzle);
  await player.sees(puzzle);
  await player.press(minimise);
  await expect.poll(() => player.board()).not.toBe(puzzle);
  const symmetric = await player.board();
  expect(pattern(symmetric)).toEqual(pattern(symmetric).toReversed());
  await player.press(minimise);
  await player.push("Break it");
  await player.sees(clew("minimize", symmetric));
  await player.press(minimise);
  await expect(player.messages).toContainText("Every clue is needed.");
  await player.push("Undo");
  await player.sees(symmetric);
  await expect(player.messages).toBeEmpty();
});

test("rules are drawn and explained, and a broken one is a conflict", async ({ player, page }) => {
  const rules = "cage:7:r1c2-r1c3,whisper:r2c4-r2c5,x-sum:25:r1c1-r1c9";
  await page.goto(linkTo(EASY).replace("&", `&rules=${rules}&`));
  await expect(page.locator(".clues text")).toHaveText(["7", "W5", "25"]);
  await expect(page.locator(".rules")).toContainText("a line marked W5 differ by at least 5");
  const [board, grid, clue] = await Promise.all(
    [".board", ".paper", ".clues text >> nth=2"].map((part) => page.locator(part).boundingBox()),
  );
  expect(clue.x).toBeGreaterThan(board.x);
  expect(clue.x + clue.width).toBeLessThan(grid.x);
  await player.cell("r1c3").click();
  await page.keyboard.press("2");
  await expect(page.locator(".cell.conflict")).toHaveText(["3", "2"]);
});
