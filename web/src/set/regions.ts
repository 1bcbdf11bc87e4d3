// Drawing a jigsaw. It is a sketch until every region has the right size, and is a rule from then on.

import type { Cell, KindEntry, Layout } from "clewdoku";
import { useState } from "preact/hooks";
import { UNIT } from "../board/rules";
import { isEqual } from "../state/patch";
import { reasonOf } from "../words";
import { placeOf, setRegions } from "./draft";
import { guideFor } from "./guide";
import type { Desk, SetTool } from "./tool";

/** Each cell's region, from 0. */
export type RegionMap = number[];

/** A sketch keeps so many of its states for Undo. */
const MOST_SKETCHES = 50;

function mapOf({ houses, size }: Layout): RegionMap {
  const regions = houses.filter(({ kind }) => kind === "box" || kind === "region");
  return Array.from({ length: size * size }, (_, cell) =>
    regions.findIndex(({ cells }) => cells.includes(cell)),
  );
}

/** The path of the heavy lines. */
export function wallsOf(map: RegionMap, size: number): string {
  const walls = map.map((region, cell) => {
    const [row, column] = placeOf(cell, size);
    const corner = `M${(column + 1) * UNIT} ${(row + 1) * UNIT}`;
    const right = column + 1 < size && map[cell + 1] !== region ? `${corner}v-${UNIT}` : "";
    return right + (row + 1 < size && map[cell + size] !== region ? `${corner}h-${UNIT}` : "");
  });
  return walls.join("");
}

function wrongSizes(map: RegionMap, { size, symbols }: Layout): string[] {
  return symbols.flatMap((symbol, region) => {
    const cells = map.filter((each) => each === region).length;
    return cells === size ? [] : [`${symbol} has ${cells}`];
  });
}

export function useRegionTool(
  desk: Desk,
  kind?: KindEntry,
): (SetTool & { map: RegionMap }) | undefined {
  const [fault, setFault] = useState<string>();
  if (!kind) return undefined;
  const { saved, layout, selection, select } = desk;
  const fits = (map: RegionMap): boolean =>
    map.length === layout.size ** 2 && map.every((region) => region < layout.size);
  const sketches = (saved.about.sketches ?? []).filter(fits);
  const [stated, map] = [mapOf(layout), sketches.at(-1) ?? mapOf(layout)];
  const keep = (sketches: RegionMap[]): void =>
    saved.describe({ sketches: sketches.length > 0 ? sketches.slice(-MOST_SKETCHES) : undefined });
  const state = (regions?: string): void => {
    try {
      setRegions(saved, regions);
      keep([]);
      setFault(undefined);
    } catch (error) {
      setFault(reasonOf(error));
    }
  };
  const paint = (cells: Cell[], region = 0): void => {
    const next = map.map((old, cell) => (cells.includes(cell) ? region : old));
    select(cells.slice(-1));
    if (isEqual(next, stated)) keep([]);
    else if (wrongSizes(next, layout).length === 0)
      state(next.map((it) => it.toString(36)).join(""));
    else if (!isEqual(next, map)) keep([...sketches, next]);
  };
  const spread = (path: Cell[]): void => paint(path, map[path[0] ?? 0]);
  const wrong = wrongSizes(map, layout);
  return {
    map,
    fault,
    guide:
      wrong.length > 0
        ? `Each region needs ${layout.size} cells: ${wrong.join(", ")}.`
        : `${guideFor(kind)}${layout.rules.regions ? " Erase brings back the boxes." : ""}`,
    type: (digit) => paint(selection, digit - 1),
    // A sketch that is erased stays in its own history.
    erase: () => (isEqual(map, stated) ? state() : keep([...sketches, stated])),
    drag: spread,
    press: () => spread(selection),
    undo: sketches.length > 0 ? () => keep(sketches.slice(0, -1)) : undefined,
  };
}
