// Where the marks of a cell go, in units of one cell.

import type { Digit, Layout } from "clewdoku";
import type { Mark } from "./paint";
import { UNIT } from "./rules";

export type Point = [x: number, y: number];

/**
 * Each digit has its own place, or notes run across the centre. In a cell that is too small for
 * either, the first few marks are packed into places that are large enough to read.
 */
export type Arrangement = "places" | "centre" | "packed";

export interface PlacedMark extends Mark {
  at: Point;
}

const PACKED_ROWS = 2;
/** Thirds of the way across and down: the corners first, and then the sides. */
// prettier-ignore
const EDGE: Point[] = [
  [0, 0], [2, 0], [0, 2], [2, 2], [1, 0], [1, 2], [0, 1], [2, 1],
  [0.5, 0], [1.5, 0], [0.5, 2], [1.5, 2], [0, 0.5], [2, 0.5], [0, 1.5], [2, 1.5],
];
/** A cell is as tall as so many lines of centred notes. */
const LINE_ROOM = 3.5;

/** The marks in a cell are in this many columns. */
export function markColumns(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

/** Whether digits are written as numbers of two figures, which must be kept apart. */
export function hasWideSymbols({ symbols }: Layout): boolean {
  return symbols.some((symbol) => symbol.length > 1);
}

function packedColumns(layout: Layout): number {
  return hasWideSymbols(layout) ? 2 : 3;
}

/** The left, top, right and bottom of the part of a cell that marks may take. */
export function markPad({ drawing }: Layout): [number, number, number, number] {
  const [left, top, right, bottom] = drawing.pad ?? [50, 50, 950, 950];
  return [left / UNIT, top / UNIT, right / UNIT, bottom / UNIT];
}

/** The middle of one square, when the room for marks is cut into columns and rows. */
function square([column, row]: Point, [columns, rows]: Point, layout: Layout): Point {
  const [left, top, right, bottom] = markPad(layout);
  return [
    left + ((column + 0.5) / columns) * (right - left),
    top + ((row + 0.5) / rows) * (bottom - top),
  ];
}

function inRows(index: number, columns: number): Point {
  return [index % columns, Math.floor(index / columns)];
}

/** The middle of a digit's own place. */
export function markPlace(digit: Digit, layout: Layout): Point {
  const columns = markColumns(layout.size);
  return square(inRows(digit - 1, columns), [columns, Math.ceil(layout.size / columns)], layout);
}

function centred(index: number, count: number, layout: Layout): Point {
  const room = markColumns(layout.size) * (hasWideSymbols(layout) ? 0.8 : 1.7);
  const lines = count > room ? 2 : 1;
  const length = Math.ceil(count / lines);
  const [column, line] = inRows(index, length);
  const columns = Math.max(length, room);
  const indent = (columns - Math.min(length, count - line * length)) / 2;
  return square([indent + column, line + (LINE_ROOM - lines) / 2], [columns, LINE_ROOM], layout);
}

/** Where the sign goes that a packed cell has more marks than it shows. */
export function overflowPlace(layout: Layout): Point {
  const columns = packedColumns(layout);
  return square([columns - 1, PACKED_ROWS - 1], [columns, PACKED_ROWS], layout);
}

function packed(marks: Mark[], layout: Layout): PlacedMark[] {
  const columns = packedColumns(layout);
  const room = columns * PACKED_ROWS;
  const partsFirst = marks.toSorted((a, b) => Number(!a.part) - Number(!b.part));
  const kept = marks.length > room ? partsFirst.slice(0, room - 1) : marks;
  const rows = kept.length > columns ? PACKED_ROWS : 1;
  const indent = Math.max(0, columns - kept.length) / 2;
  return marks
    .filter((mark) => kept.includes(mark))
    .map((mark, index) => {
      const [column, row] = inRows(index, columns);
      return { ...mark, at: square([indent + column, row], [columns, rows], layout) };
    });
}

/** The marks that are drawn. Notes make way for corner marks by going to the centre. */
export function arrange(marks: Mark[], arrangement: Arrangement, layout: Layout): PlacedMark[] {
  if (arrangement === "packed") return packed(marks, layout);
  const corners = marks.filter(({ isCorner }) => isCorner);
  const notes = marks.filter(({ isCorner }) => !isCorner);
  const isCentred = arrangement === "centre" || corners.length > 0;
  return [
    ...corners.map((mark, index) => ({
      ...mark,
      at: square(EDGE[index] ?? [1, 1], [3, 3], layout),
    })),
    ...notes.map((mark, index) => ({
      ...mark,
      at: isCentred ? centred(index, notes.length, layout) : markPlace(mark.digit, layout),
    })),
  ];
}

/** The digit of the mark that is nearest to a point. */
export function nearest(marks: PlacedMark[], [x, y]: Point): Digit | undefined {
  const distance = ({ at }: PlacedMark): number => Math.hypot(at[0] - x, at[1] - y);
  return marks.toSorted((a, b) => distance(a) - distance(b))[0]?.digit;
}
