// Learn and Walk through. These run at desktop size, and on a phone with touch.

import { Engine } from "clewdoku";
import positions from "../practice/positions.json" with { type: "json" };
import { readFileSync } from "node:fs";
import { clew } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY, EXPERT, STUCK } from "./puzzles.js";

const stepsOf = (...words) => JSON.parse(clew(...words, "--json")).steps;

async function boardIsInSight(page) {
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
}

/** Presses something, which must then be where it was. */
async function pressInPlace(player, locator) {
  await locator.scrollIntoViewIfNeeded();
  const before = await locator.boundingBox();
  await player.press(locator);
  expect(await locator.boundingBox()).toEqual(before);
}

/** The address in another tab, where the latest game is of another puzzle. */
async function inSecondTab(player) {
  const other = await player.inNewTab();
  await other.open(EASY);
  await other.page.goto(player.page.url());
  return other;
}

test("a path is walked, and its address holds the place", async ({ player, page }) => {
  const steps = stepsOf("explain", EXPERT);
  const told = page.getByRole("status", { name: "Step" });
  await player.open(EXPERT);
  await player.push("Walk through", "link");
  await expect(told).toContainText(steps[0].text);
  await expect(page.getByRole("definition").last()).toHaveText("7.3");
  await player.push("The end");
  await player.sees(clew("solve", EXPERT));
  await page.keyboard.press("ArrowLeft");
  await expect(told).toContainText(steps.at(-1).text);

  const brief = stepsOf("explain", "--brief", EXPERT);
  const isAt = (step, where = page) =>
    expect(where.getByText(`Step ${step} of ${brief.length}`)).toBeVisible();
  await pressInPlace(player, page.getByRole("radio", { name: "Brief" }));
  await isAt(1);
  await page.keyboard.press("ArrowRight");
  await player.press(player.cell("r5c5"));
  await page.keyboard.press("ArrowRight");
  await isAt(3);

  const key = brief.findLastIndex(({ technique }) => !/single|full/.test(technique));
  await page.mouse.wheel(0, 2000);
  await boardIsInSight(page);
  await page.evaluate(() => scrollTo(0, 100));
  await pressInPlace(
    player,
    page.getByRole("navigation", { name: "Steps" }).getByRole("button").last(),
  );
  await expect(told).toContainText(brief[key].text);
  await boardIsInSight(page);

  await player.press(told.getByRole("link"));
  await expect(page.getByRole("region", { name: "Example" })).toBeVisible();
  await page.goBack();
  await isAt(key + 1);
  await page.reload();
  await isAt(key + 1);
  await player.push("Play", "link");
  await player.push("Walk through", "link");
  await isAt(key + 1);
  await isAt(key + 1, (await inSecondTab(player)).page);

  await page.goto("/#walk?puzzle=123&step=x");
  await expect(page.getByRole("alert")).toContainText("no puzzle that can be read");
});

test("a walk from the player's position takes notes as they are meant", async ({
  player,
  page,
}) => {
  const told = page.getByRole("status", { name: "Step" });
  await player.open(STUCK);
  await player.push("Notes");
  await player.write("r1c2", 8);
  await player.push("Walk through", "link");
  await player.push("From my position", "radio");
  await expect(told).toContainText("XY-wing");
  await expect(told).toContainText("pivot");
  const other = (await inSecondTab(player)).page;
  await expect(other.getByRole("radio", { name: "From my position" })).toBeChecked();
  await player.changeSetting("My notes are complete", "switch");
  await expect(told).toContainText("single");
  await player.push("The end");
  await player.sees(clew("solve", STUCK));
});

test("every wait can be cancelled, and taken up again", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!window.isSlow || !request.method) post.call(this, request);
    };
  });
  await player.open(STUCK);
  for (const [place, words] of [
    ["learn/x-wing", "corners of a rectangle"],
    ["learn/x-wing/practice?position=1", "Find the step"],
    ["walk", "Remove 5 from r1c2."],
  ]) {
    await page.evaluate(
      (place) => Object.assign(window, { isSlow: true, location: `#${place}` }) && 0,
      place,
    );
    await expect(page.getByRole("main")).not.toContainText(/rectangle|Find the step/);
    await player.push("Cancel");
    await expect(page.getByRole("main")).toContainText("Cancelled.");
    await page.evaluate(() => (window.isSlow = false));
    await player.push("Try again");
    await expect(page.getByRole("main")).toContainText(words);
  }
  await page.getByLabel("Stop rating").scrollIntoViewIfNeeded();
  await player.push("Stop rating");
  await player.push("Rate it");
  await expect(page.getByRole("definition").first()).toHaveText("Hard");
});

test("a lesson is found by another name, and shows each variety", async ({ player, page }) => {
  const example = page.getByRole("region", { name: "Example" });
  await player.open(STUCK);
  await player.push("Learn", "link");
  await page.getByRole("searchbox").fill("Sashimi X wing");
  await expect(page.getByRole("listitem")).toHaveText(["Finned fish or sashimi x-wing"]);
  await page.keyboard.press("Enter");
  await expect(example.locator(".legend span")).toHaveText([
    "base",
    "cover",
    "body",
    "fin",
    "remove",
  ]);
  await pressInPlace(player, page.getByRole("radio", { name: "Sashimi swordfish" }));
  await page.reload();
  await expect(example).toContainText(/the three \ds.*/);
  await expect(example).toContainText("(sashimi)");

  const board = await player.board();
  await player.push("Share and print");
  const link = await player.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await expect(player.dialog.getByRole("textbox", { name: "Address" })).toHaveValue(page.url());
  await player.push("Close");
  await page.emulateMedia({ media: "print" });
  await expect(example).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  const other = await player.inNewTab();
  await other.page.goto(link);
  await other.sees(board);

  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("Sashimi X wing");
  await player.push("Share and print");
  await expect(player.dialog.getByRole("textbox")).toHaveCount(1);
});

