// Nothing moves under the pointer, and keys and Back do what they seem to. Both sizes run these.

import { spawnSync } from "node:child_process";
import { CLEW } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY, HARDEST } from "./puzzles.js";

test("a double click does only what its first half does", async ({ player, page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await player.open(EASY);
  await player.push("Hint");
  await player.pressTwice(button("Which technique?"));
  await expect(button("Show the step")).toBeVisible();
  await player.push("Show the step");
  await player.pressTwice(button("Apply"));
  await expect(player.hint).toHaveText("Hint");
  await player.push("Undo");
  await player.pressTwice(button("Hint"));
  await expect(button("Which technique?")).toBeVisible();
  await player.pressTwice(button("Close the hint"));
  await player.sees(EASY);

  // A button that stays as it was takes both halves.
  await player.write("r1c3", 4);
  await player.write("r1c4", 6);
  await player.pressTwice(button("Undo"));
  await player.sees(EASY);

  await player.pressTwice(button("New"));
  await player.push("Expert", "radio");
  await player.pressTwice(button("Start"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Expert 9×9");
  await expect(page.locator(".entry")).toHaveCount(0);
});

test("a long hint moves neither its button nor the keys", async ({ player, page }) => {
  const parts = [".hint .primary", ".keypad", ".board"].map((part) => page.locator(part));
  const places = () => Promise.all(parts.map((part) => part.boundingBox()));
  await player.open(HARDEST);
  const before = await places();
  for (const button of ["Hint", "Which technique?", "Show the step", "Apply and go on"]) {
    await player.push(button);
    await expect(player.hint).not.toContainText("Cancel");
    expect(await places()).toEqual(before);
  }
  await expect(parts[0]).toBeInViewport({ ratio: 1 });
  const [card, board] = [await page.locator(".hint .card").boundingBox(), before[2]];
  expect(card.y > board.y + board.height || card.x > board.x + board.width).toBe(true);
});

test("a short phone shows every tool, and Hint, with no scroll", async ({
  player,
  page,
  hasTouch,
}) => {
  test.skip(!hasTouch);
  await player.open(EASY);
  await player.push("More");
  for (const [width, height] of [
    [375, 553],
    [360, 640],
    [412, 720],
    [412, 760],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const box = (name) => page.getByRole("button", { name, exact: true }).boundingBox();
    const [tool, hint] = [await box("Digit first"), await box("Hint")];
    expect(tool.y + tool.height, `${width} by ${height}`).toBeLessThanOrEqual(hint.y);
    expect(hint.y + hint.height, `${width} by ${height}`).toBeLessThanOrEqual(height);
  }
});

test("New shows all its ways at once, and its waits can be cancelled", async ({
  player,
  page,
  context,
}) => {
  await context.route("**/engine*.wasm", () => {});
  await player.open(EASY);
  await player.push("New");
  for (const words of ["Restart this one", "Type it in", "Choose a file"]) {
    await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
  }
  for (const [button, words] of [
    ["Grade 9", "Making today’s puzzle"],
    ["Open", "Reading"],
  ]) {
    await player.push(button);
    await expect(player.dialog).toContainText(words);
    await player.push("Cancel");
    await expect(player.dialog).not.toContainText(words);
  }
  await player.sees(EASY);
});

test("Space and the arrows stay with the board after a click", async ({ player, page }) => {
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.write("r1c4", 6);
  await player.push("Undo");
  await page.keyboard.type(" 2");
  await player.hears("r1c3", "4");
  await player.hears("r1c4", "notes 2");
  await player.push("Settings");
  await player.push("Close");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.type("3 ");
  await player.hears("r3c4", "notes 3");
  await player.hears("r1c4", "notes 2, 3");
  await expect(player.dialog).toBeHidden();
});

test("Back closes a dialog, and passes over one that was closed", async ({ player, page }) => {
  await page.goto("/#learn");
  await player.push("Play", "link");
  await player.push("New");
  await player.push("Your games");
  await page.evaluate(() => history.back());
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(/#play$/);
  await player.push("Settings");
  await player.push("Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/#learn$/);
});

test.describe(() => {
  test.skip(({ hasTouch }) => hasTouch, "These are the same at any size.");
  test.use({ serviceWorkers: "block" });

  test("a wish that cannot be met is refused in the command's words", async ({ player, page }) => {
    const refusal = (...options) => {
      const { stderr } = spawnSync(CLEW, ["generate", ...options], { encoding: "utf8" });
      return /^error: .(.+)/.exec(stderr)[1];
    };
    const choose = (name, option) =>
      page.getByRole("group", { name, exact: true }).getByLabel(option, { exact: true }).click();
    const alert = player.dialog.getByRole("alert");
    await player.open(EASY);
    await player.push("New");
    await choose("Size", "4");
    await choose("Level", "Hard");
    await player.push("Start");
    await expect(alert).toContainText(refusal("--size=4", "--level=hard"));
    await player.push("Close");
    await player.push("Share and print");
    await player.push("Make a book…");
    await choose("Size", "4");
    await choose("Grade", "9");
    await player.push("Download the PDF");
    await expect(alert).toContainText(refusal("--size=4", "--grade=9"));
  });

  test("with no seed, a 6x6 master is asked for by its grade", async ({ player, page }) => {
    await player.open(EASY);
    // The search is short from this seed.
    await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(1)));
    for (const [level, grade] of [
      ["Master", 8],
      ["Extreme", 9],
    ]) {
      await player.push("New");
      await player.push("6", "radio");
      await player.push(level, "radio");
      await player.push("Start");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${level} 6×6`, {
        timeout: 60_000,
      });
      await player.push("Share and print");
      await expect(player.dialog).toContainText(`clew generate --grade ${grade} --size 6`);
      await player.push("Close");
    }
  });

  test("a failure says what to do about it", async ({ player, page }) => {
    await player.open(EASY);
    await player.give("paste", EASY.replace(".", "O"));
    await expect(player.messages).toContainText("is it a mistyped zero?");
    await player.push("New");
    await player.push("6", "radio");
    await player.push("Master", "radio");
    // Such puzzles are rare, but some seeds do find one.
    await page.getByLabel("Seed").fill("1");
    await player.push("Start");
    await expect(player.dialog.getByRole("alert")).toHaveText(
      /^No master puzzle was found.*Choose another level\.$/,
      { timeout: 90_000 },
    );
    await player.push("Close");
    await page.context().route("**", (route) => route.abort());
    await player.give("drop", Buffer.from([40, 181, 47, 253]));
    await expect(player.messages).toContainText("Go online and try again");
  });
});
