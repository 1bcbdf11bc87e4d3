// Setting a puzzle: every way of drawing a rule, by pointer and by keyboard, and what becomes of a draft.

import { Engine } from "clewdoku";
import { readFile } from "node:fs/promises";
import { clew } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY, TWO_WAYS } from "./puzzles.js";

/** The open draft's rules, as they are stored. */
async function rulesOf({ page }) {
  const puzzle = await page.evaluate(
    () => JSON.parse(localStorage[sessionStorage["clewdoku.drafts"]]).game.puzzle,
  );
  return puzzle.split("#rules=")[1] ?? "";
}

function hasRules(player, ...rules) {
  return expect.poll(() => rulesOf(player), { intervals: [20] }).toBe(rules.join());
}

async function pointIn(player, cell, [x, y] = [0.5, 0.5]) {
  const box = await player.cell(cell).boundingBox();
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

async function tap(player, cell, spot) {
  const { x, y } = await pointIn(player, cell, spot);
  await (player.hasTouch ? player.page.touchscreen.tap(x, y) : player.page.mouse.click(x, y));
}

/** With a finger, where there is one. */
async function drag(player, path) {
  const points = await Promise.all(path.split("-").map((cell) => pointIn(player, cell)));
  const { page, hasTouch } = player;
  const session = hasTouch && (await page.context().newCDPSession(page));
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, point] of points.entries()) {
    if (hasTouch) await touch(index === 0 ? "touchStart" : "touchMove", point);
    else await page.mouse.move(point.x, point.y);
    if (!hasTouch && index === 0) await page.mouse.down();
  }
  // A finger that leaves at speed starts a fling, and the next tap only stops that.
  if (hasTouch) await page.waitForTimeout(150);
  await (hasTouch ? touch("touchEnd") : page.mouse.up());
}

async function choose(player, title) {
  await player.push("Rules");
  await player.press(player.dialog.getByRole("button", { name: title, exact: true }));
  await expect(player.dialog).toBeHidden();
}

async function pushAll(player, labels) {
  for (const label of labels) await player.push(label);
}

test("rules are drawn by pointer, and changed with no loss of clues", async ({ player, page }) => {
  const guide = page.getByRole("status", { name: "Guide" });
  await page.goto("/#set");
  await player.write("r9c9", 5);
  const keypad = await page.locator(".keypad").boundingBox();

  await choose(player, "Killer cages");
  await drag(player, "r1c1-r1c2-r2c2");
  await pushAll(player, "10");
  await hasRules(player, "cage:10:r1c1-r1c2-r2c2");
  await tap(player, "r1c1");
  await tap(player, "r2c1");
  await pushAll(player, "21");
  const rules = ["cage:21:r1c1-r1c2-r2c2-r2c1"];
  await hasRules(player, ...rules);
  await expect(page.locator(".rules")).toContainText("The digits in a dashed cage all differ");
  expect(await page.locator(".keypad").boundingBox()).toEqual(keypad);
  await player.findsItAccessible();

  await choose(player, "Thermometers");
  await drag(player, "r4c1-r5c2-r5c3");
  await choose(player, "Greater than");
  await tap(player, "r7c2", [0.1, 0.5]);
  await tap(player, "r8c2", [0.5, 0.9]);
  await tap(player, "r9c2", [0.5, 0.1]);
  await choose(player, "Odd cells");
  await drag(player, "r7c4-r7c5-r7c6");
  await tap(player, "r7c5");
  await choose(player, "Quadruples");
  await tap(player, "r5c6", [0.1, 0.1]);
  await pushAll(player, "27");
  await choose(player, "Clones");
  await drag(player, "r1c5-r1c6");
  await tap(player, "r4c8");
  await choose(player, "Sandwiches");
  await player.push("Right of row 3");
  await pushAll(player, "12");
  await choose(player, "Little killers");
  for (let turn = 0; turn < 2; turn++) await player.push("Above column 4");
  await pushAll(player, "15");
  rules.push("thermo:r4c1-r5c2-r5c3", "greater-than:r7c2-r7c1", "odd:r7c4-r7c6");
  rules.push("quadruple:2:7:r4c5-r4c6-r5c5-r5c6", "clone:r1c5-r1c6:r4c8-r4c9");
  rules.push("sandwich:12:r3c9-r3c1", "little-killer:15:r1c3-r3c1");
  await hasRules(player, ...rules);
  await player.findsItAccessible();

  await player.push("Rules");
  await player.findsItAccessible();
  await player.push("Anti-king", "checkbox");
  await player.push("The thermometer at r4c1", "checkbox");
  await player.push("Close");
  await hasRules(player, "anti-king", ...rules.toSpliced(1, 1));
  await pushAll(player, ["Undo", "Undo"]);
  await hasRules(player, ...rules);

  await choose(player, "Jigsaw");
  await drag(player, "r1c3-r1c4");
  await expect(guide).toHaveText("Each region needs 9 cells: 1 has 10, 2 has 8.");
  await page.reload();
  await player.push("Jigsaw");
  await drag(player, "r3c4-r3c3");
  await expect.poll(() => rulesOf(player)).toContain("regions:111122333111222333112222333444");
  await player.push("Erase");
  await hasRules(player, ...rules);
  await player.hears("r9c9", "given 5");
});

