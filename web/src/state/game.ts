// A game as the page holds it. What a move does to it is for the engine to say.

import { ClewdokuError, type Game as EngineGame, type Move, type Step } from "clewdoku";
import { local } from "../engine/local";
import { settings } from "./settings";

/** Whether notes are complete is a setting, and no part of a game. */
export type Game = Required<Omit<EngineGame, "notesAreComplete">>;

export function gameOf(game: Game): Game {
  const { puzzle, entries, notes, hidden, struck, corners, hiddenCorners, colours } = game;
  const marks = { notes, hidden, struck, corners, hiddenCorners, colours };
  return { puzzle, entries, ...marks, isFilledIn: game.isFilledIn };
}

/** A game with its notes meant as the player's settings say. */
export function asMeant(game: Game): EngineGame {
  return { ...game, notesAreComplete: settings.value.notesAreComplete };
}

export function after(game: EngineGame, moves: Move[]): Game {
  return gameOf(local().play(game, moves));
}

export function movesOf({ eliminations, placements }: Step): Move[] {
  return [
    ...eliminations.map((candidate): Move => ({ kind: "eliminate", ...candidate })),
    ...placements.map((candidate): Move => ({ kind: "place", ...candidate })),
  ];
}

/** A puzzle with nothing written on it. */
export function unplayed(puzzle: string): Game {
  return after({ puzzle }, []);
}

export function isUntouched(game: Game): boolean {
  const { entries, notes, hidden, struck, corners, hiddenCorners, colours } = game;
  const marks = [notes, hidden, struck, corners, hiddenCorners, colours];
  return !entries.some(Boolean) && marks.flat(2).length === 0;
}

/** The game in a stored value, if the engine takes it for one. */
export function parseGame(value: unknown): Game | undefined {
  try {
    return after({ ...(value as EngineGame) }, []);
  } catch (error) {
    if (error instanceof ClewdokuError) return undefined;
    throw error;
  }
}
