// Bringing a puzzle in: pasted, dropped or linked. None replaces another.

import { signal } from "@preact/signals";
import type { Engine, Reading } from "clewdoku";
import { local } from "../engine/local";
import { remoteUnpack, type Remote } from "../engine/pool";
import { sentence } from "../words";
import { creditsOf, type Credits } from "./about";
import { offerCopy } from "./copy";
import { dialog } from "./dialog";
import { gameOf, isUntouched, unplayed, type Game } from "./game";
import { drafts, games, type SavedList } from "./lists";
import { notify } from "./notice";
import { isEqual } from "./patch";
import { forgetPhoto, isPicture, photo, scanPicture } from "./photo";
import { go, route } from "./route";
import type { Details, SavedGame } from "./saved";
import { isAllSaved } from "./storage";

/** Bad records that are passed over in search of a good one. */
const MOST_RECORDS = 20;
/** Enough to judge any 9x9 puzzle. A harder question is left until a hint is asked for. */
export const QUICK = { budget: 50_000 };

export interface OpenFile {
  name: string;
  content: Uint8Array;
  /** The records before those that are listed. */
  skip: number;
}

/** The last file or text that had several puzzles. */
export const openFile = signal<OpenFile>();

/** Opens a member of a list, and offers the way back to any unfinished work that it covers. */
function switchTo(list: SavedList, saved: SavedGame): void {
  const earlier = list.current;
  list.select(saved);
  if (!earlier || earlier === saved) return;
  const hasWork = !isUntouched(earlier.game) || (list === drafts && earlier.canUndo);
  if (!hasWork) return;
  const isKept = isAllSaved.value && list.all.includes(earlier);
  if (!isKept || (list === games && local().survey(earlier.game).isSolved)) return;
  const action = { label: "Go back to it", run: () => list.select(earlier) };
  notify({ text: `Your earlier ${list.noun} is kept.`, action });
}

/** A try at a puzzle that an earlier one has given away is no unaided one. */
function addGame(game: Game, details?: Details): SavedGame {
  const wasHelped = games
    .on(game.puzzle)
    .some((saved) => saved.time.wasHelped || local().survey(saved.game).isSolved);
  return games.add(game, { ...details, wasHelped });
}

/** The stored game that is, or began as, the very same. If there is none, it is stored now. */
export function storedGame(game: Game, details?: Details): SavedGame {
  const tries = games.on(game.puzzle);
  return (
    tries.find((saved) => saved.beganAs(game)) ??
    tries.find((saved) => isEqual(saved.game, game)) ??
    addGame(game, details)
  );
}

/** Starts a game, or resumes it. */
export function startOrResume(
  game: Game,
  details?: Details,
  saved = storedGame(game, details),
): void {
  if (isEqual(saved.game, game)) {
    switchTo(games, saved);
    return;
  }
  games.select(saved);
  const run = (): void => switchTo(games, addGame(game, details));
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
  else
    switchTo(
      games,
      addGame(game, { command: saved.command, daily: saved.daily, about: saved.about }),
    );
}

export function playGame(game: Game, details?: Details): void {
  dialog.value = undefined;
  go("play");
  startOrResume(game, details);
}

/** The first puzzle that was read, and what there is to say about the rest. */
function firstOf({ games, errors, warnings }: Reading): [Game, string[]] {
  if (!games[0]) throw new Error(errors[0] ?? "there is no puzzle in it");
  const passed = errors.slice(0, 1).map((error) => `a record was passed over: ${error}`);
  return [gameOf(games[0]), [...passed, ...warnings].map(sentence)];
}

function hasSeveral({ games, hasMore }: Reading): boolean {
  return games.length > 1 || (games.length > 0 && hasMore);
}

export function openPhoto(file: Blob): void {
  forgetPhoto();
  photo.value = { file, key: Math.random() };
  dialog.value = undefined;
  go("play", ["photo"]);
}