test("every kind of rule can be drawn by keyboard", async ({ player, page, hasTouch }) => {
  test.skip(hasTouch);
  const engine = await Engine.load();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const [right, down] = ["Shift+ArrowRight", "Shift+ArrowDown"];
  const gestures = {
    regions: ["2", "ArrowRight", "ArrowRight", "ArrowRight", "1"],
    group: [...Array(8).fill(right), "Enter"],
    marks: ["Space"],
    line: [right, right, right, down, "Enter"],
    edge: [down, "Enter"],
    corner: ["Space"],
    pairs: ["Space", "Enter", "ArrowLeft", "ArrowUp", "Space"],
    side: ["Space"],
    diagonal: ["Space"],
  };
  await page.goto("/#set");
  for (const { name, title, placement, number } of engine.catalogue().kinds) {
    await player.cell("r1c1").focus();
    await press("+");
    const role = placement === "grid" ? "checkbox" : "button";
    await player.dialog.getByRole(role, { name: title, exact: true }).press("Space");
    if (placement === "grid") await press("Escape");
    await expect(player.dialog).toBeHidden();
    await press(...(gestures[placement] ?? []), ...(number?.isOptional === false ? ["2"] : []));
    await expect(page.locator(".rules"), name).toContainText(`${title}:`);
    await press("Control+z");
    await hasRules(player);
    await press("Escape");
  }
});

test("a draft has true candidates, a symmetry, and suggestions that end", async ({
  player,
  page,
}) => {
  const verdict = page.getByRole("status", { name: "Verdict" });
  const suggestions = page.getByRole("region", { name: "Suggestions" });
  await page.goto("/#set");
  await player.write("r1c2", 5);
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("rotate-180");
  await player.hears("r9c8", "empty, ambiguous, needs a clue for the symmetry");
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("none");

  await player.give("paste", TWO_WAYS);
  await player.push("True candidates", "switch");
  await expect(verdict).toContainText("2 solutions");
  const solutions = clew("solve", "--all", TWO_WAYS).split("\n");
  const digits = solutions.map((solution) => solution[32]).sort();
  await player.hears("r4c6", `notes ${digits.join(", ")}, ambiguous`);

  const clues = async () => (await player.board()).replaceAll(".", "").length;
  const first = suggestions.getByRole("listitem").first().getByRole("button");
  await expect(first).toContainText("Add");
  await player.pressTwice(first);
  await expect(first).toContainText("Drop");
  expect(await clues()).toBe(78);

  await player.give("paste", clew("minimize", EASY));
  await expect(suggestions).toContainText("No single change helps.");
});

test("a long check can be stopped", async ({ player, page }) => {
  // The engine never comes, so every question stays open.
  await page.route("**/engine*.wasm", () => {});
  await page.goto("/#set");
  await player.write("r1c1", 5);
  await player.push("Stop");
  await expect(page.getByRole("status", { name: "Verdict" })).toHaveText("Not checked");
  await player.push("Check");
  await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
});

test("a draft leaves as links, a file, a picture and a print, and comes back whole", async ({
  player,
  page,
}) => {
  const [title, author] = ["Killer & 100% <b>“thermo”</b>.", "A. Setter"];
  const puzzle = `${EASY} #rules=cage:7:r1c2-r1c3,thermo:r1c3-r1c4`;
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto("/#set");
  await expect(heading).toContainText("0 clues");
  await player.give("paste", puzzle);
  await player.sees(EASY);
  await player.push("Title and author");
  await player.dialog.getByLabel("Title").fill(title);
  await player.dialog.getByLabel("Author").fill(author);
  await player.push("Done");
  await page.reload();
  await expect(heading).toContainText(`${title} by ${author}`);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".rules")).toBeVisible();
  await expect(page.locator(".keypad")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await player.push("Share and print");
  const own = await player.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await player.push("Close");
  await player.push("Export");
  await player.findsItAccessible();
  const saved = async (button) => {
    const download = page.waitForEvent("download");
    await player.push(button);
    return readFile(await (await download).path());
  };
  const file = await saved("Save a file");
  expect(JSON.parse(file)).toMatchObject({ title, author });
  expect(String(await saved("Save an SVG"))).toMatch(/&lt;b&gt;.*By A\. Setter/s);
  expect((await saved("Save a PNG")).toString("latin1", 1, 4)).toBe("PNG");
  const links = await Promise.all(
    (await player.dialog.getByRole("textbox").all()).map((box) => box.inputValue()),
  );
  expect(links.map((link) => new URL(link).host)).toEqual([
    "sudokupad.app",
    "www.f-puzzles.com",
    "sigh.github.io",
  ]);
  await player.push("Close");

  for (const input of [file, own, ...links]) {
    await player.give("paste", TWO_WAYS);
    await player.sees(TWO_WAYS);
    await player.give("drop", input);
    await player.sees(EASY);
    expect((await rulesOf(player)).split(",").sort()).toEqual(puzzle.split("=")[1].split(","));
    // The last format has no place for a title.
    if (input !== links.at(-1)) await expect(heading).toContainText(`${title} by ${author}`);
  }
  await player.give("drop", file);
  await expect(heading).toContainText(title);
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("One solution");
  await expect((await player.list("drafts")).first()).toContainText(title);
  await player.push("Close");
  await player.push("Play it");
  await expect(page.locator(".byline")).toHaveText(`${title} by ${author}`);
  await expect((await player.list("games")).first()).toContainText(title);
});

test("an unfinished draft comes back from its links, whatever its title", async ({
  player,
  page,
}) => {
  await page.goto("/#set");
  await player.write("r1c1", 5);
  await player.push("Title and author");
  await player.dialog.getByLabel("Title").fill("Killer knight");
  await player.push("Done");
  await player.push("Export");
  const link = await player.dialog.getByRole("textbox", { name: "SudokuPad" }).inputValue();
  await player.push("Close");
  await player.write("r1c1", 6);
  await player.give("paste", link);
  await player.hears("r1c1", "given 5");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Killer knight");
});
