// The game in progress, the one before it, and the setter's draft.

import { computed } from "@preact/signals";
import { Breakdown, remote } from "../engine/pool";
import { History } from "./history";
import { isUntouched, parseSheet, type Sheet } from "./sheet";
import { Stored, type Fields } from "./storage";

export interface Saved {
  sheet: Sheet;
  seconds: number;
  /** The command that makes the puzzle again, if this page made it. */
  command?: string;
}

function parse({ sheet: fields, seconds, command: text }: Fields): Saved | undefined {
  const sheet = parseSheet({ ...(fields as Fields) });
  const time = Number.isSafeInteger(seconds) ? Math.max(0, Number(seconds)) : 0;
  const command = typeof text === "string" ? text : undefined;
  return sheet && { sheet, seconds: time, command };
}

export const game = new Stored("game", "Your saved game", parse);
export const previous = new Stored("previous", "Your previous game", parse);
export const draft = new Stored("draft", "Your draft", parse);

/** These change with a move, and not with the clock. */
export const gameSheet = computed(() => game.value?.sheet);
export const draftSheet = computed(() => draft.value?.sheet);
export const gameCommand = computed(() => game.value?.command);

function historyOf(stored: Stored<Saved>): History {
  return new History(
    () => stored.value?.sheet,
    (sheet) => stored.save({ seconds: 0, ...stored.value, sheet }),
  );
}

export const gameHistory = historyOf(game);
export const draftHistory = historyOf(draft);

/** Starts a game. The one that it replaces can be resumed, unless nothing was done in it. */
export function begin(sheet: Sheet, command?: string): void {
  if (game.value && !isUntouched(game.value.sheet)) previous.save(game.value);
  game.save({ sheet, seconds: 0, command });
}

export function resumePrevious(): void {
  const [now, before] = [game.value, previous.value];
  if (!now || !before) return;
  game.save(before);
  previous.save(now);
}

export function tick(): void {
  if (game.value) game.save({ ...game.value, seconds: game.value.seconds + 1 });
}

/** Sets aside whatever was stored and makes no sense to the engine. */
export async function vetStored(): Promise<void> {
  for (const stored of [game, previous, draft]) {
    try {
      if (stored.value) await remote().survey(stored.value.sheet);
    } catch (error) {
      if (error instanceof Breakdown) throw error;
      stored.setAside();
    }
  }
}