/** Opens a puzzle, or if there are several, the list to choose from. */
export async function openGame(engine: Remote<Engine>, input: string | File): Promise<void> {
  if (typeof input !== "string" && (await isPicture(input))) {
    openPhoto(input);
    return;
  }
  const content = await remoteUnpack(input);
  const reading = await engine.read(content, { limit: MOST_RECORDS });
  if (!hasSeveral(reading)) {
    playRead(engine, reading);
    return;
  }
  openFile.value = { name: typeof input === "string" ? "Your text" : input.name, content, skip: 0 };
  dialog.value = "file";
}

export async function openFromFile(
  engine: Remote<Engine>,
  content: Uint8Array,
  index: number,
): Promise<void> {
  playRead(engine, await engine.read(content, { skip: index, limit: 1 }));
}

/** Opens one of this page's links, without waiting for the whole engine. */
export function openLink(engine: Remote<Engine>, link: string): void {
  playRead(engine, local().read(link));
}

function playRead(engine: Remote<Engine>, reading: Reading): void {
  const [game, remarks] = firstOf(reading);
  playGame(game, { about: creditsOf(reading.labels[0]) });
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
  void warnIfImproper(engine, game);
}

async function warnIfImproper(engine: Remote<Engine>, game: Game): Promise<void> {
  const verdict = await engine.solve(game.puzzle, QUICK).catch(() => undefined);
  const isInSight = route.value.view === "play" && games.current?.game.puzzle === game.puzzle;
  if (!verdict || verdict.status === "valid" || !isInSight) return;
  const isBroken = verdict.status === "none";
  const solutions = isBroken ? "no solution" : "several solutions";
  const mend = { label: "Mend it", run: () => draftFrom(game.puzzle, games.current?.about) };
  // A half-done puzzle reads as all givens, and the fault may be in one of the player's digits.
  const part = { label: "Some digits are mine", run: () => copyFrom(game) };
  const actions = isBroken ? { action: part, otherAction: mend } : { action: mend };
  notify({ text: `This puzzle has ${solutions}: ${verdict.reason}.`, isError: true, ...actions });
}

function copyFrom({ puzzle, entries }: Game): void {
  const { blank, givens } = local().layout(puzzle);
  offerCopy({ blank, clues: givens, entries });
  go("play", ["type"]);
}

/** Starts a draft on a blank puzzle, or opens the one that has just these rules and clues. */
export function startDraft(puzzle: string, clues?: number[], about: Credits = {}): void {
  const blank = unplayed(puzzle);
  const draft = { ...blank, entries: clues ?? blank.entries };
  drafts.refresh();
  const isSame = (saved: SavedGame): boolean =>
    isEqual(saved.game, draft) && isEqual(saved.about, about);
  switchTo(drafts, drafts.all.find(isSame) ?? drafts.add(draft, { about }));
}

function draftFrom(puzzle: string, credits?: Credits): void {
  const { blank, givens, isCandidateGrid } = local().layout(puzzle);
  go("set");
  startDraft(blank, givens, creditsOf(credits));
  if (isCandidateGrid)
    notify({ text: "A draft has clues alone, so the candidates were left out." });
}

async function draftFromPicture(file: Blob): Promise<void> {
  const { rules, givens, doubts } = await scanPicture(file);
  dialog.value = undefined;
  go("set");
  startDraft(local().blank(rules), givens);
  const size = Math.sqrt(givens.length);
  const names = doubts.map((cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`);
  const unsure = names.length > 0 ? ` Check ${names.join(", ")} against it.` : "";
  notify({ text: `The clues are the picture’s print.${unsure}` });
}

export async function openDraft(engine: Remote<Engine>, input: string | File): Promise<void> {
  if (typeof input !== "string" && (await isPicture(input))) return draftFromPicture(input);
  const reading = await engine.read(await remoteUnpack(input), { limit: MOST_RECORDS });
  const [{ puzzle, entries }, remarks] = firstOf(reading);
  if (hasSeveral(reading)) remarks.unshift("There are several puzzles; this is the first.");
  dialog.value = undefined;
  draftFrom(puzzle, creditsOf(reading.labels[0]));
  if (entries.some(Boolean)) remarks.push("The player’s entries are no clues, and were left out.");
  if (remarks.length > 0) notify({ text: remarks.join(" ") });
}
