// A puzzle that is being typed in from paper. It is stored until it is played.

import type { Grid } from "clewdoku";
import { local } from "../engine/local";
import { parseGame, unplayed } from "./game";
import { Stored, type Fields } from "./stored";

export interface Copy {
  /** The puzzle's rules, with no givens. */
  blank: string;
  /** The printed digits. */
  clues: Grid;
  /** The player's own. */
  entries: Grid;
}

export function emptyCopy(blank = local().blank()): Copy {
  const { entries } = unplayed(blank);
  return { blank, clues: entries, entries };
}

export function parseCopy({ blank, clues, entries }: Fields): Copy | undefined {
  const [printed, own] = [clues, entries].map((entries) => parseGame({ puzzle: blank, entries }));
  return printed && own && { blank: printed.puzzle, clues: printed.entries, entries: own.entries };
}

/** It is read afresh at each use, since reading it needs the engine. */
function stored(): Stored<Copy> {
  return new Stored("clewdoku.copy", {
    version: 1,
    name: "The puzzle that you were typing",
    parse: parseCopy,
  });
}

let offered: Copy | undefined;

/** Has the grid start from this copy when it is next shown. */
export function offerCopy(copy: Copy): void {
  offered = copy;
}

/** The copy to start from and, if that was offered, the stored one that it replaces. */
export function takeCopies(): [start: Copy, earlier?: Copy] {
  const [start, kept] = [offered, stored().value];
  offered = undefined;
  return start ? [start, kept] : [kept ?? emptyCopy()];
}

export function keepCopy(copy: Copy): void {
  stored().save(copy);
}
