// Which cells a point or a stroke on the board stands for.

import type { Cell, Placement } from "clewdoku";
import type { Spot } from "../board/selection";
import { cellAt, placeOf, type Place } from "./draft";

type Step = [down: number, right: number];

const STRAIGHT: Step[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const SLANTED: Step[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function moved([row, column]: Place, [down, right]: Step, times = 1): Place {
  return [row + down * times, column + right * times];
}

/** The cell, and its neighbour across the nearest side. */
export function edgeNear({ cell, x, y }: Spot, size: number): Cell[] {
  const toward = ([down, right]: Step): number => down * (y - 0.5) + right * (x - 0.5);
  const sides = STRAIGHT.toSorted((a, b) => toward(b) - toward(a));
  const neighbours = sides.flatMap((step) => cellAt(moved(placeOf(cell, size), step), size) ?? []);
  return [cell, ...neighbours.slice(0, 1)];
}

/** The four cells around the nearest corner that has four. */
export function cornerNear({ cell, x, y }: Spot, size: number): Cell[] {
  const [row, column] = placeOf(cell, size);
  const before = (line: number): number => Math.min(Math.max(Math.round(line) - 1, 0), size - 2);
  const first = before(row + y) * size + before(column + x);
  return [first, first + 1, first + size, first + size + 1];
}

/** The ends of the whole line that goes through a cell. */
function ends(through: Place, step: Step, size: number): Cell[] {
  const places = Array.from({ length: 2 * size }, (_, at) => moved(through, step, at - size));
  const cells = places.flatMap((place) => cellAt(place, size) ?? []);
  return [...cells.slice(0, 1), ...cells.slice(-1)];
}

/** The ends of each line that starts at a place outside the grid, or in a cell on its edge. */
export function linesFrom(place: Place, placement: Placement, size: number): Cell[][] {
  const isInside = (place: Place): boolean => cellAt(place, size) !== undefined;
  const lines = (placement === "side" ? STRAIGHT : SLANTED).flatMap((step) => {
    const first = isInside(place) ? place : moved(place, step);
    return isInside(first) && !isInside(moved(first, step, -1)) ? [ends(first, step, size)] : [];
  });
  return lines.filter((line, at) => lines.findIndex((other) => other[1] === line[1]) === at);
}

/** The ends of the line that a stroke sets out along. */
export function lineAlong(from: Cell, to: Cell, size: number): Cell[] {
  const [start, [row, column]] = [placeOf(from, size), placeOf(to, size)];
  return ends(start, [Math.sign(row - start[0]), Math.sign(column - start[1])], size);
}

/** The same shape with its first cell at `anchor`, if the grid has room for it. */
export function shifted(cells: Cell[], anchor: Cell, size: number): Cell[] | undefined {
  const [from, to] = [placeOf(cells[0] ?? anchor, size), placeOf(anchor, size)];
  const step: Step = [to[0] - from[0], to[1] - from[1]];
  const copy = cells.flatMap((cell) => cellAt(moved(placeOf(cell, size), step), size) ?? []);
  return copy.length === cells.length ? copy : undefined;
}
