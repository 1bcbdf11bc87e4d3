// axe-core on every view and dialog: light at desktop size, and dark on a phone.
// The tests of photographs have that view.

import { expect, test } from "./player.js";
import { EASY, EXPERT } from "./puzzles.js";

test.beforeEach(({ page, hasTouch }) =>
  page.emulateMedia({ colorScheme: hasTouch ? "dark" : "light" }),
);

test("Play and its dialogs are accessible", async ({ player }) => {
  await player.open(EXPERT);
  await player.write("r1c1", 3);
  await player.findsItAccessible();
  await player.push("Undo");
  for (const button of ["Hint", "Which technique?", "Show the step"]) await player.push(button);
  await player.findsItAccessible();
  for (const buttons of [
    ["New"],
    ["New", "Your games"],
    ["New", "Best times"],
    ["Share and print"],
    ["Share and print", "Make a book…"],
    ["Settings"],
  ]) {
    for (const button of buttons) await player.push(button);
    await player.findsItAccessible();
    await player.push("Close");
  }
  await player.give("paste", [`${EASY} Monday`, "123", EXPERT].join("\n"));
  await expect(player.dialog).toContainText("Monday");
  await player.findsItAccessible();
});

test("the other views are accessible", async ({ player, page }) => {
  await player.open(EXPERT);
  for (const [view, words] of [
    ["walk", "fits only"],
    ["learn", "Swordfish"],
    ["learn/aic?line=2", "In this example"],
    ["learn/x-wing/practice?position=1&help=where", "Find the step"],
    ["learn/cage-combination/practice?position=1&help=step", "The step"],
    ["play/type", "clues"],
    ["set", "An empty grid"],
  ]) {
    await page.goto(`/#${view}`);
    await expect(page.getByRole("main")).toContainText(words);
    await player.findsItAccessible();
  }
  // The tests of Set have its other dialogs.
  for (const buttons of [["Title and author"], ["New"], ["New", "Your drafts"]]) {
    for (const button of buttons) await player.push(button);
    await player.findsItAccessible();
    await player.push("Close");
  }
});
