// The links that are drawn between marks, in units of one cell.

import type { Candidate, Layout, Link } from "clewdoku";
import type { JSX } from "preact";
import { markColumns, markPlace, type PlacedMark, type Point } from "./marks";

interface Props {
  links: Link[];
  layout: Layout;
  /** Each cell's marks, as they are drawn. */
  marks: PlacedMark[][];
}

function place({ cell, digit }: Candidate, { layout, marks }: Props): Point {
  const [x, y] = marks[cell]?.find((mark) => mark.digit === digit)?.at ?? markPlace(digit, layout);
  return [(cell % layout.size) + x, Math.floor(cell / layout.size) + y];
}

/** A gentle arc between the nearest of two groups, so that it does not run along a row of marks. */
function arc({ from, to }: Link, props: Props): string {
  const distance = ([a, b]: [Point, Point]): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
  const pairs = from.flatMap((a) =>
    to.map((b): [Point, Point] => [place(a, props), place(b, props)]),
  );
  const nearest = pairs.sort((a, b) => distance(a) - distance(b))[0];
  const clearance = 0.5 / markColumns(props.layout.size);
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

export function Links(props: Props): JSX.Element {
  const { links, layout } = props;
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
        <path key={index} class={link.isStrong ? "strong" : "weak"} d={arc(link, props)} />
      ))}
    </svg>
  );
}
