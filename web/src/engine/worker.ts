// Answers one call at a time. The first message brings the compiled engine.

import { ClewdokuError, Engine, Printer, type ErrorCode } from "clewdoku";
import { scan } from "./scan";
import { unpack } from "./unpack";

export type Target = keyof typeof TARGETS;
export type Request = WebAssembly.Module | Call;
export type Reply = { value: unknown } | { error: string; code?: ErrorCode };

interface Call {
  target: Target;
  method: string;
  args: unknown[];
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

let engine: Promise<Engine>;

const TARGETS = {
  engine: () => engine,
  printer: () => Printer.load(),
  files: () => ({ unpack, scan }),
};

async function answer({ target, method, args }: Call): Promise<Reply> {
  try {
    const loaded: unknown = await TARGETS[target]();
    return { value: await (loaded as Methods)[method]?.(...args) };
  } catch (error) {
    if (error instanceof ClewdokuError) return { error: error.message, code: error.code };
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("method" in data) postMessage(await answer(data));
  else engine = Engine.load(data);
};
