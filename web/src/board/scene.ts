import type { Engine, Layout, Step, Survey } from "clewdoku";
import { useAnswer } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { gameOf, type Sheet } from "../state/sheet";

/** A sheet with what the engine says of it, and a step to draw on it. The parts always agree. */
export interface Scene {
  sheet: Sheet;
  layout: Layout;
  survey: Survey;
  step?: Step;
}

let last: { puzzle: string; layout: Layout } | undefined;

export async function layoutOf(engine: Remote<Engine>, puzzle: string): Promise<Layout> {
  if (last?.puzzle !== puzzle) last = { puzzle, layout: await engine.layout(puzzle) };
  return last.layout;
}

export async function sceneOf(engine: Remote<Engine>, sheet: Sheet, step?: Step): Promise<Scene> {
  const layout = await layoutOf(engine, sheet.puzzle);
  return { sheet, layout, survey: await engine.survey(gameOf(sheet)), step };
}

/** The scene of a sheet, or for a moment, that of the sheet before. */
export function useScene(sheet: Sheet): Scene | undefined {
  return useAnswer((engine) => sceneOf(engine, sheet), [sheet]).value;
}
