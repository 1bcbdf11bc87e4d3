// What a regular player looks for in the first minute. These run at desktop size and on a phone.

import { clew } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY, EXPERT, SOLUTION, STUCK } from "./puzzles.js";

const selected = (page) => page.getByRole("gridcell", { selected: true });

test("several cells take corner marks, centre marks and colours", async ({ player, page }) => {
  await player.open(EASY);
  await expect(page.getByRole("button", { name: "Corner" })).toBeHidden();
  await player.push("More");
  await player.drag("r1c3", "r2c3", "r2c2");
  await expect(selected(page)).toHaveCount(3);
  await player.push("Corner");
  await player.push("4");
  await player.push("Centre");
  await player.push("2");
  await player.push("7");
  await player.hears("r2c2", "notes 2, 7; corner 4");
  const [cell, corner, two, seven] = await Promise.all(
    [
      player.cell("r2c2"),
      ...["4", "2", "7"].map((mark) => player.cell("r2c2").getByText(mark)),
    ].map((part) => player.middleOf(part)),
  );
  expect(Math.max(corner.x - cell.x, corner.y - cell.y)).toBeLessThan(-8);
  expect((two.x + seven.x) / 2).toBeCloseTo(cell.x, 0);
  expect(two.y).toBeCloseTo(cell.y, 0);

  for (const key of ["Shift+Digit1", "Control+Digit9"]) await page.keyboard.press(key);
  await player.hears("r2c2", "notes 2, 7, 9; corner 1, 4");
  for (let moves = 0; moves < 2; moves++) await player.push("Undo");

  await player.push("Select");
  for (const name of ["r1c1", "r2c3"]) await player.press(player.cell(name));
  await player.push("Colour");
  await player.push("Green");
  await player.push("Blue");
  await player.hears("r1c1", "given 5, green, blue");
  await player.hears("r2c3", "notes 2, 7; corner 4");
  await player.push("Undo");

  // The receiver sees all of it.
  await player.push("Share and print");
  await player.push("With my progress", "switch");
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/colours=/);
  const link = await field.inputValue();
  expect(clew("solve", link)).toBe(SOLUTION);
  await player.visitWith({});
  await page.goto(link);
  await player.hears("r1c3", "notes 2, 7; corner 4, green");
  await player.press(player.cell("r1c3"));
  await player.push("Erase");
  await player.hears("r1c3", "empty, green");
});

test("a link shows the filled-in notes that its sender sees", async ({ player, page }) => {
  await player.open(EASY);
  await player.push("Fill notes");
  await player.push("Share and print");
  await player.push("With my progress", "switch");
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/filled=/);
  const link = await field.inputValue();
  await player.visitWith({});
  await page.goto(link);
  await player.hears("r1c3", "notes 1, 2, 4");
});

test("the digit comes first, stands out, is counted, checked and revealed", async ({
  player,
  page,
}) => {
  const four = page.getByRole("button", { name: "4", exact: true });
  await player.open(EASY);
  await player.write("r1c1", 4);
  await expect(page.locator(".cell.twin")).toHaveText(["5", "4", "4"]);
  await expect(four).toHaveAccessibleDescription("7 left");
  await player.push("More");
  await player.push("Digit first");
  await player.push("4");
  for (const name of ["r1c3", "r3c6"]) await player.press(player.cell(name));
  await expect(four).toHaveAttribute("data-corner", "5");
  await player.push("Check");
  await expect(player.hint).toContainText("Your 4 in r3c6 is wrong.");
  await player.push("Close the hint");
  await player.push("Erase");
  await player.press(player.cell("r3c6"));
  await player.push("Check");
  await expect(player.hint).toContainText("No mistakes so far");
  await player.push("Reveal");
  await player.hears("r3c6", SOLUTION[23]);
  await page.keyboard.press("Control+a");
  await player.push("Reveal");
  await player.sees(SOLUTION);
  await expect(player.hint).toContainText("Only a whole game with no help counts");
});

test("a game is paused, filled wrongly, solved and timed", async ({ player, page }) => {
  const [timer, NEARLY] = [page.getByRole("timer"), `..${SOLUTION.slice(2)}`];
  await page.clock.install({ time: new Date(2027, 2, 4, 12) });
  await player.open(NEARLY);
  await page.clock.runFor(65_000);
  await player.push("Pause");
  await page.reload();
  await player.sees(".".repeat(81));
  const paused = await timer.textContent();
  expect(paused).toMatch(/^1:/);
  await page.clock.runFor(5000);
  await page.keyboard.press("3");
  await expect(timer).toHaveText(paused);
  await player.push("Resume");
  await player.sees(NEARLY);

  await player.write("r1c1", 5);
  await player.write("r1c2", 5);
  await expect(player.hint).toContainText("Full, but something is wrong.");
  await player.push("3");
  await expect(player.hint).toContainText("That is your best time");
  const solved = await timer.textContent();
  await player.push("4");
  await player.push("Erase");
  await page.clock.runFor(5000);
  await player.sees(SOLUTION);
  await expect(timer).toHaveText(solved);
  await page.reload();
  await player.push("New");
  await player.push("Best times");
  await expect(player.dialog).toContainText(`Easy 9×9${solved} Today`);
});

test("a second try at a puzzle that was given away is no best time", async ({ player }) => {
  await player.open(`.${SOLUTION.slice(1)}`);
  await player.push("Hint");
  await expect(player.hint).toContainText("Where to look");
  await player.push("Close the hint");
  await player.write("r1c1", 4);
  await player.push("New");
  await player.push("Restart this one");
  await player.write("r1c1", 5);
  await expect(player.hint).toContainText("Only a whole game with no help counts");
});

