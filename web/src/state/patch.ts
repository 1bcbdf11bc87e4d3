// The difference between two games. It is small enough that every move can be stored for undo.

import type { Game } from "./game";

/** New values: each for a field of a game, or for one cell of a field. */
export type Patch = [field: string, value: unknown, cell?: number][];

export function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function patchBetween(from: Game, to: Game): Patch {
  return Object.entries(to).flatMap(([field, value]): Patch => {
    const old = from[field as keyof Game];
    if (isEqual(old, value)) return [];
    if (!Array.isArray(old) || !Array.isArray(value) || old.length !== value.length) {
      return [[field, value]];
    }
    return value.flatMap((item, cell): Patch =>
      isEqual(old[cell], item) ? [] : [[field, item, cell]],
    );
  });
}

/** A stored patch may be damaged, so the result has yet to be checked. */
export function patched(game: Game, patch: Patch): unknown {
  const fields = new Map<string, unknown>(Object.entries(structuredClone(game)));
  for (const [field, value, cell] of patch) {
    const list = fields.get(field);
    if (cell === undefined) fields.set(field, value);
    else if (Array.isArray(list) && cell >= 0 && cell < list.length) list[cell] = value;
  }
  return Object.fromEntries(fields);
}

export function isPatch(value: unknown): value is Patch {
  return Array.isArray(value) && value.every(Array.isArray);
}
