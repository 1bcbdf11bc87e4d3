// The npm package, from Node.

import { expect, test } from "@playwright/test";
import { BoardEngine, ClewdokuError, Engine, Printer, rule } from "clewdoku";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import positions from "../practice/positions.json" with { type: "json" };
import { clew } from "./machine.js";
import { EASY, EXPERT, SOLUTION, TWO_WAYS } from "./puzzles.js";

const engine = await Engine.load();

test("a seed gives the command's puzzles", () => {
  for (const [options, wish] of [
    ["", {}],
    ["--level expert", { level: "expert" }],
    ["--se 3.0..4.2 --generator 1", { se: [3, 4.2], generator: 1 }],
    [`--pattern ${EASY}`, { pattern: EASY }],
    ["--size 16 --clues 113..", { rules: { size: 16 }, clues: [113, 256] }],
    ["--requires xy-wing", { requires: "xy-wing" }],
    ["--symmetry rotate-180 --clues 28..30", { symmetry: "rotate-180", clues: [28, 30] }],
    ["--size 6 --variant anti-knight", { rules: { size: 6, variants: ["anti-knight"] } }],
  ]) {
    const made = [0, 1].map((index) => engine.generate({ ...wish, seed: 2n ** 63n, index }));
    const args = `generate -n 2 --seed ${2n ** 63n} ${options}`.trim().split(" ");
    expect(made.join("\n")).toBe(clew(...args));
  }
});

test("it solves, counts and rates", () => {
  expect(engine.solve(EASY).solution.join("")).toBe(SOLUTION);
  expect(engine.solve(TWO_WAYS)).toMatchObject({ status: "multiple", cells: [32, 35, 41, 44] });
  expect(engine.count(engine.blank({ size: 4 }))).toEqual({ count: 288, isExact: true });
  expect(engine.count(TWO_WAYS, { limit: Infinity })).toEqual({ count: 2, isExact: true });
  const { level, grade, score, techniques } = JSON.parse(clew("rate", "--json", EXPERT));
  expect(engine.rate(EXPERT)).toMatchObject({ level, grade, score, techniques });
  expect(engine.generate({ grade: 2, seed: 1 })).toBe(clew("generate", "--grade=2", "--seed=1"));
  expect(engine.rateSe(EXPERT).er).toBe(7.3);
});

test("a game is played, and a link keeps all of it", () => {
  const game = engine.play(EASY, [
    { kind: "note", cell: 2, digit: 2 },
    { kind: "note", cell: 2, digit: 4 },
    { kind: "strike", cell: 5, digit: 4 },
    { kind: "enter", cell: 3, digit: 2 },
  ]);
  expect([game.notes[2], game.hidden[2], game.struck[5]]).toEqual([[4], [2], [4]]);
  expect(engine.play(game, engine.hint(game).mistakes).notes[2]).toEqual([2, 4]);
  expect(engine.read(engine.link(game, "https://example.org/")).games).toEqual([game]);
  expect(engine.dropped(game, "line")).toContain("the difference between givens and later work");
  expect(engine.dropped(EASY, "pencil")).toBeNull();
});

test("the small module answers as the engine does", async () => {
  const [board, puzzle] = [await BoardEngine.load(), `${EASY} #rules=cage:7:r1c2-r1c3`];
  const moves = [{ kind: "enter", cell: 2, digit: 4 }];
  for (const method of ["read", "write", "layout", "survey"]) {
    expect(board[method](puzzle)).toEqual(engine[method](puzzle));
  }
  expect(board.play(puzzle, moves)).toEqual(engine.play(puzzle, moves));
  expect(board.layout(puzzle).constraints).toMatchObject([{ numbers: [7], cells: [1, 2] }]);
  expect(board.orbits(puzzle, "rotate-90")[1]).toEqual([1, 17, 63, 79]);
});

test("the catalogue says where each kind of rule lies", () => {
  const { kinds } = engine.catalogue();
  const on = (place) => kinds.filter((kind) => kind.placement === place).map(({ name }) => name);
  expect(on("group")).toEqual(["extra-region", "cage", "sum"]);
  expect(on("marks")).toEqual(["odd", "even", "minimum", "maximum", "column-index", "row-index"]);
  expect(on("side")).toEqual(["sandwich", "x-sum", "skyscraper"]);
  expect(on("diagonal")).toEqual(["one-diagonal", "little-killer"]);
  expect(["regions", "corner", "pairs"].flatMap(on)).toEqual(["jigsaw", "quadruple", "clone"]);
  const { number } = kinds.find(({ name }) => name === "whisper");
  expect(number).toEqual({ name: "gap", isOptional: true, isDigits: false });
});