test("a long proof wraps, and is followed link by link", async ({ player, page }) => {
  const [lines, links] = [
    page.getByRole("group", { name: "Link by link" }),
    page.locator(".links > path"),
  ];
  const { step } = JSON.parse(clew("techniques", "aic", "--json"));
  await page.goto("/#learn/aic");
  await expect(lines).toContainText(step.text);
  await expect(links).toHaveCount(2 * step.evidence.links.length - 1);
  await pressInPlace(player, lines.getByLabel("Next line"));
  await expect(links).toHaveCount(1);
  await boardIsInSight(page);
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await expect(links).toHaveCount(3);
  await expect(page.getByRole("gridcell", { name: "to be removed" })).toHaveCount(0);
  await player.press(lines.getByRole("listitem").last());
  await expect(page.getByRole("gridcell", { name: "to be removed" }).first()).toBeVisible();

  await page.goto("/#learn/pattern-net");
  await expect(lines).toContainText("Fact 1.");
  expect(
    await lines.getByRole("list").evaluate((list) => list.scrollWidth - list.clientWidth),
  ).toBe(0);
});

test("a hint's long proof is followed link by link too", async ({ player, page }) => {
  const [lines, links] = [
    page.getByRole("group", { name: "Link by link" }),
    page.locator(".links > path"),
  ];
  const positions = JSON.parse(
    readFileSync(new URL("../practice/positions.json", import.meta.url)),
  );
  await page.goto("/");
  await player.give("paste", positions.aic[0]);
  await expect(page.getByRole("button", { name: "Fill notes" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  for (const button of ["Hint", "Which technique?", "Show the step"]) await player.push(button);
  await expect(lines).toBeVisible();
  const all = await links.count();
  await player.push("Next line");
  await expect(lines).toContainText("Line 1 of");
  await expect(lines.getByRole("listitem").first()).toBeInViewport({ ratio: 0.9 });
  expect(await links.count()).toBeLessThan(all);
  await expect(page.getByRole("gridcell", { name: "to be removed" })).toHaveCount(0);
  await player.findsItAccessible();
  await player.push("Previous line");
  await expect(links).toHaveCount(all);
});

test("the techniques of cages and lines stand apart from the others", async ({ page }) => {
  const shelf = (name) => page.locator(".index > section", { hasText: name });
  await page.goto("/#learn");
  await expect(shelf("For every puzzle")).toContainText("X-wing");
  await expect(shelf("For every puzzle")).not.toContainText("Cage combination");
  await expect(shelf("For cages, lines")).toContainText("Cage combination");
  await page.goto("/#learn/naked-single");
  await expect(page.getByRole("link", { name: "Next:" })).toHaveText("Next: Pointing");
});

test("practice keeps its place, its feedback and the learner's progress", async ({
  player,
  page,
}) => {
  const engine = await Engine.load();
  const exercise = page.getByRole("status", { name: "Exercise" });
  const [line] = positions["x-wing"];
  const removed = stepsOf("steps", "--techniques", "x-wing", line)[0].eliminations[0];
  const [game] = engine.read(line).games;
  const index = (removed.cell[1] - 1) * 9 + (removed.cell[3] - 1);
  const right = engine.solve(game.puzzle).solution[index];
  const tap = (digit) => player.press(player.cell(removed.cell).getByText(String(digit)));

  await page.goto("/#learn/x-wing");
  await player.push("Practise", "link");
  await tap(right);
  const miss = `does not remove ${right} from ${removed.cell}: that digit belongs there`;
  await expect(exercise).toContainText(miss);
  await player.push("Where?");
  await page.reload();
  await expect(exercise).toContainText(miss);
  await expect(exercise).toContainText("Look at");
  await tap(removed.digit);
  await expect(exercise).toContainText("Right");
  await player.push(String(right));
  await expect(exercise).toContainText("Right");

  const board = await player.board();
  await player.push("Next position", "link");
  await expect(exercise).toContainText("Find the step");
  expect(await player.board()).not.toBe(board);
  await player.push("Where?");
  await player.push("Show me");
  await expect(exercise).toContainText("The step");
  await page.goBack();
  await expect(exercise).toContainText("Right");

  const other = (await player.inNewTab()).page;
  await other.goto("/#learn?search=x-wing");
  await other.getByRole("link", { name: "X-wing 1 found" }).click();
  await other.getByRole("link", { name: "Practise" }).click();
  await expect(other.getByRole("main")).toContainText(/Position 3 of \d+\s*1 found/);
});

test("a single is practised with the keys, and no marks give it away", async ({ player, page }) => {
  const line = positions["hidden-single"][4];
  const [{ cell, digit }] = stepsOf("steps", "--techniques", "hidden-single", line)[0].placements;
  await page.goto("/#learn/hidden-single/practice?position=5&tried=0r1c1.5r99c1");
  await player.hears(cell, "empty");
  await player.write(cell, digit);
  await expect(page.getByRole("status", { name: "Exercise" })).toContainText("Right");
});
