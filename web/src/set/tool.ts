// What the board, the keys and the keypad do, which depends on the chosen tool.

import type { Cell, KindEntry, Layout } from "clewdoku";
import { useState } from "preact/hooks";
import type { Spot } from "../board/selection";
import { spoken } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { cellName, reasonOf } from "../words";
import { restate, type Place } from "./draft";
import { guideFor } from "./guide";
import { Pen, type Hand, type Stroke } from "./pen";

export interface SetTool {
  /** What to do next. */
  guide: string;
  /** Why the last change was refused. */
  fault?: string;
  /** Whether it takes the figures 0 to 9, and not the grid's digits. */
  takesFigures?: boolean;
  hand?: Hand;
  type: (value: number) => void;
  erase: () => void;
  tap?: (spot: Spot) => void;
  tapOutside?: (place: Place) => void;
  drag?: (path: Cell[]) => void;
  /** Does for the selection what the pointer would. */
  press?: () => void;
  /** It is there while something is unfinished. */
  finish?: () => void;
  /** It is there while the tool has a history of its own. */
  undo?: () => void;
}

export interface Desk {
  saved: SavedGame;
  layout: Layout;
  selection: Cell[];
  select: (cells: Cell[]) => void;
}

export function digitTool({ saved, selection }: Desk): SetTool {
  const cell = selection.at(-1) ?? 0;
  return {
    guide: "Choose a cell, and type its clue.",
    type: (digit) => saved.play({ kind: "enter", cell, digit }),
    erase: () => saved.play(...selection.map((cell) => ({ kind: "erase" as const, cell }))),
  };
}

interface Held {
  hand?: Hand;
  fault?: string;
  /** It is let go when either changes, as by Undo or another tab. */
  kind?: KindEntry;
  puzzle?: string;
  /** Where the cursor was left. */
  cursor?: Cell;
}

/** The tool that draws a kind of rule. */
export function useRuleTool(desk: Desk, kind?: KindEntry): SetTool | undefined {
  const [last, setLast] = useState<Held>({});
  if (!kind) return undefined;
  const { saved, layout, selection, select } = desk;
  const held = last.kind === kind && last.puzzle === saved.game.puzzle ? last : {};
  const [cursor, digits] = [selection.at(-1) ?? 0, digitTool(desk)];
  const pen = new Pen(kind, layout, held.hand);
  // Once the cursor has left a finished rule, keys are meant for the new place.
  const isAtHand = held.hand?.isOpen === true || (selection.length < 2 && held.cursor === cursor);

  const apply = ({ olds = [], news = [], hand }: Stroke, at = cursor): void => {
    const next: Held = { kind, hand, cursor: at };
    try {
      if (olds.length + news.length > 0) restate(saved, olds, news);
    } catch (error) {
      next.fault = reasonOf(error);
      next.hand = hand && { ...hand, stated: olds[0] };
    }
    setLast({ ...next, puzzle: saved.game.puzzle });
    select([at]);
    const cells = hand?.cells.map((cell) => cellName(cell, layout)).join(", ");
    spoken.value = `${kind.title}: ${cells ?? (news.length > 0 ? "drawn" : "done")} ${hand?.numbers.join(" ") ?? ""}`;
  };
  // A key stands for a tap at the cell's right side, near its bottom.
  const pressed = (pen: Pen): Stroke =>
    selection.length > 1 ? pen.drag(selection) : pen.tap({ cell: cursor, x: 1, y: 0.75 });
  const type = (figure: number): void => {
    const hand = (isAtHand && held.hand) || pressed(new Pen(kind, layout)).hand;
    apply(new Pen(kind, layout, hand).type(figure));
  };
  const erase = (): void => {
    const stroke = (isAtHand ? pen : new Pen(kind, layout)).erase(cursor);
    if (stroke) apply(stroke);
    else digits.erase();
  };
  const isOutside = kind.placement === "side" || kind.placement === "diagonal";
  return {
    guide: guideFor(kind, held.hand),
    fault: held.fault,
    hand: held.hand,
    takesFigures: kind.number?.isDigits === false,
    type: kind.number ? type : digits.type,
    erase,
    tap: (spot) => apply(pen.tap(spot), spot.cell),
    tapOutside: isOutside ? (place) => apply(pen.tapOutside(place)) : undefined,
    drag: (path) => apply(pen.drag(path), path.at(-1)),
    press: () => apply(pressed(pen)),
    finish: held.hand && (() => apply(pen.finish())),
  };
}