test("in our own file or link, a title that names a rule is only a title", () => {
  const [title, own] = ["Killer", JSON.parse(engine.write(TWO_WAYS, "json"))];
  for (const draft of [
    JSON.stringify({ ...own, title }),
    `${engine.link(TWO_WAYS, "https://example.org/")}&title=${title}`,
  ]) {
    const { games, labels } = engine.read(draft);
    expect([games[0].puzzle, labels[0].title]).toEqual([TWO_WAYS, title]);
  }
});

test("a suggestion is the command's", () => {
  const [ours] = engine.suggest(TWO_WAYS, { limit: 1 });
  const [theirs] = JSON.parse(clew("suggest", "--json", "--limit=1", TWO_WAYS)).suggestions;
  const name = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  expect(ours.change).toBe(theirs.change);
  expect(ours.changed.map(({ cell, digit }) => ({ cell: name(cell), digit }))).toEqual(
    theirs.changed,
  );
});

test("the largest grid is made and explained", () => {
  const puzzle = engine.generate({ rules: { size: 25 }, clues: [400, 625], seed: 1 });
  const { steps, isComplete } = engine.explain(puzzle);
  expect([steps.length, isComplete]).toEqual([225, true]);
  expect(engine.count(engine.blank({ size: 25 }), { limit: 2 }).count).toBe(2);
});

test("the ambiguous cells are those that can take another digit", () => {
  const draft = `.${EASY.slice(1, 36)}.........${EASY.slice(45)}`;
  const solutions = clew("solve", "--all", draft).split("\n");
  const differs = (cell) => solutions.some((solution) => solution[cell] !== solutions[0][cell]);
  expect(solutions.length).toBeGreaterThan(2);
  expect(engine.ambiguousCells(draft)).toEqual([...Array(81).keys()].filter(differs));
});

test("every sample of every format becomes the same position", () => {
  const samples = new URL("../../crates/formats/tests/samples/", import.meta.url);
  const expected = JSON.parse(readFileSync(new URL("expected.json", samples)));
  for (const name of readdirSync(samples).filter((name) => expected[name]?.puzzles)) {
    const { games } = engine.read(readFileSync(new URL(name, samples)));
    expect(
      games.map((game) => engine.write(game).slice(0, 81)),
      name,
    ).toEqual(expected[name].puzzles);
    if (expected[name].candidates) {
      const places = games.map((game) => engine.write(game, "sukaku").slice(0, 729));
      expect(places, name).toEqual(expected[name].candidates);
    }
  }
});

test("every technique has a lesson and practice, which the page can lay out", () => {
  for (const { id } of engine.catalogue().techniques) {
    const [lesson, practice] = [engine.lesson(id), engine.practice(id, 1)];
    for (const [game, step] of [
      [lesson.game, lesson.step],
      [practice.game, practice.steps[0]],
      ...lesson.varieties.map(({ game, step }) => [game, step]),
    ]) {
      const { candidates } = engine.survey(game);
      expect(step.technique).toBe(id);
      const conclusions = [...step.placements, ...step.eliminations];
      expect(conclusions.every(({ cell, digit }) => candidates[cell].includes(digit))).toBe(true);
    }
  }
});

test("the page has many positions for each technique, and no two are isomorphs", () => {
  for (const { id } of engine.catalogue().techniques) {
    const { games, errors } = engine.read(positions[id].join("\n"));
    const puzzles = games.map(({ puzzle }) => puzzle);
    // Isomorphs have isomorphic solutions, whatever their rules.
    const solutions = puzzles.map((puzzle) => engine.solve(puzzle).solution.join(""));
    const kinds = clew("dedupe", ...(puzzles[0].includes("#") ? solutions : puzzles)).split("\n");
    expect([errors, kinds.length, games.length >= 12], id).toEqual([[], games.length, true]);
    for (const game of [games[0], games.at(-1)]) {
      expect(engine.steps(game, { techniques: [id] })[0].technique).toBe(id);
    }
  }
});

