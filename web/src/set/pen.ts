// Drawing rules. The pen knows the few ways in which rules lie on the grid, and no kind of rule.

import type { Cell, Constraint, KindEntry, Layout } from "clewdoku";
import type { Spot } from "../board/selection";
import { isEqual } from "../state/patch";
import { placeOf, ruleText, type Place } from "./draft";
import { cornerNear, edgeNear, lineAlong, linesFrom, shifted } from "./places";

/** The rule that is being drawn. It goes into the draft whenever the engine accepts it. */
export interface Hand {
  cells: Cell[];
  /** The second of two groups. */
  copy?: Cell[];
  numbers: number[];
  /** What the draft has of it so far. */
  stated?: string;
  /** Whether a tap adds a cell to it, and does not start another. */
  isOpen?: boolean;
  /** Whether a figure goes on from its number, and does not replace that. */
  isTyping?: boolean;
}

/** What a gesture comes to: rules that go, rules that come, and what is then in hand. */
export interface Stroke {
  olds?: string[];
  news?: string[];
  hand?: Hand;
}

/** Marks are restated in rules of so many cells, which is well within the engine's limit. */
const MARKS_IN_A_RULE = 100;
const MOST_FIGURES = 4;

function isSameSet(some: Cell[], others: Cell[]): boolean {
  return some.length === others.length && some.every((cell) => others.includes(cell));
}

export class Pen {
  #kind: KindEntry;
  #size: number;
  /** The draft's rules of this kind. */
  #rules: Constraint[];
  #hand?: Hand;

