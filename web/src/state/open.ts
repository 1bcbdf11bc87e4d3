// Bringing a puzzle in: made to order, pasted, dropped or linked. None replaces another.

import type { Engine } from "clewdoku";
import { local } from "../engine/local";
import { remoteUnpack, type Remote } from "../engine/pool";
import { sentence } from "../words";
import { gameOf, isUntouched, unplayed, type Game } from "./game";
import { drafts, games, type SavedList } from "./lists";
import { notify } from "./notice";
import { isEqual } from "./patch";
import { go } from "./route";
import type { SavedGame } from "./saved";
import { isAllSaved } from "./storage";
import { commandOf, wishOf, type Choices } from "./choices";

/** Bad records that are passed over in search of a good one. */
const MOST_RECORDS = 20;
/** Enough to judge any 9x9 puzzle. A harder question is left until a hint is asked for. */
export const QUICK = { budget: 50_000 };

/** Short enough to read out, and to type into the command. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Opens a member of a list, and offers the way back to any unfinished work that it covers. */
function switchTo(list: SavedList, saved: SavedGame): void {
  const earlier = list.current;
  list.select(saved);
  if (!earlier || earlier === saved || isUntouched(earlier.game)) return;
  const isKept = isAllSaved.value && list.all.includes(earlier);
  if (!isKept || (list === games && local().survey(earlier.game).isSolved)) return;
  const action = { label: "Go back to it", run: () => list.select(earlier) };
  notify({ text: `Your earlier ${list.noun} is kept.`, action });
}

/** Starts a game, or resumes the one that is, or began as, the very same. */
function startOrResume(game: Game, command?: string): void {
  games.refresh();
  const { all } = games;
  const known =
    all.find((saved) => saved.beganAs(game)) ?? all.find((saved) => isEqual(saved.game, game));
  if (!known || isEqual(known.game, game)) {
    switchTo(games, known ?? games.add(game, { command }));
    return;
  }
  games.select(known);
  const run = (): void => switchTo(games, games.add(game, { command }));
  notify({
    text: "You are back where you left this game.",
    action: { label: "Start afresh", run },
  });
}

/** Starts the puzzle in play again, as a new game with a clock of its own. */
export function restart(): void {
  const saved = games.current;
  if (!saved) return;
  const game = unplayed(saved.game.puzzle);
  if (isEqual(saved.game, game) && !saved.canUndo && !saved.canRedo) saved.resetClock();
  else switchTo(games, games.add(game, { command: saved.command }));
}

export async function makeGame(
  engine: Remote<Engine>,
  choices: Choices,
  seed: string,
): Promise<void> {
  const wish = wishOf(choices);
  startOrResume(unplayed(await engine.generate({ ...wish, seed })), commandOf(wish, seed));
}

/** The first puzzle of an input, and what there is to say about the rest of it. */
async function readFirst(engine: Remote<Engine>, input: string | File): Promise<[Game, string[]]> {
  const content = await remoteUnpack(input);
  const { games, errors, warnings, hasMore } = await engine.read(content, { limit: MOST_RECORDS });
  if (!games[0]) throw new Error(errors[0] ?? "there is no puzzle in it");
  const others =
    games.length > 1 || hasMore ? ["there are several puzzles; this is the first"] : [];
  const passed = errors.slice(0, 1).map((error) => `a record was passed over: ${error}`);
  return [gameOf(games[0]), [...others, ...passed, ...warnings].map(sentence)];
}

export async function openGame(engine: Remote<Engine>, input: string | File): Promise<void> {
  const [game, remarks] = await readFirst(engine, input);
  const verdict = await engine.solve(game.puzzle, QUICK).catch(() => undefined);
  go("play");
  startOrResume(game);
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
  if (verdict && verdict.status !== "valid") {
    const solutions = verdict.status === "none" ? "no solution" : "several solutions";
    const action = { label: "Mend it", run: () => draftFrom(game.puzzle) };
    notify({ text: `This puzzle has ${solutions}: ${verdict.reason}.`, isError: true, action });
  }
}

/** Starts a draft on a blank puzzle, or opens the one that has just these rules and clues. */
export function startDraft(puzzle: string, clues?: number[]): void {
  const blank = unplayed(puzzle);
  const draft = { ...blank, entries: clues ?? blank.entries };
  drafts.refresh();
  switchTo(drafts, drafts.all.find((saved) => isEqual(saved.game, draft)) ?? drafts.add(draft));
}

function draftFrom(puzzle: string): void {
  const { blank, givens, isCandidateGrid } = local().layout(puzzle);
  go("set");
  startDraft(blank, givens);
  if (isCandidateGrid)
    notify({ text: "A draft has clues alone, so the candidates were left out." });
}

export async function openDraft(engine: Remote<Engine>, input: string | File): Promise<void> {
  const [{ puzzle, entries }, remarks] = await readFirst(engine, input);
  draftFrom(puzzle);
  if (entries.some(Boolean)) remarks.push("The player’s entries are no clues, and were left out.");
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
}