test("bad calls throw their cause, and the engine goes on", async () => {
  const printer = await Printer.load();
  for (const [call, words] of [
    [() => engine.solve(EASY.slice(1)), "80 cells, need 81"],
    [() => engine.hint(TWO_WAYS), "several solutions"],
    [() => engine.explain(EXPERT, { budget: 3 }), "the budget ran out"],
    [() => engine.survey({ puzzle: EASY, entries: [1] }), "make no grid"],
    [() => engine.survey({ puzzle: EASY, struck: [[1]] }), "marks for 1 cells, need 81"],
    [() => engine.survey({ puzzle: EASY, notes: Array(81).fill([10]) }), "above 9"],
    [() => engine.survey({ puzzle: 5 }), "a bad argument"],
    [() => engine.write(`${EASY} #rules=diagonal`, "url"), "would lose this one's rules"],
    [() => engine.play(EASY, [{ kind: "enter", cell: 81, digit: 1 }]), "outside the 9x9 grid"],
    [() => engine.play(EASY, [{ kind: "note", cell: 2 }]), "lacks a field"],
    [() => engine.play(EASY, [{ kind: "guess" }]), "unknown kind of move"],
    [() => engine.generate({ seed: -1 }), "a seed is a whole number"],
    [() => engine.generate({ seed: 2 ** 60 }), "a bigint"],
    [() => engine.read({}), "a bad argument"],
    [() => engine.generate({ seed: 1, levle: "hard" }), "levle"],
    [() => engine.generate({ seed: 1, clues: [5, 16] }), "under 17 clues"],
    [() => engine.generate({ seed: 1, generator: 0 }), "unknown generator"],
    [() => engine.blank({ size: 7 }), "no 7x7 grid"],
    [() => engine.lesson("guess"), "unknown technique"],
    [() => printer.book([EASY, TWO_WAYS]), "puzzle 2"],
    [() => printer.book([EASY, EASY]), "the same as puzzle 1"],
    [() => printer.book([EASY], { page: "a9" }), "page"],
    [() => printer.book([EASY], { sections: [{ title: "Twins", puzzles: [EASY] }] }), "puzzle 2"],
  ]) {
    expect(call).toThrow(ClewdokuError);
    expect(call).toThrow(words);
  }
  expect(engine.solve(EASY).status).toBe("valid");
});

test("an error's code tells a spent budget from a fault of the puzzle", async () => {
  const printer = await Printer.load();
  const wrong = [...SOLUTION].map((digit) => (digit % 9) + 1);
  for (const [call, code] of [
    [() => engine.rate(`55${".".repeat(79)}`), "none"],
    [() => engine.hint(TWO_WAYS), "multiple"],
    [() => printer.book([TWO_WAYS]), "multiple"],
    [() => engine.explain({ puzzle: EASY, entries: wrong }), "mistakes"],
    [() => engine.explain(EXPERT, { budget: 3 }), "gave-up"],
    [() => engine.count(engine.blank(), { budget: 3 }), "gave-up"],
    [() => engine.generate({ seed: 1, level: "master", budget: 3 }), "gave-up"],
    [() => engine.solve("123"), "bad-input"],
  ]) {
    expect(call).toThrow(expect.objectContaining({ code }));
  }
});

test("it takes arrays and buffers, and a pattern gives the size", () => {
  const { givens } = engine.layout(EASY);
  const rows = [...Array(9).keys()].map((row) => givens.slice(9 * row, 9 * row + 9));
  expect([engine.write(givens), engine.write(rows)]).toEqual([EASY, EASY]);
  expect(engine.read(new TextEncoder().encode(EASY).buffer).games[0].puzzle).toBe(EASY);
  expect(engine.generate({ seed: 1, pattern: "xx.x.xx.x.xx.x.x" })).toHaveLength(16);
});

test("the manual's example prints what it shows", () => {
  const manual = readFileSync(new URL("../../docs/javascript.md", import.meta.url), "utf8");
  const [, program, printed] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(manual);
  expect(execFileSync("node", ["--input-type=module"], { input: program, encoding: "utf8" })).toBe(
    printed,
  );
});

