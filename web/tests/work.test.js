// No action of the page loses a game, a draft or a note, and nothing that it says is stale.

import { clew } from "./machine.js";
import { expect, linkTo, sample, test } from "./player.js";
import { EASY, EXPERT, SOLUTION, STUCK, TWO_WAYS } from "./puzzles.js";

const PROGRESS = `${linkTo(EXPERT)}&entries=1${"0".repeat(80)}`;

test("no way of starting a game loses an earlier one", async ({ player, page }) => {
  const NEARLY = `.${SOLUTION.slice(1)}`;
  await player.open(EASY);
  await player.write("r1c3", 4);

  await page.goto(PROGRESS);
  await player.write("r1c2", 5);
  await player.open(NEARLY);
  await player.write("r1c1", 5);
  await player.push("New puzzle");
  await player.push("Start");
  await expect(player.dialog).toBeHidden();

  await player.push("Set", "link");
  await player.give("paste", STUCK);
  await player.push("Play it");
  await expect(player.hint).toBeVisible();
  await player.write("r1c1", 5);
  await player.push("Set", "link");
  await player.push("Play it");
  await player.hears("r1c1", "5");

  await page.goto(PROGRESS);
  await player.hears("r1c2", "5");
  await expect(player.messages).toContainText("You are back where you left this game.");
  await page.reload();
  const rows = [/2 of 57/, /1 of 17/, /0 of \d+/, /Solved/, /1 of 51/];
  await expect(await player.list("games")).toHaveText(rows);
  await player.push("Close");
  await page.goto(linkTo(EASY));
  await player.hears("r1c3", "4");
  await player.push("Start afresh");
  await player.sees(EASY);
  await player.push("Go back to it");
  await player.hears("r1c3", "4");
});

test("a restart has a new clock, and keeps the earlier try", async ({ player, page }) => {
  await player.visitWith(sample(2));
  await player.push("New");
  await player.push("Restart this one");
  await player.sees("1..4.4...1..4..1");
  await expect(page.getByRole("timer")).toHaveText(/^0:/);
  await player.push("Go back to it");
  await player.sees("12.4.4...1..4..1");
  await expect(page.getByRole("timer")).toHaveText(/^1:02:/);
});

test("no way of starting a draft loses an earlier one", async ({ player, page }) => {
  await page.goto("/#set");
  await player.write("r1c1", 7);
  await player.give("paste", EASY);
  await expect(player.messages).toContainText("Your earlier draft is kept.");
  await player.write("r1c3", 4);
  await player.give("drop", Buffer.from(EXPERT));
  await player.sees(EXPERT);
  await player.open(TWO_WAYS);
  await player.push("Mend it");
  await player.hears("r4c6", "empty, ambiguous");
  await player.push("New");
  await player.push("4", "radio");
  await player.push("Start with an empty grid");
  await player.sees(".".repeat(16));
  await page.reload();
  const rows = [/4×4/, /77 clues/, /24 clues/, /31 clues/, /1 clue/];
  await expect(await player.list("drafts")).toHaveText(rows);
  await player.press(player.dialog.getByRole("button", { name: "1 clue ·" }));
  await player.hears("r1c1", "given 7");
});

test("a draft keeps every rule of the puzzle that it is made from", async ({ player, page }) => {
  await player.open(EASY);
  await player.give("paste", `1${".".repeat(80)} #rules=diagonal,cage:3:r1c1-r1c2`);
  await player.push("Mend it");
  await player.push("Share and print");
  await expect(page.getByRole("textbox", { name: "Text" })).toHaveValue(/^1\.+ #rules=diag.*cage/);
});

test("handwritten notes outlive a mistyped digit, a notation and a hint", async ({ player }) => {
  await player.open(STUCK);
  await player.push("Notes");
  await player.write("r1c1", 5);
  await player.push("8");
  await player.push("Notes");

  await player.write("r1c2", 5);
  await player.hears("r1c1", "notes 8");
  await player.push("8");
  await player.hears("r1c1", "notes 5");
  await player.push("Erase");
  await player.hears("r1c1", "notes 5, 8");

  await player.changeSetting("Negative", "radio");
  await player.hears("r1c1", "notes 5, 8");
  await player.push("Notes");
  await player.write("r1c1", 8);
  await player.hears("r1c1", "notes 5; not 8");
  await player.push("8");
  await player.push("1");
  await player.changeSetting("Dots", "radio");
  await player.hears("r1c1", "notes 5, 8; not 1");

  await player.push("Fill notes");
  await player.push("8");
  await player.push("Erase");
  await player.push("Fill notes");
  await player.hears("r1c1", "notes 5, 8");

  for (const button of ["Hint", "Which technique?", "Show the step", "Apply and stop"]) {
    await player.push(button);
  }
  await player.hears("r1c2", "not 5");
  await player.hears("r1c1", "notes 5, 8");
});

test("no format is shared that would change the puzzle or lose work unasked", async ({
  player,
  page,
}) => {
  const [text, format] = [page.getByRole("textbox", { name: "Text" }), page.getByLabel("Format")];
  const puzzle = clew("generate", "--variant=diagonal", "--seed=1");
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.push("Share and print");
  await expect(text).toHaveValue(EASY);
  await player.push("With my progress", "switch");
  await expect(text).toHaveValue(/"entries":"\.\.4/);
  for (const name of ["grid", "csv", "url", "pencil", "sukaku", "line"]) {
    await format.selectOption(name);
    await expect(player.dialog).toContainText("leaves out the difference between givens and");
    await expect(text).toHaveValue("");
  }
  await player.push("Write it anyway");
  await expect(text).toHaveValue(/^534/);
  await player.push("Close");

  for (const view of ["Play", "Set"]) {
    await player.push(view, "link");
    await player.give("paste", puzzle);
    await player.sees(puzzle.slice(0, 81));
    await player.push("Share and print");
    for (const name of await format.getByRole("option").allTextContents()) {
      await format.selectOption(name);
      const refusal = player.dialog.getByText("would lose this one's rules");
      const isRefused = (await text.inputValue()) === "";
      if (isRefused) await expect(refusal).toBeVisible();
      // An f-puzzles link is packed, so its rule cannot be seen.
      else await expect(text).toHaveValue(name === "fpuzzles" ? /load=N4Ig/ : /diagonal/i);
    }
    await player.push("Close");
  }
});

test("a link carries notes and struck digits together", async ({ player, page }) => {
  await player.open(EASY);
  await player.push("Notes");
  await player.write("r1c3", 2);
  await player.changeSetting("Negative", "radio");
  await player.write("r1c4", 2);
  await player.push("Share and print");
  await player.push("With my progress", "switch");
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/notes=/);
  const link = await field.inputValue();
  expect(clew("solve", link)).toBe(SOLUTION);
  await player.visitWith({});
  await page.goto(link);
  await player.hears("r1c3", "notes 2");
  await player.hears("r1c4", "not 2");
});

test("a notice goes with the puzzle that it is about", async ({ player }) => {
  const BROKEN = `55${EASY.slice(2)}`;
  const leavings = [
    () => player.give("paste", EXPERT),
    () => player.push("New").then(() => player.push("Start")),
    () => player.resume("games", "Expert"),
    () => player.push("Learn", "link"),
  ];
  await player.open(EASY);
  for (const leave of leavings) {
    await player.give("paste", BROKEN);
    await expect(player.messages).toContainText("This puzzle has no solution");
    await player.give("paste", "12345");
    await expect(player.messages).toContainText("The text was not opened.");
    await leave();
    await expect(player.messages).toBeEmpty();
  }
});
