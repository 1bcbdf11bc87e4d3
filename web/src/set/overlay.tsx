// What the setter sees on and around the board, besides the puzzle.

import type { Cell, Layout, Placement } from "clewdoku";
import type { JSX } from "preact";
import { cellAt, placeOf, type Place } from "./draft";
import type { Hand } from "./pen";
import { linesFrom } from "./places";
import type { RegionMap } from "./regions";

/** Hues this far apart never come close to each other. */
const GOLDEN_ANGLE = 137.5;

interface Props {
  layout: Layout;
  placement?: Placement;
  hand?: Hand;
  selection: Cell[];
  map?: RegionMap;
  /** The cursor's images under the symmetry. */
  images: Cell[];
}

export function Overlay({ layout, placement, hand, selection, map, images }: Props): JSX.Element {
  const { size, symbols } = layout;
  const at = (cell: Cell, right: number, down: number): [number, number] => {
    const [row, column] = placeOf(cell, size);
    return [column + right, row + down];
  };
  const squares = (cells: Cell[], inset = 0): string => {
    const side = 1 - 2 * inset;
    return cells
      .map((cell) => `M${at(cell, inset, inset).join()}h${side}v${side}h-${side}z`)
      .join("");
  };
  const line = (cells: Cell[]): string => cells.map((cell) => at(cell, 0.5, 0.5).join()).join(" ");
  const isLine = placement === "line" || placement === "side" || placement === "diagonal";
  return (
    <svg class="overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {map?.map((region, cell) => (
        <g key={cell} class="region" style={{ "--hue": region * GOLDEN_ANGLE }}>
          <path d={squares([cell])} />
          <text x={at(cell, 0.92, 0)[0]} y={at(cell, 0, 0.92)[1]}>
            {symbols[region]}
          </text>
        </g>
      ))}
      <path class="images" d={squares(images, 0.03)} />
      {hand && <path class="held" d={squares([...hand.cells, ...(hand.copy ?? [])])} />}
      {isLine && hand && !hand.stated && <polyline points={line(hand.cells)} />}
      {isLine && selection.length > 1 && <polyline points={line(selection)} />}
    </svg>
  );
}

function nameOf([row, column]: Place, size: number): string {
  const [down, across] = [row < 0 ? "Above" : "Below", column < 0 ? "Left" : "Right"];
  if (cellAt([0, column], size) !== undefined) return `${down} column ${column + 1}`;
  if (cellAt([row, 0], size) !== undefined) return `${across} of row ${row + 1}`;
  return `${down} the ${across.toLowerCase()} corner`;
}

interface MarginProps {
  size: number;
  placement: Placement;
  onTap: (place: Place) => void;
}

/** The places outside the grid. The keyboard reaches their lines from the cells on its edge. */
export function Margin({ size, placement, onTap }: MarginProps): JSX.Element {
  const lines = Array.from({ length: size + 2 }, (_, index) => index - 1);
  const places = lines
    .flatMap((row) => lines.map((column): Place => [row, column]))
    .filter((place) => cellAt(place, size) === undefined)
    .filter((place) => linesFrom(place, placement, size).length > 0);
  return (
    <div class="margin">
      {places.map((place) => (
        <button
          key={place.join()}
          type="button"
          tabIndex={-1}
          aria-label={nameOf(place, size)}
          style={{ "--row": place[0], "--column": place[1] }}
          onClick={() => onTap(place)}
        />
      ))}
    </div>
  );
}
