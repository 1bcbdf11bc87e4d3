// Each call has a worker to itself, so a long one holds up no other, and can be cancelled by
// ending its worker. They all share one compiled module, which makes a new one cheap.

import { ClewdokuError, compileEngine, type Engine, type Printer, type Scan } from "clewdoku";
import type { Reply, Request, Target } from "./worker";

/** The same methods, answering later. */
export type Remote<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : never;
};

/** Most cancelled calls end by themselves within this, and their worker can be kept. */
const GRACE_MS = 200;
const MOST_IDLE = 4;

const idle: Worker[] = [];
let compiling: Promise<WebAssembly.Module> | undefined;

/** The whole engine is fetched when it is first wanted, and again if that failed. */
function compiled(): Promise<WebAssembly.Module> {
  return (compiling ??= compileEngine().catch((error: unknown) => {
    compiling = undefined;
    throw error;
  }));
}

function post(worker: Worker, request: Request): void {
  worker.postMessage(request);
}

function startWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
  post(worker, module);
  return worker;
}

function ask(worker: Worker, request: Request, signal?: AbortSignal): Promise<Reply> {
  const listening = new AbortController();
  const until = { signal: listening.signal };
  let grace: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve, reject) => {
    const end = (isReusable: boolean): void => {
      clearTimeout(grace);
      listening.abort();
      if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    };
    const onReply = ({ data }: MessageEvent<Reply>): void => {
      end(true);
      resolve(data);
    };
    const onError = (): void => {
      end(false);
      reject(new Error("the engine could not be started"));
    };
    const onAbort = (): void => {
      grace = setTimeout(() => end(false), GRACE_MS);
      reject(new DOMException("cancelled", "AbortError"));
    };
    worker.addEventListener("message", onReply, until);
    worker.addEventListener("error", onError, until);
    signal?.addEventListener("abort", onAbort, until);
    post(worker, request);
  });
}

async function call(request: Request, signal?: AbortSignal): Promise<unknown> {
  const module = await compiled();
  signal?.throwIfAborted();
  const replying = ask(idle.pop() ?? startWorker(module), request, signal);
  // The next call should not have to wait for a worker to start.
  if (idle.length === 0) idle.push(startWorker(module));
  const reply = await replying;
  if ("error" in reply) throw new ClewdokuError(reply.error, reply.code);
  return reply.value;
}

function proxy(target: Target, signal?: AbortSignal): unknown {
  const get =
    (_: unknown, method: string) =>
    (...args: unknown[]) =>
      call({ target, method, args }, signal);
  return new Proxy({}, { get });
}

/** Fetches the engine and starts a worker, ahead of the first call. */
export async function warmUp(): Promise<void> {
  idle.push(startWorker(await compiled()));
}

/** The engine, with calls that `signal` cancels. */
export function remote(signal?: AbortSignal): Remote<Engine> {
  return proxy("engine", signal) as Remote<Engine>;
}

/** The printer, which is not loaded until it is called. */
export function remotePrinter(signal?: AbortSignal): Remote<Printer> {
  return proxy("printer", signal) as Remote<Printer>;
}

export function remoteUnpack(input: Blob | string): Promise<Uint8Array> {
  return call({ target: "files", method: "unpack", args: [input] }) as Promise<Uint8Array>;
}

/** The scanner is not loaded until this is called. */
export function remoteScan(file: Blob, size: number[], signal?: AbortSignal): Promise<Scan> {
  return call({ target: "files", method: "scan", args: [file, ...size] }, signal) as Promise<Scan>;
}
