// An engine on the main thread, for the calls that search nothing: a move, a layout, a link. A move
// is thus made and stored in the event that asked for it, and no reload can come between.

import { compileEngine, Engine } from "clewdoku";

export const compiled = compileEngine();

let engine: Engine | undefined;

export async function loadLocal(): Promise<void> {
  engine = await Engine.load(await compiled);
}

export function local(): Engine {
  if (!engine) throw new Error("the engine is not loaded yet");
  return engine;
}
