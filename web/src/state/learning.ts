// The practice positions that the learner has been through.

import type { Technique } from "clewdoku";
import { Stored, type Fields } from "./stored";

/** Whether the learner found the step, or asked to be shown it. */
export type Outcome = "found" | "shown";

/** By technique, and then by the index of a position. */
type Learning = Record<Outcome, Partial<Record<Technique, number[]>>>;

function parse(fields: Fields): Learning | undefined {
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.every(Number.isSafeInteger);
  const isTable = (table: unknown): table is Learning[Outcome] =>
    table instanceof Object && Object.values(table).every(isList);
  const { found, shown } = fields;
  return isTable(found) && isTable(shown) ? { found, shown } : undefined;
}

const stored = new Stored("clewdoku.learning", {
  version: 1,
  name: "The record of your practice",
  parse,
});
addEventListener("storage", ({ key }) => key === stored.key && stored.refresh());

export function positionsWith(outcome: Outcome, technique: Technique): number[] {
  return stored.value?.[outcome][technique] ?? [];
}

export function record(outcome: Outcome, technique: Technique, position: number): void {
  stored.refresh();
  const [all, known] = [
    stored.value ?? { found: {}, shown: {} },
    positionsWith(outcome, technique),
  ];
  if (known.includes(position)) return;
  stored.save({ ...all, [outcome]: { ...all[outcome], [technique]: [...known, position] } });
}

/** The next position after `from`: one that is new, or else one that was only shown, or else any. */
export function nextPosition(technique: Technique, count: number, from = -1): number {
  const others = Array.from({ length: count }, (_, at) => (from + 1 + at) % count);
  const unfound = others.filter(
    (at) => at !== from && !positionsWith("found", technique).includes(at),
  );
  const fresh = unfound.find((at) => !positionsWith("shown", technique).includes(at));
  return fresh ?? unfound[0] ?? (from + 1) % count;
}
