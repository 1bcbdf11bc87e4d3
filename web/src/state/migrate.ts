// Version 1 of storage had one key each for a game, the game before it, and a draft.

import { parseGame, type Game } from "./game";
import { drafts, games } from "./lists";
import { isEqual } from "./patch";
import { wholeNumber } from "./saved";
import { isAllSaved, remove } from "./storage";
import { Stored, type Fields } from "./stored";

/** The game comes after the previous one, so that it ends up in play. */
const SLOTS = [
  { key: "clewdoku.previous", name: "Your previous game", list: games },
  { key: "clewdoku.game", name: "Your saved game", list: games },
  { key: "clewdoku.draft", name: "Your draft", list: drafts },
];

interface Slot {
  game: Game;
  seconds: number;
  command?: string;
}

function parse({ sheet, seconds, command: text }: Fields): Slot | undefined {
  const [game, command] = [parseGame(sheet), typeof text === "string" ? text : undefined];
  return game && { game, seconds: wholeNumber(seconds), command };
}

/** Moves each slot into its list. A slot stays until its copy is safely stored. */
export function migrate(): void {
  for (const { key, name, list } of SLOTS) {
    const slot = new Stored(key, { version: 1, name, parse }).value;
    if (!slot) continue;
    const { game, command, seconds } = slot;
    const copy = list.all.find((saved) => isEqual(saved.game, game));
    // How it began is not known, and the bare puzzle's link is the likeliest to come again.
    // Nor is it known what help it had.
    list.select(copy ?? list.add(game, { command, seconds, origin: [], wasHelped: true }));
    if (isAllSaved.value) remove(key);
  }
}
