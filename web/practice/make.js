// Writes the page's practice positions, each from a puzzle of its own: `node practice/make.js`.
// Name techniques to make only theirs again. It takes minutes, so set CLEW to a release build.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { CLEW } from "../tests/machine.js";

const FILE = new URL("positions.json", import.meta.url);
const COUNT = 24;

/** For a technique of rules: the `--with` and `--level` of the puzzles in which to look. */
const RULES = {
  "cage-combination": ["cage easy"],
  "marked-cells": ["kropki easy", "xv easy", "greater-than easy"],
  thermometer: ["thermo easy"],
  "line-digits": ["whisper easy", "renban easy", "palindrome easy"],
  "sum-bounds": ["arrow easy", "little-killer easy"],
  "innie-outie": ["cage medium"],
  "outside-clue": ["sandwich easy"],
  "required-digit": ["cage medium", "renban medium", "kropki medium"],
  "rule-fillings": ["arrow medium", "whisper medium"],
  "hidden-cage": ["cage medium"],
  "confined-digit": ["cage hard"],
  "innie-outie-difference": ["cage expert"],
  "cage-splitting": ["cage expert"],
  "no-filling": ["cage expert"],
  "large-hidden-cage": ["cage expert"],
  "rule-pair": ["cage expert", "arrow expert"],
  "rule-chain": ["kropki expert", "thermo expert", "xv expert"],
};

/** Easier techniques nearly always do the work of these, so only those up to `expert` go first. */
const SELDOM_NEEDED = ["nishio", "template", "pattern-net", "what-if"];

/** No random puzzle has these. Theirs are found by walking away from their lessons' examples. */
const OF_THE_HARDEST = ["tridagon", "multi-sector-locked-set", "exocet"];
/** The changes of clues between one such puzzle and the next. */
const HOPS = 6;

function clew(words, lines = []) {
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 1 << 30 };
  try {
    return execFileSync(CLEW, words.split(" "), options).split("\n").filter(Boolean);
  } catch (error) {
    // That is the status of a path that gets stuck.
    if (error.status === 1) return error.stdout.split("\n").filter(Boolean);
    throw error;
  }
}

const ids = clew("techniques --json").map((line) => JSON.parse(line).id);

/** The puzzle after some steps, in HoDoKu's notation. */
function positionAfter(puzzle, steps) {
  const [grid, ...rules] = puzzle.split(" ");
  const cells = [...grid];
  const index = (cell) => (cell[1] - 1) * 9 + (cell[3] - 1);
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) {
    cells[index(cell)] = `+${digit}`;
  }
  const struck = steps
    .flatMap((step) => step.eliminations)
    .filter(({ cell }) => cells[index(cell)] === ".")
    .map(({ cell, digit }) => `${digit}${cell[1]}${cell[3]}`);
  return [`:0000:x:${cells.join("")}:${struck.join(" ")}::`, ...rules].join(" ");
}

/** For each puzzle, the first position in which the technique is the next step, if there is one. */
function positionsIn(puzzles, id) {
  const isStrict = ![...SELDOM_NEEDED, ...OF_THE_HARDEST].includes(id);
  const earlier = isStrict ? ["easy", ...ids.slice(0, ids.indexOf(id))] : ["expert"];
  return clew(`explain --json --techniques ${[...earlier, id].join()}`, puzzles).map((line, at) => {
    const { steps } = JSON.parse(line);
    const first = steps.findIndex(({ technique }) => technique === id);
    return first < 0 ? undefined : positionAfter(puzzles[at], steps.slice(0, first));
  });
}

function wishesFor(id) {
  if (id in RULES) return RULES[id].map((words) => `--with ${words.replace(" ", " --level ")}`);
  return [SELDOM_NEEDED.includes(id) ? "--level extreme" : `--requires ${id}`];
}

function generated(id) {
  const found = [];
  // Each technique has seeds of its own, which stay the same when others are added.
  const firstSeed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);
  for (let seed = firstSeed; found.length < COUNT;) {
    for (const wish of wishesFor(id)) {
      const puzzles = clew(`generate -n 4 --seed ${seed++} ${wish}`);
      found.push(...positionsIn(puzzles, id).filter(Boolean));
    }
  }
  return found.slice(0, COUNT);
}

/** Changes a clue at a time, always to the neighbour with the pattern that is furthest from the last few. */
function walked(id) {
  const { example } = JSON.parse(clew(`techniques ${id} --json`)[0]);
  const trail = [example.split(":")[3].replace(/\+\d/g, ".")];
  const seen = [...trail];
  const distance = (a, b) => [...a].filter((digit, cell) => digit !== b[cell]).length;
  const novelty = (puzzle) =>
    trail.slice(-4 * HOPS).reduce((sum, other) => sum + distance(puzzle, other), 0);
  while (trail.length <= COUNT * HOPS) {
    if (trail.length === 0) throw new Error(`the walk for ${id} has no way on`);
    const fresh = clew("dedupe", [...seen, ...clew("near", trail.slice(-1))]).slice(seen.length);
    const ranked = fresh.toSorted((a, b) => novelty(b) - novelty(a));
    let next;
    while (!next && ranked.length > 0) {
      const some = ranked.splice(0, 6);
      next = some[positionsIn(some, id).findIndex(Boolean)];
    }
    if (next) [trail, seen].forEach((list) => list.push(next));
    else trail.pop();
  }
  const kept = trail.filter((_, at) => at > 0 && at % HOPS === 0);
  return positionsIn(clew("shuffle --seed 1", kept), id).filter(Boolean);
}

const stored = () => (existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {});
for (const id of process.argv.length > 2 ? process.argv.slice(2) : ids) {
  const made = { [id]: OF_THE_HARDEST.includes(id) ? walked(id) : generated(id) };
  const all = { ...stored(), ...made };
  writeFileSync(FILE, `${JSON.stringify(all, ids, 2)}\n`);
  console.log(id, made[id].length);
}
