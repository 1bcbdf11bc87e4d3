// How each cell looks, and what a screen reader says of it.

import type { Candidate, Cell, Digit, Marks, Role, Step } from "clewdoku";
import type { Notation } from "../state/settings";
import type { Scene } from "./scene";

/** The part that a digit plays in a step, or in a mistake. */
export type Part = Role | "placed" | "removed" | "restored";
/** Why a cell stands out, apart from a step. */
export type Flag = "conflict" | "wrong" | "look" | "ambiguous" | "doubtful" | "unmatched";

/** The names of the colours that a player can give to cells, from number 1. */
export const COLOURS = "red orange yellow green teal blue violet pink grey".split(" ");

/** Whether a step is shown among the candidates. An easy one that only places a digit is not. */
export function needsMarks(step: Step): boolean {
  return step.level !== "easy" || step.eliminations.length > 0;
}

export interface Picture {
  scene: Scene;
  /** Digits that are possible. */
  marks?: Marks;
  /** Digits that are drawn crossed out, whether or not they are in `marks`. */
  struck?: Marks;
  corners?: Marks;
  /** The numbers of each cell's colours. */
  colours?: Marks;
  notation?: Notation;
  /** Whether notes run across the centre of a cell, and do not each have a place. */
  isCentred?: boolean;
  flags?: Partial<Record<Flag, Cell[]>>;
  /** Digits that were struck out by mistake. */
  restored?: Candidate[];
  /** Whether entries are a setter's clues. */
  isDraft?: boolean;
}

export interface Mark {
  digit: Digit;
  isStruck?: boolean;
  isCorner?: boolean;
  part?: Part;
}

export interface CellStyle {
  digit: Digit;
  isGiven: boolean;
  /** The part of the digit, which may be one that the step is about to place. */
  part?: Part;
  marks: Mark[];
  colours: string[];
  tint?: `house-${Role}` | `cell-${Role}`;
  flags: Flag[];
}

export function paint(picture: Picture): CellStyle[] {
  const { scene, marks, struck, corners, colours, flags = {}, restored = [], isDraft } = picture;
  const { layout, survey, step } = scene;
  const marksIn = (cell: Cell): Mark[] => {
    const crossed = struck?.[cell] ?? [];
    const digits = new Set([...(marks?.[cell] ?? []), ...crossed]);
    const inOrder = [...digits].sort((a, b) => a - b);
    return [
      ...inOrder.map((digit) => ({ digit, isStruck: crossed.includes(digit) })),
      ...(corners?.[cell] ?? []).map((digit) => ({ digit, isCorner: true })),
    ];
  };
  const styles = survey.digits.map<CellStyle>((digit, cell) => ({
    digit,
    isGiven: digit > 0 && (isDraft === true || Boolean(layout.givens[cell])),
    marks: digit ? [] : marksIn(cell),
    colours: (colours?.[cell] ?? []).flatMap((number) => COLOURS[number - 1] ?? []),
    flags: [],
  }));
  const change = (cell: Cell, how: Partial<CellStyle>): void =>
    void Object.assign(styles[cell] ?? {}, how);
  const givePart = ({ cell, digit }: Candidate, part: Part): void => {
    const style = styles[cell];
    const mark = style?.marks.find((mark) => mark.digit === digit && !mark.isCorner);
    if (style?.digit === digit) style.part = part;
    else if (mark) mark.part = part;
    else if (part === "restored") style?.marks.push({ digit, part });
  };
  for (const [flag, cells] of Object.entries(flags)) {
    for (const cell of cells) styles[cell]?.flags.push(flag as Flag);
  }
  for (const candidate of restored) givePart(candidate, "restored");
  if (!step) return styles;

  const { houses, cells, candidates } = step.highlights;
  // Where houses cross, the one that the pattern is made of shows.
  for (const { cells, role } of houses.toReversed()) {
    for (const cell of cells) change(cell, { tint: `house-${role}` });
  }
  for (const { cell, role } of cells) change(cell, { tint: `cell-${role}` });
  for (const candidate of candidates.toReversed()) givePart(candidate, candidate.role);
  for (const candidate of step.eliminations) givePart(candidate, "removed");
  for (const candidate of step.placements) {
    // A chain's links need the cell's candidates to end at.
    if (needsMarks(step)) givePart(candidate, "placed");
    else change(candidate.cell, { digit: candidate.digit, part: "placed", marks: [] });
  }
  return styles;
}

/** The style that gives each of some colours a slice of a cell. */
export function wash(colours: string[]): string | undefined {
  if (colours.length === 0) return undefined;
  const turn = (slices: number): string => `${slices / colours.length}turn`;
  const slices = colours.map((name, at) => `var(--${name}-colour) ${turn(at)} ${turn(at + 1)}`);
  return `background:conic-gradient(from 30deg,${slices.join()})`;
}

const SPOKEN: Record<Part | Flag, string> = {
  main: "in the pattern",
  counter: "on the other side of the pattern",
  special: "special in the pattern",
  placed: "to be placed",
  removed: "to be removed",
  restored: "wrongly struck out",
  conflict: "in conflict",
  wrong: "wrong",
  look: "look here",
  ambiguous: "ambiguous",
  unmatched: "needs a clue for the symmetry",
  doubtful: "doubtful",
};

export function describe(style: CellStyle, symbols: string[]): string {
  const say = ({ digit, part }: Mark): string =>
    `${symbols[digit - 1] ?? ""}${part ? ` ${SPOKEN[part]}` : ""}`;
  const list = (label: string, marks: Mark[]): string[] =>
    marks.length > 0 ? [`${label} ${marks.map(({ digit }) => say({ digit })).join(", ")}`] : [];
  const noted = style.marks.filter(({ isStruck, isCorner }) => !isStruck && !isCorner);
  const corners = style.marks.filter(({ isCorner }) => isCorner);
  const struck = style.marks.filter(({ isStruck }) => isStruck);
  const parts = style.marks.filter(({ part }) => part).map(say);
  const marks = [list("notes", noted), list("not", struck), list("corner", corners), parts];
  const blank = style.marks.length > 0 ? marks.flat().join("; ") : "empty";
  const content = style.digit ? `${style.isGiven ? "given " : ""}${say(style)}` : blank;
  return [content, ...style.colours, ...style.flags.map((flag) => SPOKEN[flag])].join(", ");
}
