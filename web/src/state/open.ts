// Bringing a puzzle in: made to order, pasted, dropped or linked.

import type { Engine, Rules } from "clewdoku";
import { remote, remoteUnpack, type Remote } from "../engine/pool";
import { sentence } from "../words";
import { begin, draftHistory, game, previous, resumePrevious } from "./games";
import { notices, notify } from "./notice";
import { go } from "./route";
import { emptySheet, sheetOf, type Sheet } from "./sheet";
import { commandOf, wishOf, type Wanted } from "./wanted";

/** Bad records that are passed over in search of a good one. */
const MOST_RECORDS = 20;
/** Enough to judge any 9x9 puzzle. A harder question is left until a hint is asked for. */
const GLANCE = { budget: 50_000 };

/** Short enough to read out, and to type into the command. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export async function makeGame(
  engine: Remote<Engine>,
  wanted: Wanted,
  seed: string,
): Promise<void> {
  const wish = wishOf(wanted);
  const puzzle = await engine.generate({ ...wish, seed });
  begin(emptySheet(puzzle, (await engine.layout(puzzle)).givens.length), commandOf(wish, seed));
}

/** The first puzzle of an input, and what there is to say about the rest of it. */
async function readFirst(engine: Remote<Engine>, input: string | File): Promise<[Sheet, string[]]> {
  const content = await remoteUnpack(input);
  const { games, errors, warnings, hasMore } = await engine.read(content, { limit: MOST_RECORDS });
  if (!games[0]) throw new Error(errors[0] ?? "there is no puzzle in it");
  const others =
    games.length > 1 || hasMore ? ["there are several puzzles; this is the first"] : [];
  const passed = errors.slice(0, 1).map((error) => `a record was passed over: ${error}`);
  return [sheetOf(games[0]), [...others, ...passed, ...warnings].map(sentence)];
}

export async function openGame(engine: Remote<Engine>, input: string | File): Promise<void> {
  const [sheet, remarks] = await readFirst(engine, input);
  const verdict = await engine.solve(sheet.puzzle, GLANCE).catch(() => undefined);
  const replaced = game.value;
  begin(sheet);
  go("play");
  notices.value = notices.value.filter((notice) => !notice.action);
  if (replaced && replaced === previous.value) {
    const action = { label: "Go back to it", run: resumePrevious };
    notify({ text: "Your earlier game is kept.", action });
  }
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
  if (verdict && verdict.status !== "valid") {
    const solutions = verdict.status === "none" ? "no solution" : "several solutions";
    const action = { label: "Mend it", run: () => void openDraft(remote(), sheet.puzzle) };
    notify({ text: `This puzzle has ${solutions}: ${verdict.reason}.`, isTrouble: true, action });
  }
}

/** A draft is a blank puzzle, with its clues as entries. */
export async function blankDraft(engine: Remote<Engine>, rules: Rules): Promise<Sheet> {
  const puzzle = await engine.blank(rules);
  return emptySheet(puzzle, (await engine.layout(puzzle)).givens.length);
}

export async function openDraft(engine: Remote<Engine>, input: string | File): Promise<void> {
  const [{ puzzle }, remarks] = await readFirst(engine, input);
  const { rules, givens, isCandidateGrid } = await engine.layout(puzzle);
  const sheet = { ...(await blankDraft(engine, rules)), entries: givens };
  draftHistory.move(() => sheet);
  go("set");
  if (isCandidateGrid) remarks.push("A draft has clues alone, so the candidates were left out.");
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
}
