// Puzzles that are made to order, and the games that start from them.

import { ClewdokuError, type Engine, type Level, type Wish } from "clewdoku";
import { firstGames } from "virtual:prepared";
import type { Remote } from "../engine/pool";
import { commandOf } from "./choices";
import type { Daily } from "./daily";
import { dialog } from "./dialog";
import { unplayed } from "./game";
import { startOrResume, storedGame } from "./open";
import { nextTask } from "./yield";

/** A 6x6 grid has few puzzles of the highest levels, and with some rules none. So that search has an end. */
const SMALL_GRID = { size: 6, budget: 60_000_000 };

/** Short enough to read out, and to type into the command. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function isPlain({ rules = {}, with: families = [] }: Wish): boolean {
  return !rules.regions && !rules.variants?.length && families.length === 0;
}

/** These grades find a 6x6 where the level's search, which stored seeds fix, mostly gives up. */
const RARE_GRADES: Partial<Record<Level, number>> = { master: 8, extreme: 9 };

export function forAnySeed(wish: Wish): Wish {
  const grade = wish.level && RARE_GRADES[wish.level];
  const isRare = grade && wish.rules?.size === SMALL_GRID.size && isPlain(wish);
  return isRare ? { ...wish, level: undefined, grade } : wish;
}

export function makePuzzle(
  engine: Remote<Engine>,
  wish: Wish,
  seed: string,
  index?: number,
): Promise<string> {
  const budget = (wish.rules?.size ?? 9) <= SMALL_GRID.size ? SMALL_GRID.budget : undefined;
  return engine.generate({ ...wish, seed, index, budget }).catch((error: unknown) => {
    if (!(error instanceof ClewdokuError) || error.code !== "gave-up") throw error;
    const [rank, scale] = wish.grade
      ? [`grade ${String(wish.grade)}`, "grade"]
      : [String(wish.level), "level"];
    const why = "they are very rare with this size and these rules, if there are any";
    throw new Error(`no ${rank} puzzle was found: ${why}. Choose another ${scale}`);
  });
}

/** Storing a large grid, drawing it and closing the dialog are too much for one task. */
export async function makeGame(
  engine: Remote<Engine>,
  wish: Wish,
  seed: string,
  daily?: Daily,
): Promise<void> {
  const game = unplayed(await makePuzzle(engine, wish, seed));
  const details = { command: commandOf(wish, seed), daily };
  const saved = storedGame(game, details);
  await nextTask();
  startOrResume(game, details, saved);
  await nextTask();
  dialog.value = undefined;
}

/** A newcomer's puzzle was made with the site, and so needs no engine. */
export function startFirstGame(): void {
  const first = firstGames[Math.floor(Math.random() * firstGames.length)];
  if (first) startOrResume(unplayed(first.puzzle), { command: commandOf(first.wish, first.seed) });
}