test("check has the command's whole report", () => {
  const index = (name) => {
    const [row, column] = name.match(/\d+/g).map(Number);
    return 9 * (row - 1) + column - 1;
  };
  const overfull = SOLUTION.slice(0, 30) + EASY.slice(30);
  const said = JSON.parse(clew("check", "--minimal", "--json", overfull));
  const report = engine.check(overfull, { minimal: true });
  expect(report).toMatchObject({ status: "valid", reason: said.reason, minimal: false });
  expect(report.redundant).toEqual(said.redundant.map((c) => ({ ...c, cell: index(c.cell) })));
  expect(engine.check("55".padEnd(81, ".")).clashes).toEqual([{ cells: [0, 1], digit: 5 }]);
  expect(engine.check(TWO_WAYS).solutions).toHaveLength(2);

  const cell = EASY.indexOf(".");
  const digit = (Number(SOLUTION[cell]) % 9) + 1;
  const game = engine.play(EASY, [{ kind: "enter", cell, digit }]);
  expect(engine.check(game).mistakes).toEqual([{ cell, digit, kind: "wrong-entry" }]);
});

test("any engine can be chosen, and they can be compared", () => {
  const { engines } = engine.catalogue();
  for (const name of engines) {
    expect(engine.solve(EASY, { engine: name }).solution.join("")).toBe(SOLUTION);
    expect(engine.count(".".repeat(16), { engine: name }).count).toBe(288);
  }
  expect(() => engine.solve(EXPERT, { engine: "simple", budget: 50 })).toThrow(ClewdokuError);
  expect(() => engine.solve(EASY, { engine: "steam" })).toThrow(/unknown engine/);
  const said = JSON.parse(clew("compare", "--json", "--engine", "dlx", EXPERT)).engines[0];
  const compared = engine.compare(EXPERT);
  expect(compared.agree).toBe(true);
  expect(compared.engines.map((run) => run.engine)).toEqual(engines);
  expect(compared.engines.find((run) => run.engine === "dlx").nodes).toBe(said.nodes);
});

test("values change the score", () => {
  const values = Object.fromEntries(engine.catalogue().techniques.map(({ id }) => [id, 1]));
  expect(engine.rate(EXPERT, { values }).score).toBe(engine.explain(EXPERT).steps.length);
});

test("claims are judged, and a draft is explained", () => {
  const judged = engine.judge("1..4.4....2...43", ["r1c2=3", "r3c4=1", "r0c0=1"]);
  expect(judged).toMatchObject({ status: "rejected", placed: 1, blanks: 9 });
  expect(judged.claims).toMatchObject([
    { verdict: "false", technique: null },
    { verdict: "true", technique: "full-house", candidate: { cell: 11, digit: 1 } },
    { verdict: "unreadable", candidate: null },
  ]);
  expect(() => engine.explain(TWO_WAYS)).toThrow(ClewdokuError);
  expect(engine.explain(TWO_WAYS, { draft: true }).isComplete).toBe(false);
});

test("filter and sort are the command's", () => {
  const puzzles = clew("generate", "-n", "20", "--seed", "1").split("\n");
  const lines = ({ indices }) => indices.map((index) => puzzles[index]).join("\n");
  expect(lines(engine.filter(puzzles, { level: ["medium", null], clues: [null, 25] }))).toBe(
    clew("filter", "--level", "medium..", "--clues", "..25", ...puzzles),
  );
  expect(lines(engine.sort(puzzles, { by: ["level", "clues"], reverse: true }))).toBe(
    clew("sort", "--by", "level,clues", "-r", ...puzzles),
  );
  const sorted = engine.sort(["?", TWO_WAYS, EASY]);
  expect(sorted.indices).toEqual([2, 1, 0]);
  expect(sorted.unrated.map(({ status }) => status)).toEqual(["error", "multiple"]);
  expect(() => engine.filter(puzzles, { levels: "easy" })).toThrow(/unknown field/);
});

test("rules may be given as text", () => {
  const blank = engine.blank({ size: 4, text: "diagonal,cage:3:r1c1-r1c2" });
  expect(engine.count(blank).count).toBe(8);
  expect(engine.blank(engine.layout(blank).rules)).toBe(blank);
});

test("a rule is built in code, and narrows the true candidates", () => {
  const cage = rule("cage", 7, [
    [0, 0],
    [0, 1],
  ]);
  const candidates = engine.trueCandidates(engine.blank({ size: 4, text: cage }));
  expect(candidates.slice(0, 4).join(" ")).toBe("3,4 3,4 1,2 1,2");
});
