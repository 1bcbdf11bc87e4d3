import { ClewdokuError } from "./error.js";
import type { ErrorCode } from "./types.js";

/** The other side of `crates/wasm/src/mailbox.rs`. */
interface Exports {
  memory: WebAssembly.Memory;
  resize(length: number): void;
  address(): number;
  length(): number;
  respond(): number;
}

/** Sends requests to an instance of a module. */
export class Mailbox {
  #module: WebAssembly.Module;
  #exports: Exports;

  private constructor(module: WebAssembly.Module, instance: WebAssembly.Instance) {
    this.#module = module;
    this.#exports = instance.exports as unknown as Exports;
  }

  static async open(module: WebAssembly.Module): Promise<Mailbox> {
    return new Mailbox(module, await WebAssembly.instantiate(module));
  }

  send(request: unknown, attachment: Uint8Array = new Uint8Array()): Uint8Array<ArrayBuffer> {
    const line = new TextEncoder().encode(`${JSON.stringify(request)}\n`);
    let isReply;
    try {
      this.#exports.resize(line.length + attachment.length);
      this.#buffer().set(line);
      this.#buffer().set(attachment, line.length);
      isReply = this.#exports.respond();
    } catch (trap) {
      // An instance that ran out of memory is left in no known state.
      this.#exports = new WebAssembly.Instance(this.#module).exports as unknown as Exports;
      throw trap;
    }
    if (isReply) return this.#buffer().slice();
    const [code, ...words] = new TextDecoder().decode(this.#buffer()).split(" ");
    throw new ClewdokuError(words.join(" "), code as ErrorCode);
  }

  /** Like `send`, for a reply in JSON. */
  ask(request: unknown, attachment?: Uint8Array): unknown {
    return JSON.parse(new TextDecoder().decode(this.send(request, attachment)));
  }

  #buffer(): Uint8Array {
    const wasm = this.#exports;
    return new Uint8Array(wasm.memory.buffer, wasm.address() >>> 0, wasm.length());
  }
}
