// How each cell looks, and what a screen reader says of it.

import type { Candidate, Cell, Digit, Marks, Role, Step } from "clewdoku";
import type { Notation } from "../state/settings";
import type { Scene } from "./scene";

/** The part that a digit plays in a step, or in a mistake. */
export type Part = Role | "placed" | "removed" | "restored";
/** Why a cell stands out, apart from a step. */
export type Flag = "conflict" | "wrong" | "look" | "ambiguous";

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
  notation?: Notation;
  flags?: Partial<Record<Flag, Cell[]>>;
  /** Digits that were struck out by mistake. */
  restored?: Candidate[];
  /** Whether entries are a setter's clues. */
  isDraft?: boolean;
}

export interface CellStyle {
  digit: Digit;
  isGiven: boolean;
  /** The part of the digit, which may be one that the step is about to place. */
  part?: Part;
  marks: { digit: Digit; isStruck?: boolean; part?: Part }[];
  tint?: `house-${Role}` | `cell-${Role}`;
  flags: Flag[];
}

export function paint(picture: Picture): CellStyle[] {
  const { scene, marks, struck, flags = {}, restored = [], isDraft } = picture;
  const { layout, survey, step } = scene;
  const marksIn = (cell: Cell): CellStyle["marks"] => {
    const crossed = struck?.[cell] ?? [];
    const digits = new Set([...(marks?.[cell] ?? []), ...crossed]);
    return [...digits].map((digit) => ({ digit, isStruck: crossed.includes(digit) }));
  };
  const styles = survey.digits.map<CellStyle>((digit, cell) => ({
    digit,
    isGiven: digit > 0 && (isDraft === true || Boolean(layout.givens[cell])),
    marks: digit ? [] : marksIn(cell),
    flags: [],
  }));
  const change = (cell: Cell, how: Partial<CellStyle>): void =>
    void Object.assign(styles[cell] ?? {}, how);
  const givePart = ({ cell, digit }: Candidate, part: Part): void => {
    const style = styles[cell];
    const mark = style?.marks.find((mark) => mark.digit === digit);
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
  for (const candidate of candidates) givePart(candidate, candidate.role);
  for (const candidate of step.eliminations) givePart(candidate, "removed");
  for (const candidate of step.placements) {
    // A chain's links need the cell's candidates to end at.
    if (needsMarks(step)) givePart(candidate, "placed");
    else change(candidate.cell, { digit: candidate.digit, part: "placed", marks: [] });
  }
  return styles;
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
};

export function describe(style: CellStyle, symbols: string[]): string {
  const say = ({ digit, part }: CellStyle["marks"][number]): string =>
    `${symbols[digit - 1] ?? ""}${part ? ` ${SPOKEN[part]}` : ""}`;
  const list = (label: string, marks: CellStyle["marks"]): string[] =>
    marks.length > 0 ? [`${label} ${marks.map(({ digit }) => say({ digit })).join(", ")}`] : [];
  const noted = style.marks.filter(({ isStruck }) => !isStruck);
  const struck = style.marks.filter(({ isStruck }) => isStruck);
  const parts = style.marks.filter(({ part }) => part).map(say);
  const marks = [...list("notes", noted), ...list("not", struck), ...parts].join("; ");
  const blank = style.marks.length > 0 ? marks : "empty";
  const content = style.digit ? `${style.isGiven ? "given " : ""}${say(style)}` : blank;
  return [content, ...style.flags.map((flag) => SPOKEN[flag])].join(", ");
}
