import { compile } from "#compile";
import { Mailbox } from "./mailbox.js";
import type { BookCover, BookDesign, Compiled } from "./types.js";

/** Makes PDF files. It is a module of its own, since it carries fonts. */
export class Printer {
  #mailbox: Mailbox;

  private constructor(mailbox: Mailbox) {
    this.#mailbox = mailbox;
  }

  static async load(module?: Compiled): Promise<Printer> {
    module ??= await compile(new URL("./printer.wasm", import.meta.url));
    return new Printer(await Mailbox.open(module));
  }

  /** A book of valid puzzles in order of difficulty, then any sections, with an answer key. */
  book(puzzles: string[], design: BookDesign = {}): Uint8Array<ArrayBuffer> {
    return this.#mailbox.send([puzzles, design, null]);
  }

  /** The cover of that book, as a file of its own, with a spine that fits its pages. */
  cover(
    puzzles: string[],
    design: BookDesign = {},
    cover: BookCover = {},
  ): Uint8Array<ArrayBuffer> {
    return this.#mailbox.send([puzzles, design, cover]);
  }
}
