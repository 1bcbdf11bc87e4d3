// Measures the built site in Chromium: `npm run bench`. It exits with 1 if a target is missed.

import { chromium } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { preview } from "vite";
import { launchOptions, SIZES } from "../tests/machine.js";
import { timeSetting } from "./setting.js";

const { LEVELS = "easy,medium,hard,expert", PUZZLES = 40, GAMES = 2, DRAFTS = 2 } = process.env;
/** The choices in New, besides the level. */
const { KINDS = "Killer,Thermo,Kropki,Sandwich,Jigsaw,16" } = process.env;

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(SIZES.desktop);
const rows = [];

function report(measure, value, unit, target) {
  rows.push({ measure, value: Math.round(value), unit, target, met: value < target });
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Runs in the page, so that the times are a person's: from a click until the frame that shows it. */
function instrument() {
  const find = (selector, text) =>
    [...document.querySelectorAll(selector)].find((each) => each.textContent === text);
  const board = () => document.querySelector("[role=grid]").textContent;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const timed = async (label, isDone, element = find("button", label)) => {
    const start = performance.mark(label).startTime;
    element.click();
    do await frame();
    while (!isDone());
    return performance.now() - start;
  };
  const told = ({ startTime, duration }) => {
    const marks = performance.getEntriesByType("mark");
    const cause = marks.findLast((mark) => mark.startTime < startTime + duration);
    return `${duration} ms after ${cause?.name ?? "loading"}`;
  };
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map(told))).observe({
    type: "longtask",
  });

  const openNew = () => timed("New", () => document.querySelector("dialog[open]"));
  /** `kind` is a variant or a size, and `level` may be a grade, for the puzzle of the day. */
  window.newPuzzle = async (level, seed, kind = "9") => {
    const before = board();
    await openNew();
    const daily = document.querySelector(`[aria-label="Grade ${level}"]`);
    if (daily) return timed(`Grade ${level}`, () => board() !== before, daily);
    const isSize = /\d/.test(kind);
    await timed("Variants", () => find("label", "Killer"), document.querySelector("summary"));
    const chosen = [...document.querySelectorAll(".chips label:has(:checked)")];
    const names = [level[0].toUpperCase() + level.slice(1), ...(isSize ? [kind] : ["9", kind])];
    for (const label of [...chosen, ...names.map((name) => find("label", name))]) {
      await timed(label.textContent, frame, label);
    }
    const field = document.querySelector("[inputmode]");
    Object.assign(field, { value: seed }).dispatchEvent(new Event("input"));
    await frame();
    const rules = () => document.querySelector(".board").innerHTML;
    const drawn = rules();
    return timed("Start", () => !document.querySelector("dialog") && rules() !== drawn);
  };
  /** The moves that change most of a board, by the keys that a player would use. */
  window.markEverything = async () => {
    const press = async (name, key) => {
      performance.mark(name);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
      await frame();
      await frame();
    };
    await press("selecting all", { key: "a", ctrlKey: true });
    await press("a note in every cell", { key: "!", code: "Digit1", shiftKey: true });
    await timed("Fill notes", frame);
    for (let moves = 0; moves < 2; moves++) await press("undo", { key: "z", ctrlKey: true });
    await press("selecting nothing", { key: "Escape" });
  };
  window.playWithHints = async () => {
    const times = [];
    while (!find("button", "New puzzle")) {
      times.push(await timed("Hint", () => find("button", "Which technique?")));
      await timed("Which technique?", () => find("button", "Show the step"));
      await timed("Show the step", () => !find("button", "Show the step"));
      while (find("button", "Apply and go on")) await timed("Apply and go on", frame);
      await timed("Apply", frame);
      await frame();
    }
    return times;
  };
}

await page.addInitScript(instrument);
// The whole engine is held back until a move has been made, which proves that the board needs none.
const urls = new Set();
const collect = (response) => urls.add(response.url());
let release;
const released = new Promise((resolve) => (release = resolve));
await page.route("**/engine*.wasm", (route) => released.then(() => route.continue()));
page.context().on("response", collect);
await page.goto(server.resolvedUrls.local[0]);
await page.getByRole("gridcell", { name: "empty" }).first().press("1");
await page.locator(".entry").waitFor();
page.context().off("response", collect);
release();
let bytes = 0;
for (const url of urls)
  bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
report(`${urls.size} files before the first move, gzipped`, bytes / 1000, "kB", 600);
await page.waitForFunction(() => navigator.serviceWorker.controller);

for (const level of LEVELS.split(",")) {
  const [puzzles, hints] = [[], []];
  for (let seed = 1; seed <= PUZZLES; seed++) {
    puzzles.push(
      await page.evaluate(([level, seed]) => window.newPuzzle(level, seed), [level, seed]),
    );
    if (seed <= GAMES) hints.push(...(await page.evaluate(() => window.playWithHints())));
  }
  report(
    `${level}: a new puzzle, 95th percentile of ${puzzles.length}`,
    percentile(puzzles, 0.95),
    "ms",
    300,
  );
  report(
    `${level}: a hint, 95th percentile of ${hints.length}`,
    percentile(hints, 0.95),
    "ms",
    100,
  );
}

for (const kind of KINDS.split(",").filter(Boolean)) {
  const hints = [];
  for (const level of ["easy", "medium"]) {
    await page.evaluate(([level, kind]) => window.newPuzzle(level, 1, kind), [level, kind]);
    await page.evaluate(() => window.markEverything());
    hints.push(...(await page.evaluate(() => window.playWithHints())));
  }
  report(`${kind}: a hint, 95th percentile of ${hints.length}`, percentile(hints, 0.95), "ms", 100);
}

const dailies = [];
for (const grade of [1, 2, 3, 4, 5]) {
  dailies.push(await page.evaluate((grade) => window.newPuzzle(grade), grade));
}
report("today's puzzles of grades 1 to 5, the slowest", Math.max(...dailies), "ms", 300);

for (const view of ["play/type", "walk", "learn", "learn/aic", "learn/aic/practice", "set"]) {
  await page.evaluate((view) => (location.hash = performance.mark(view).name), view);
  await page.waitForTimeout(300);
}
for (const [name, { verdicts, suggestions }] of await timeSetting(page, Number(DRAFTS))) {
  const of = (times) => `95th percentile of ${times.length}`;
  report(`${name}: a verdict, ${of(verdicts)}`, percentile(verdicts, 0.95), "ms", 200);
  report(`${name}: suggestions, ${of(suggestions)}`, percentile(suggestions, 0.95), "ms", 1000);
}
const longTasks = await page.evaluate(() => window.longTasks);
report("main-thread tasks of 50 ms or more", longTasks.length, "", 1);

console.table(rows);
for (const task of longTasks) console.log(task);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
await Promise.all([browser.close(), server.close()]);
