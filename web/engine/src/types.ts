// The types that exist only in JavaScript. Those that cross to the engine are generated.

import type { Candidate, Cell, Digit, EngineName, Game, Grid, Mistake, Wish } from "./generated.js";

export type * from "./generated.js";

/** A `WebAssembly.Module`, for which Node's own types have no name. */
export type Compiled = object;

/**
 * One cell, or all that a player has selected. There a digit or mark is taken back only if no cell
 * can take it, erasing takes the entries before any marks, and a solved game takes nothing.
 */
export type Where = { cell: Cell } | { cells: Cell[] };

/** A change to a game. A given takes only colours, and a filled cell takes no marks. */
export type Move =
  /** Made again, each takes itself back. While notes are filled in, a note is a strike. */
  | (Where & { kind: "enter" | "note" | "strike" | "corner" | "colour"; digit: Digit })
  /** `erase` takes an entry or, if there is none, the marks that can be seen, or else the colours. */
  | (Where & { kind: "erase" | "erase-colours" })
  | { kind: "fill-in"; isOn: boolean }
  /** A step's conclusions. On a board with no marks, an elimination fills the notes in. */
  | (Candidate & { kind: "place" | "eliminate" })
  /** Takes back a mistake that a hint found. */
  | Mistake;

/** A game, the text of one in any format, or a puzzle's digits: all together, or row by row. */
export type Input = Game | string | Grid | Digit[][];

export interface Bounds {
  /** The counted work after which a call gives up and throws. The default has no bound. */
  budget?: number;
}

export interface Search extends Bounds {
  /** The default is the fastest. */
  engine?: EngineName;
}

/** One value, or the least and the most. `null` is no bound. */
export type Range<T> = T | [T | null, T | null];

/** A whole number below 2⁶⁴. */
export type Seed = number | bigint | string;

export interface Order extends Wish, Bounds {
  seed: Seed;
  /** Which of the seed's puzzles, from 0. Small grids may repeat, which `clew generate` skips. */
  index?: number;
}
