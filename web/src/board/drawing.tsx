// What is drawn over the cells, in units of one cell.

import type { Candidate, Cell, Digit, Layout, Link } from "clewdoku";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

type Point = [x: number, y: number];

function corner(cell: Cell, size: number): Point {
  return [cell % size, Math.floor(cell / size)];
}

/** The marks in a cell are in this many columns. */
export function markColumns(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

/** The middle of a digit's place within a cell. */
export function markPlace(digit: Digit, size: number): Point {
  const MARGIN = 0.05;
  const columns = markColumns(size);
  const spread = (index: number, count: number): number =>
    MARGIN + ((index + 0.5) / count) * (1 - 2 * MARGIN);
  const [column, row] = corner(digit - 1, columns);
  return [spread(column, columns), spread(row, Math.ceil(size / columns))];
}

function outline(cells: Cell[], size: number): string {
  const inside = new Set(cells);
  const edges = (cell: Cell): string[] => {
    const [x, y] = corner(cell, size);
    return [
      x > 0 && !inside.has(cell - 1) ? `M${x} ${y}v1` : "",
      y > 0 && !inside.has(cell - size) ? `M${x} ${y}h1` : "",
    ];
  };
  return cells.flatMap(edges).join("");
}

function paths({ size, houses }: Layout): Record<string, string> {
  const each = (kinds: string[], draw: (cells: Cell[]) => string): string =>
    houses.flatMap(({ kind, cells }) => (kinds.includes(kind) ? [draw(cells)] : [])).join("");
  const square = (cell: Cell): string => `M${corner(cell, size).join(" ")}h1v1h-1z`;
  const inner = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return {
    windows: each(["window"], (cells) => cells.map(square).join("")),
    diagonals: each(["diagonal"], ([top]) =>
      top ? `M${size} 0L0 ${size}` : `M0 0L${size} ${size}`,
    ),
    thin: inner.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join(""),
    thick: each(["box", "region"], (cells) => outline(cells, size)),
  };
}

export function Lines({ layout }: { layout: Layout }): JSX.Element {
  const drawn = useMemo(() => Object.entries(paths(layout)), [layout]);
  return (
    <svg class="lines" viewBox={`0 0 ${layout.size} ${layout.size}`} aria-hidden="true">
      {drawn.map(([name, path]) => (
        <path key={name} class={name} d={path} />
      ))}
    </svg>
  );
}

function place({ cell, digit }: Candidate, size: number): Point {
  const [[left, top], [x, y]] = [corner(cell, size), markPlace(digit, size)];
  return [left + x, top + y];
}

/** A gentle arc between the nearest of two groups, so that it does not run along a row of marks. */
function arc({ from, to }: Link, size: number): string {
  const distance = ([a, b]: [Point, Point]): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
  const pairs = from.flatMap((a) =>
    to.map((b): [Point, Point] => [place(a, size), place(b, size)]),
  );
  const nearest = pairs.sort((a, b) => distance(a) - distance(b))[0];
  const clearance = 0.5 / markColumns(size);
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

export function Links({ links, size }: { links: Link[]; size: number }): JSX.Element {
  return (
    <svg class="links" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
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
        <path key={index} class={link.isStrong ? "strong" : "weak"} d={arc(link, size)} />
      ))}
    </svg>
  );
}
