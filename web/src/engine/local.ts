// The engine on the main thread, for the calls that search nothing: a move, a layout, a link. A move
// is thus made and stored in the event that asked for it, and no reload can come between. It is the
// small module, and the only one that the first board waits for.

import { BoardEngine } from "clewdoku";

let engine: BoardEngine | undefined;

export async function loadLocal(): Promise<void> {
  engine = await BoardEngine.load();
}

export function local(): BoardEngine {
  if (!engine) throw new Error("the engine is not loaded yet");
  return engine;
}
