import type { Game, Layout, Step, Survey } from "clewdoku";
import { local } from "../engine/local";

/** What the engine says of a game, and a step to draw on it. */
export interface Scene {
  layout: Layout;
  survey: Survey;
  step?: Step;
}

let last: { puzzle: string; layout: Layout } | undefined;

export function sceneOf(game: Game, step?: Step): Scene {
  const { puzzle } = game;
  if (last?.puzzle !== puzzle) last = { puzzle, layout: local().layout(puzzle) };
  return { layout: last.layout, survey: local().survey(game), step };
}
