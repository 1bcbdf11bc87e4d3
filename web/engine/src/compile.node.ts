import { readFile } from "node:fs/promises";

/** Reads and compiles a module. Node's `fetch` does not take files. */
export async function compile(url: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(url));
}