  constructor(kind: KindEntry, { size, constraints }: Layout, hand?: Hand) {
    [this.#kind, this.#size, this.#hand] = [kind, size, hand];
    this.#rules = constraints.filter((rule) => rule.kind === kind.name);
  }

  tap(spot: Spot): Stroke {
    const [{ cell }, hand] = [spot, this.#hand];
    switch (this.#kind.placement) {
      case "marks":
        return this.#mark([cell]);
      case "edge":
        return this.#toggle(edgeNear(spot, this.#size));
      case "corner":
        return this.#at(cornerNear(spot, this.#size));
      case "side":
      case "diagonal":
        return this.tapOutside(placeOf(cell, this.#size));
      default:
        if (this.#awaitsCopy) return this.#copy([cell]);
        if (hand?.isOpen) return this.#hold({ ...hand, cells: this.#toggled(hand.cells, cell) });
        return this.#pick(cell);
    }
  }

  /** Where several lines start at one place, each tap takes the next. */
  tapOutside(place: Place): Stroke {
    const lines = linesFrom(place, this.#kind.placement, this.#size);
    const held = lines.findIndex((line) => isEqual(line, this.#hand?.cells));
    const line = lines[(held + 1) % lines.length];
    return line ? this.#at(line) : {};
  }

  drag(path: Cell[]): Stroke {
    const [[first = 0, second = 0], hand] = [path, this.#hand];
    switch (this.#kind.placement) {
      case "marks":
        return this.#mark(path);
      case "edge":
        return this.#toggle([first, second]);
      case "corner": {
        const places = path.map((cell) => placeOf(cell, this.#size));
        const least = (axis: 0 | 1): number => Math.min(...places.map((place) => place[axis]));
        return this.tap({ cell: least(0) * this.#size + least(1), x: 1, y: 1 });
      }
      case "side":
      case "diagonal":
        return this.#at(lineAlong(first, second, this.#size));
      case "line":
        return hand?.isOpen && hand.cells.at(-1) === first
          ? this.#hold({ ...hand, cells: [...hand.cells, ...path.slice(1)] })
          : this.#hold({ cells: path, numbers: [] });
      default:
        if (this.#awaitsCopy) return this.#copy(path);
        return hand?.isOpen && hand.cells.includes(first)
          ? this.#hold({ ...hand, cells: [...new Set([...hand.cells, ...path])] })
          : this.#hold({ cells: path, numbers: [] });
    }
  }

  /** Types a figure of the number, or one of several digits. */
  type(figure: number): Stroke {
    const hand = this.#hand;
    if (!hand) return {};
    const before = hand.isTyping ? hand.numbers : [];
    const numbers = this.#kind.number?.isDigits
      ? [...before, figure].slice(-MOST_FIGURES)
      : [((before[0] ?? 0) * 10 + figure) % 10 ** MOST_FIGURES];
    return this.#hold({ ...hand, numbers, isOpen: false, isTyping: true });
  }

  /** Takes back the last figure that was typed, or else the rule in hand or at the cursor. */
  erase(cursor: Cell): Stroke | undefined {
    const hand = this.#hand;
    if (hand?.isTyping && hand.numbers.length > 0) {
      const shorter = hand.numbers.map((number) => Math.floor(number / 10)).filter(Boolean);
      const numbers = this.#kind.number?.isDigits ? hand.numbers.slice(0, -1) : shorter;
      return this.#hold({ ...hand, numbers });
    }
    if (hand) return this.#hold({ ...hand, cells: [] });
    const rule = this.#rules.findLast(({ cells }) => cells.includes(cursor));
    return (
      rule && (this.#kind.placement === "marks" ? this.#mark([cursor]) : { olds: [rule.text] })
    );
  }

  /** Ends the rule in hand, or the first of its two groups. */
  finish(): Stroke {
    const hand = this.#hand;
    const isHalfway = this.#kind.placement === "pairs" && hand?.isOpen;
    return isHalfway ? { hand: { ...hand, isOpen: false } } : {};
  }

  get #awaitsCopy(): boolean {
    const hand = this.#hand;
    return this.#kind.placement === "pairs" && hand !== undefined && !hand.isOpen && !hand.copy;
  }

  #hold(hand: Hand): Stroke {
    const { name, placement, number } = this.#kind;
    const olds = hand.stated ? [hand.stated] : [];
    if (hand.cells.length === 0) return { olds };
    const lacksNumber = number?.isOptional === false && hand.numbers.length === 0;
    const lacksCells =
      placement === "pairs" ? !hand.copy : placement === "line" && hand.cells.length < 2;
    if (lacksNumber || lacksCells) return { olds, hand: { ...hand, stated: undefined } };
    const groups = hand.copy ? [hand.cells, hand.copy] : [hand.cells];
    const stated = ruleText(name, hand.numbers, groups, this.#size);
    return { olds, news: [stated], hand: { ...hand, stated } };
  }

  /** A line may cross itself or close, so only its last cell is taken away. */
  #toggled(cells: Cell[], cell: Cell): Cell[] {
    const at = this.#kind.placement === "line" ? cells.length - 1 : cells.indexOf(cell);
    return cells[at] === cell ? cells.toSpliced(at, 1) : [...cells, cell];
  }

  /** Takes up the rule in a cell, or starts one there. */
  #pick(cell: Cell): Stroke {
    const rule = this.#rules.findLast(({ cells }) => cells.includes(cell));
    if (!rule) return this.#hold({ cells: [cell], numbers: [], isOpen: true });
    const { cells, numbers, text: stated } = rule;
    if (this.#kind.placement !== "pairs") return { hand: { cells, numbers, stated, isOpen: true } };
    const half = cells.length / 2;
    return { hand: { cells: cells.slice(0, half), copy: cells.slice(half), numbers, stated } };
  }

  /** Takes up the rule on just these cells, or starts one there. */
  #at(cells: Cell[]): Stroke {
    if (!this.#kind.number) return this.#toggle(cells);
    const isSame = this.#kind.placement === "corner" ? isSameSet : isEqual;
    const rule = this.#rules.find((rule) => isSame(rule.cells, cells));
    if (rule) return { hand: { cells, numbers: rule.numbers, stated: rule.text } };
    return this.#hold({ cells, numbers: [] });
  }

  #toggle(cells: Cell[]): Stroke {
    const rule = this.#rules.find((rule) => isSameSet(rule.cells, cells));
    if (rule) return { olds: [rule.text] };
    const stroke = this.#hold({ cells, numbers: [] });
    return this.#kind.number ? stroke : { news: stroke.news };
  }

  /** Marks some cells or, if the first has a mark, clears them. */
  #mark(path: Cell[]): Stroke {
    const marked = new Set(this.#rules.flatMap(({ cells }) => cells));
    const isClearing = marked.has(path[0] ?? 0);
    for (const cell of path) marked[isClearing ? "delete" : "add"](cell);
    const [cells, news] = [[...marked], [] as string[]];
    while (cells.length > 0) {
      news.push(ruleText(this.#kind.name, [], [cells.splice(0, MARKS_IN_A_RULE)], this.#size));
    }
    return { olds: this.#rules.map(({ text }) => text), news };
  }

  /** The second group is a path of the same length, or else the first group's shape at its start. */
  #copy(path: Cell[]): Stroke {
    const { cells = [], numbers = [] } = this.#hand ?? {};
    const copy = path.length === cells.length ? path : shifted(cells, path[0] ?? 0, this.#size);
    return this.#hold({ cells, numbers, copy });
  }
}
