// How each cell looks, and what a screen reader says of it.

import type { Candidate, Cell, Digit, Marks, Role } from "clewdoku";
import type { Notation } from "../state/settings";
import type { Scene } from "./scene";

/** The part that a digit plays in a step, or in a mistake. */
export type Part = Role | "placed" | "removed" | "restored";
/** Why a cell stands out, apart from a step. */
export type Flag = "conflict" | "wrong" | "look" | "ambiguous";

export interface Picture {
  scene: Scene;
  marks?: Marks;
  notation?: Notation;
  flags?: Partial<Record<Flag, Cell[]>>;
  /** Digits that were struck out by mistake. */
  restored?: Candidate[];
  /** Whether entries are a setter's clues. */
  isDraft?: boolean;
}

export interface Look {
  digit: Digit;
  isGiven: boolean;
  /** The part of the digit, which may be one that the step is about to place. */
  part?: Part;
  marks: { digit: Digit; part?: Part }[];
  tint?: `house-${Role}` | `cell-${Role}`;
  flags: Flag[];
}

export function paint({ scene, marks, flags = {}, restored = [], isDraft }: Picture): Look[] {
  const { layout, survey, step } = scene;
  const looks = survey.digits.map<Look>((digit, cell) => ({
    digit,
    isGiven: digit > 0 && (isDraft === true || Boolean(layout.givens[cell])),
    marks: digit ? [] : (marks?.[cell] ?? []).map((digit) => ({ digit })),
    flags: [],
  }));
  const change = (cell: Cell, how: Partial<Look>): void =>
    void Object.assign(looks[cell] ?? {}, how);
  const cast = ({ cell, digit }: Candidate, part: Part): void => {
    const look = looks[cell];
    const mark = look?.marks.find((mark) => mark.digit === digit);
    if (look?.digit === digit) look.part = part;
    else if (mark) mark.part = part;
    else if (part === "restored") look?.marks.push({ digit, part });
  };
  for (const [flag, cells] of Object.entries(flags)) {
    for (const cell of cells) looks[cell]?.flags.push(flag as Flag);
  }
  for (const candidate of restored) cast(candidate, "restored");
  if (!step) return looks;

  const { houses, cells, candidates } = step.highlights;
  // Where houses cross, the one that the pattern is made of shows.
  for (const { cells, role } of houses.toReversed()) {
    for (const cell of cells) change(cell, { tint: `house-${role}` });
  }
  for (const { cell, role } of cells) change(cell, { tint: `cell-${role}` });
  for (const candidate of candidates) cast(candidate, candidate.role);
  for (const candidate of step.eliminations) cast(candidate, "removed");
  for (const candidate of step.placements) {
    // A chain's links need the cell's candidates to end at.
    if (step.level !== "easy") cast(candidate, "placed");
    else change(candidate.cell, { digit: candidate.digit, part: "placed", marks: [] });
  }
  return looks;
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

export function describe(look: Look, symbols: string[], notation: Notation): string {
  const say = ({ digit, part }: Look["marks"][number]): string =>
    `${symbols[digit - 1] ?? ""}${part ? ` ${SPOKEN[part]}` : ""}`;
  const digits = look.marks.map(({ digit }) => say({ digit })).join(", ");
  const parts = look.marks.filter(({ part }) => part).map(say);
  const marks = [`${notation === "negative" ? "not" : "notes"} ${digits}`, ...parts].join("; ");
  const blank = look.marks.length > 0 ? marks : "empty";
  const content = look.digit ? `${look.isGiven ? "given " : ""}${say(look)}` : blank;
  return [content, ...look.flags.map((flag) => SPOKEN[flag])].join(", ");
}
