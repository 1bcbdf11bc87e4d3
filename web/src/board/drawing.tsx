// Where marks go, and the links that are drawn between them, in units of one cell.

import type { Candidate, Cell, Digit, Layout, Link } from "clewdoku";
import type { JSX } from "preact";
import { UNIT } from "./rules";

type Point = [x: number, y: number];

function corner(cell: Cell, size: number): Point {
  return [cell % size, Math.floor(cell / size)];
}

/** The marks in a cell are in this many columns. */
export function markColumns(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

/** The left, top, right and bottom of the part of a cell that marks may take. */
export function markPad({ drawing }: Layout): [number, number, number, number] {
  const [left, top, right, bottom] = drawing.pad ?? [50, 50, 950, 950];
  return [left / UNIT, top / UNIT, right / UNIT, bottom / UNIT];
}

/** The middle of a digit's place within a cell. */
export function markPlace(digit: Digit, layout: Layout): Point {
  const [left, top, right, bottom] = markPad(layout);
  const columns = markColumns(layout.size);
  const [column, row] = corner(digit - 1, columns);
  return [
    left + ((column + 0.5) / columns) * (right - left),
    top + ((row + 0.5) / Math.ceil(layout.size / columns)) * (bottom - top),
  ];
}

function place({ cell, digit }: Candidate, layout: Layout): Point {
  const [[left, top], [x, y]] = [corner(cell, layout.size), markPlace(digit, layout)];
  return [left + x, top + y];
}

/** A gentle arc between the nearest of two groups, so that it does not run along a row of marks. */
function arc({ from, to }: Link, layout: Layout): string {
  const distance = ([a, b]: [Point, Point]): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
  const pairs = from.flatMap((a) =>
    to.map((b): [Point, Point] => [place(a, layout), place(b, layout)]),
  );
  const nearest = pairs.sort((a, b) => distance(a) - distance(b))[0];
  const clearance = 0.5 / markColumns(layout.size);
  if (!nearest || distance(nearest) < 2.6 * clearance) return "";
  const [[ax, ay], [bx, by]] = nearest;
  const bow = Math.min(0.2, 0.45 / distance(nearest));
  const control: Point = [(ax + bx) / 2 + (by - ay) * bow, (ay + by) / 2 - (bx - ax) * bow];
  const [start, end] = nearest.map((point) => {
    const share = clearance / distance([point, control]);
    return `${point[0] + (control[0] - point[0]) * share} ${point[1] + (control[1] - point[1]) * share}`;
  });
  return `M${start ?? ""}Q${control.join(" ")} ${end ?? ""}`;
}

export function Links({ links, layout }: { links: Link[]; layout: Layout }): JSX.Element {
  return (
    <svg class="links" viewBox={`0 0 ${layout.size} ${layout.size}`} aria-hidden="true">
      <marker
        id="arrow"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" />
      </marker>
      {links.map((link, index) => (
        <path key={index} class={link.isStrong ? "strong" : "weak"} d={arc(link, layout)} />
      ))}
    </svg>
  );
}
