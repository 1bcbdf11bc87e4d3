// A draft's rules as texts, and the changes to them. None of those touches its clues.

import { rule, type Cell, type Layout, type Rules } from "clewdoku";
import { local } from "../engine/local";
import type { SavedGame } from "../state/saved";

export type Place = [row: number, column: number];

export function placeOf(cell: Cell, size: number): Place {
  return [Math.floor(cell / size), cell % size];
}

export function cellAt([row, column]: Place, size: number): Cell | undefined {
  const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
  return isInside ? row * size + column : undefined;
}

export function ruleText(kind: string, numbers: number[], groups: Cell[][], size: number): string {
  const places = groups.map((cells) => cells.map((cell) => placeOf(cell, size)));
  return rule(kind, ...numbers, ...places);
}

/** Every rule but a jigsaw. */
export function ruleTexts({ rules, constraints }: Layout): string[] {
  return [...rules.variants, ...constraints.map(({ text }) => text)];
}

/** It throws the engine's reason, and changes nothing, if the rules do not fit together. */
function changeRules(saved: SavedGame, how: (layout: Layout) => Rules): void {
  saved.change((draft) => ({ ...draft, puzzle: local().blank(how(local().layout(draft.puzzle))) }));
}

/** Puts some rules in the place of others. */
export function restate(saved: SavedGame, olds: string[], news: string[]): void {
  changeRules(saved, (layout) => {
    const texts = ruleTexts(layout);
    const place = texts.findIndex((text) => olds.includes(text));
    const kept = texts.filter((text) => !olds.includes(text));
    const added = news.filter((text) => !kept.includes(text));
    kept.splice(place < 0 ? kept.length : place, 0, ...added);
    return { ...layout.rules, variants: [], text: kept.join() };
  });
}

/** With no map, the grid has boxes again. */
export function setRegions(saved: SavedGame, regions?: string): void {
  changeRules(saved, ({ rules }) => ({ ...rules, regions }));
}

/** Makes a puzzle's givens and rules the draft's. */
export function adopt(saved: SavedGame, puzzle: string): void {
  const { blank, givens } = local().layout(puzzle);
  saved.change((draft) => ({ ...draft, puzzle: blank, entries: givens }));
}

/** The draft as a puzzle in JSON, with its title and author. */
export function asPuzzle({ game, about: { title, author } }: SavedGame): string {
  const fields = JSON.parse(local().write(local().write(game), "json")) as object;
  return JSON.stringify({ ...fields, title, author });
}
