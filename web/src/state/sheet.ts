// What is written on a puzzle, and the moves that change it. A move returns a new sheet, or the
// same one if it does nothing.

import type { Cell, Digit, Game, Grid, Layout, Marks, Mistake, Step } from "clewdoku";
import type { Fields } from "./storage";

export interface Sheet {
  puzzle: string;
  entries: Grid;
  /** Written by hand. */
  notes: Marks;
  /** Ruled out, by hand or by a hint. */
  struck: Marks;
  /** Whether the engine's candidates are shown in place of the notes. */
  isFilledIn: boolean;
}

export function emptySheet(puzzle: string, cells: number): Sheet {
  const none = Array.from({ length: cells }, () => []);
  return { puzzle, entries: none.map(() => 0), notes: none, struck: none, isFilledIn: false };
}

export function sheetOf({ notesAreComplete, ...game }: Required<Game>): Sheet {
  return { ...game, isFilledIn: notesAreComplete };
}

/** Checks the types alone. Whether the parts fit together is for the engine to say. */
export function parseSheet({
  puzzle,
  entries,
  notes,
  struck,
  isFilledIn,
}: Fields): Sheet | undefined {
  const isGrid = (value: unknown): value is Grid =>
    Array.isArray(value) && value.every(Number.isInteger);
  const isMarks = (value: unknown): value is Marks => Array.isArray(value) && value.every(isGrid);
  return typeof puzzle === "string" && isGrid(entries) && isMarks(notes) && isMarks(struck)
    ? { puzzle, entries, notes, struck, isFilledIn: isFilledIn === true }
    : undefined;
}

export function gameOf(sheet: Sheet, notesAreComplete = false): Game {
  const { puzzle, entries, notes, struck, isFilledIn } = sheet;
  return isFilledIn
    ? { puzzle, entries, struck }
    : { puzzle, entries, notes, struck, notesAreComplete };
}

export function cleared(sheet: Sheet): Sheet {
  return emptySheet(sheet.puzzle, sheet.entries.length);
}

export function isUntouched({ entries, notes, struck }: Sheet): boolean {
  return !entries.some(Boolean) && [...notes, ...struck].every((digits) => digits.length === 0);
}

function marked(marks: Marks, cell: Cell, digit: Digit, isThere: boolean): Marks {
  const others = marks[cell]?.filter((other) => other !== digit) ?? [];
  return marks.with(cell, isThere ? [...others, digit].sort((a, b) => a - b) : others);
}

function has(marks: Marks, cell: Cell, digit: Digit): boolean {
  return marks[cell]?.includes(digit) ?? false;
}

/** Writes a digit, and rubs it out of the notes that it rules out. Writing it again removes it. */
export function enter(sheet: Sheet, layout: Layout, cell: Cell, digit: Digit): Sheet {
  if (layout.givens[cell]) return sheet;
  if (sheet.entries[cell] === digit) return erase(sheet, cell);
  const peers = layout.peers[cell] ?? [];
  const notes = peers.reduce((notes, peer) => marked(notes, peer, digit, false), sheet.notes);
  return { ...sheet, entries: sheet.entries.with(cell, digit), notes };
}

/** Removes a cell's entry, or if it has none, its marks. */
export function erase(sheet: Sheet, cell: Cell): Sheet {
  if (sheet.entries[cell]) return { ...sheet, entries: sheet.entries.with(cell, 0) };
  if (!sheet.notes[cell]?.length && !sheet.struck[cell]?.length) return sheet;
  return { ...sheet, notes: sheet.notes.with(cell, []), struck: sheet.struck.with(cell, []) };
}

export function toggleNote(sheet: Sheet, cell: Cell, digit: Digit): Sheet {
  const notes = marked(sheet.notes, cell, digit, !has(sheet.notes, cell, digit));
  return { ...sheet, notes, struck: marked(sheet.struck, cell, digit, false) };
}

export function toggleStrike(sheet: Sheet, cell: Cell, digit: Digit): Sheet {
  const struck = marked(sheet.struck, cell, digit, !has(sheet.struck, cell, digit));
  return { ...sheet, struck, notes: marked(sheet.notes, cell, digit, false) };
}

export function take(sheet: Sheet, layout: Layout, step: Step): Sheet {
  let { notes, struck } = sheet;
  for (const { cell, digit } of step.eliminations) {
    [notes, struck] = [marked(notes, cell, digit, false), marked(struck, cell, digit, true)];
  }
  const start = { ...sheet, notes, struck };
  return step.placements.reduce(
    (sheet, { cell, digit }) => enter(sheet, layout, cell, digit),
    start,
  );
}

export function putRight(sheet: Sheet, mistakes: Mistake[]): Sheet {
  return mistakes.reduce((sheet, { kind, cell, digit }) => {
    if (kind === "wrong-entry") return erase(sheet, cell);
    const isNoted = Boolean(sheet.notes[cell]?.length);
    const notes = marked(sheet.notes, cell, digit, isNoted);
    return { ...sheet, notes, struck: marked(sheet.struck, cell, digit, false) };
  }, sheet);
}
