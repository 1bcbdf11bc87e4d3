// What a player's keys and taps ask for. What that does to the game is for the engine to say.

import type { Cell, Digit, Layout } from "clewdoku";
import { useState } from "preact/hooks";
import { COLOURS } from "../board/paint";
import { editByKey, typed } from "../parts/keys";
import { spoken } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { adjust, settings } from "../state/settings";
import { cellName, plural } from "../words";

export type Mode = "enter" | "note" | "corner" | "colour";

const SPOKEN: Record<Mode, string> = {
  enter: "Digit",
  note: "Note",
  corner: "Corner mark",
  colour: "Colour",
};
/** What is held in place of a digit, to erase. */
export const ERASER = 0;

export interface Pen {
  mode: Mode;
  /** Turns a mode on, or if it is on, goes back to digits. */
  toggle: (mode: Mode, centresNotes?: boolean) => void;
  selection: Cell[];
  select: (cells: Cell[]) => void;
  isAdding: boolean;
  setAdding: (isAdding: boolean) => void;
  /** The digit that stands out. With the digit first, it is also what a tap writes. */
  held?: Digit;
  release: () => void;
  /** A key of the keypad, or the eraser. */
  press: (digit: Digit) => void;
  /** A tap on a cell, or a drag over several. */
  touch: (cells: Cell[]) => void;
  /** Says whether the key was the pen's. */
  onKey: (event: KeyboardEvent) => boolean;
}

export function usePen(saved: SavedGame, layout: Layout, firstBlank: Cell): Pen {
  const { notation, centresNotes, isDigitFirst, showsMoreTools } = settings.value;
  const [mode, setMode] = useState<Mode>("enter");
  const [selection, setSelection] = useState([firstBlank]);
  const [isAdding, setAdding] = useState(false);
  const [held, setHeld] = useState<Digit>();

  const hold = (digit?: Digit): void => setHeld(digit === held ? undefined : digit);
  const takesNothing = (cells: Cell[], mode: Mode): boolean =>
    cells.every((cell) => mode !== "colour" && layout.givens[cell]);
  const write = (digit: Digit, cells: Cell[], mode: Mode): void => {
    const isStrike = mode === "note" && notation === "negative" && !centresNotes;
    if (digit === ERASER)
      saved.play({ kind: mode === "colour" ? "erase-colours" : "erase", cells });
    else if (takesNothing(cells, mode)) hold(digit);
    else if (mode !== "colour" || digit <= COLOURS.length) {
      saved.play({ kind: isStrike ? "strike" : mode, cells, digit });
    }
  };
  const press = (digit: Digit): void => {
    if (isDigitFirst) {
      hold(digit);
      return;
    }
    write(digit, selection, mode);
    if (digit === ERASER) return;
    // The focus may be on the key, so that a screen reader says nothing of the cell.
    const what = (mode === "colour" ? COLOURS : layout.symbols)[digit - 1] ?? "";
    const [only, ...others] = selection.map((cell) => cellName(cell, layout));
    const where = others.length > 0 ? plural(selection.length, "cell") : (only ?? "");
    spoken.value = takesNothing(selection, mode)
      ? `Highlight ${what}`
      : `${SPOKEN[mode]} ${what} in ${where}`;
  };
  const touch = (cells: Cell[]): void => {
    if (!isDigitFirst) return;
    const given = cells.length === 1 && mode !== "colour" && layout.givens[cells[0] ?? 0];
    if (given && held !== ERASER) setHeld(given);
    else if (held !== undefined) write(held, cells, mode);
  };
  const select = (cells: Cell[]): void => {
    setSelection(cells);
    if (!isDigitFirst) setHeld(undefined);
  };
  const toggle = (to: Mode, centres = centresNotes): void => {
    setMode(to === mode && centres === centresNotes ? "enter" : to);
    if (centres !== centresNotes) adjust({ centresNotes: centres });
  };

  const hasCorners = centresNotes && showsMoreTools;
  const marks: Mode[] = hasCorners ? ["corner", "note"] : ["note"];
  const onKey = (event: KeyboardEvent): boolean => {
    const key = typed(event, layout, { takesCtrl: hasCorners });
    if (key) {
      const shifted = mode === "note" && !hasCorners ? "enter" : (marks[0] ?? mode);
      write(key.digit, selection, event.ctrlKey ? "note" : key.isShifted ? shifted : mode);
    } else if (event.key === " " && !(event.target as Element).matches("button, summary")) {
      const next = mode === "colour" ? "enter" : (marks[marks.indexOf(mode) + 1] ?? "enter");
      spoken.value = `${SPOKEN[next]}s`;
      setMode(next);
    } else if (event.key === "Escape") {
      setSelection([]);
      setHeld(undefined);
    } else return editByKey(event, saved, () => write(ERASER, selection, mode));
    return true;
  };
  const release = (): void => setHeld(undefined);
  const choosing = { selection, select, isAdding, setAdding };
  return { mode, toggle, ...choosing, held, release, press, touch, onKey };
}