test("the puzzle of the day is the command's, by date and grade", async ({ player, page }) => {
  const puzzle = clew("generate", "--grade=3", "--symmetry=rotate-180", "--seed=202703043");
  await page.clock.setFixedTime(new Date(2027, 2, 4, 23, 30));
  await player.open(EASY);
  await player.push("New");
  await player.push("Grade 3");
  await player.sees(puzzle);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Grade 3 Today");
  await player.push("More");
  await page.keyboard.press("Control+a");
  await player.push("Reveal");
  await player.push("New puzzle");
  await player.push("Grade 3, solved");
  await player.sees(clew("solve", puzzle));
});

test("a half-done puzzle is typed in, and a hint finds its mistake", async ({ player, page }) => {
  const verdict = page.getByRole("status", { name: "Verdict" });
  await player.open(EXPERT);
  await player.push("New");
  await player.push("Type it in");
  await player.write("r1c1", 5);
  await expect(verdict).toContainText("some must still be missing");
  await page.reload();
  await player.hears("r1c1", "given 5");
  await page.keyboard.type(EASY.replaceAll(".", " "));
  await expect(verdict).toContainText("30 printed cluesThey have one solution");
  await player.push("2. My digits", "radio");
  await player.write("r1c3", 2);
  await player.push("Play");
  await player.push("Hint");
  await expect(player.hint).toContainText("Your 2 in r1c3 is wrong.");

  await player.give("paste", `531${EASY.slice(3)}`);
  await player.push("Some digits are mine");
  await expect(verdict).toContainText("They have no solution");
  await player.press(player.cell("r1c3"));
  await player.push("Printed or mine");
  await expect(verdict).toContainText("one solution");
  await player.push("Play");
  await player.push("Hint");
  await expect(player.hint).toContainText("Your 1 in r1c3 is wrong.");
});

test("a hint goes on to the next digit", async ({ player }) => {
  await player.open(STUCK);
  for (const button of ["Hint", "Which technique?", "Show the step"]) await player.push(button);
  await expect(player.hint).toContainText("Step 1 of 2 to the next digit");
  await player.push("Apply and go on");
  await expect(player.hint).toContainText("Step 2 of 2");
  await player.push("Apply");
  await expect(player.hint).toHaveText("Hint");
  const after = await player.board();
  expect(after.replaceAll(".", "")).toHaveLength(STUCK.replaceAll(".", "").length + 1);
  for (const button of ["Undo", "Undo", "Hint", "Which technique?", "Show the step"]) {
    await player.push(button);
  }
  await player.push("Skip to the digit");
  await player.sees(after);
});

test("New makes every variant, and remembers what was chosen", async ({
  player,
  page,
  hasTouch,
}) => {
  const variants = page.getByRole("group", { name: "Variants" });
  await player.open(EASY);
  await player.push("New");
  await player.push("6", "radio");
  await player.press(page.getByText("Variants: none"));
  for (const name of ["Killer", "Jigsaw"]) await player.push(name, "checkbox");
  await page.reload();
  await player.push("New");
  await page.getByLabel("Seed").fill("1");
  await player.push("Start");
  const options = "--level easy --size 6 --with cage --regions random --seed 1".split(" ");
  const totals = clew("generate", ...options).match(/(?<=cage:)\d+/g);
  await expect(page.locator(".clues text")).toHaveText(totals);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Killer cages:")).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint" })).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  if (hasTouch) return;

  await player.push("New");
  await player.press(page.getByText("Variants: killer, jigsaw"));
  const names = await variants.locator("label").allTextContents();
  const families = names.slice(1, names.indexOf("Jigsaw"));
  expect(families.length).toBeGreaterThanOrEqual(11);
  await player.push("Jigsaw", "checkbox");
  let [last, rules] = ["Killer", await page.locator(".panel .rules").textContent()];
  for (const name of families) {
    for (const chip of [last, name]) await player.push(chip, "checkbox");
    await page.getByLabel("Seed").fill("1");
    await player.push("Start");
    await expect(page.locator(".panel .rules")).not.toHaveText(rules);
    [last, rules] = [name, await page.locator(".panel .rules").textContent()];
    await player.push("Hint");
    await expect(player.hint).toContainText("Where to look");
    await player.push("New");
    await player.press(page.getByText("Variants:"));
  }
});

test("a puzzle is chosen from a file", async ({ player, page }) => {
  const puzzles = clew("generate", "-n", "12", "--seed", "1").split("\n");
  const lines = puzzles.map((puzzle, index) => `${puzzle} <b>Day ${index + 1}</b>`);
  await player.open(EASY);
  await player.give("drop", Buffer.from(lines.join("\n")));
  await player.push("Later puzzles");
  await player.press(page.getByRole("button", { name: "10. <b>Day 10</b>" }));
  await player.sees(puzzles[9]);
  await player.push("New");
  await player.push("Another from that file");
  await page.getByLabel("From number").fill("12");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/Day 12/]);
});

test("notes on a 16x16 can be read", async ({ player, page }) => {
  const puzzle = clew("generate", "--size=16", "--seed=1");
  const smallest = () =>
    page
      .locator(".mark")
      .evaluateAll((all) => Math.min(...all.map((m) => parseFloat(getComputedStyle(m).fontSize))));
  await player.open(EASY);
  await player.give("paste", puzzle);
  await expect(page.getByRole("gridcell")).toHaveCount(256);
  await player.push("Fill notes");
  await expect.poll(smallest).toBeGreaterThan(8.5);
  await player.push("Zoom in");
  await expect(page.locator(".mark", { hasText: "+" })).toHaveCount(0);
  await expect.poll(smallest).toBeGreaterThan(10);
  await player.findsItAccessible();
});
