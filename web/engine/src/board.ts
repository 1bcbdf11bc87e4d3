import { compile } from "#compile";
import { ClewdokuError } from "./error.js";
import { Mailbox } from "./mailbox.js";
import type * as T from "./types.js";

/** What a limit of `Infinity` means for a list. */
export const MOST_ITEMS = 2 ** 32 - 1;

/** The calls of an `Engine` that show a game and make moves. Alone they are a far smaller download. */
export class BoardEngine {
  #mailbox: Mailbox;

  protected constructor(mailbox: Mailbox) {
    this.#mailbox = mailbox;
  }

  /** An engine from the small module, or from the one that is given. */
  static async load(module?: T.Compiled): Promise<BoardEngine> {
    module ??= await compile(new URL("./board.wasm", import.meta.url));
    return new BoardEngine(await Mailbox.open(module));
  }

  /** The first records of a text or a file in any format, 1,000 by default, after any to `skip`. */
  read(
    input: string | Uint8Array | ArrayBuffer,
    options: { limit?: number; skip?: number } = {},
  ): T.Reading {
    const limit = Math.min(options.limit ?? 1000, MOST_ITEMS);
    const skip = Math.min(options.skip ?? 0, MOST_ITEMS);
    return this.#ask({ read: { skip, limit } }, utf8(bytes(input))) as T.Reading;
  }

  /**
   * A game in one of the catalogue's formats. In a line, entries become givens. It throws if the
   * format cannot hold the rules.
   */
  write(input: T.Input, format = "line"): string {
    return this.#ask({ write: { game: game(input), format } }) as string;
  }

  /** What `write` would leave out of a game, such as `"the candidates"`, or null if nothing. */
  dropped(input: T.Input, format: string): string | null {
    return this.#ask({ dropped: { game: game(input), format } }) as string | null;
  }

  /** A game after some moves. */
  play(input: T.Input, moves: T.Move[]): Required<T.Game> {
    return this.#ask({ play: { game: game(input), moves } }) as Required<T.Game>;
  }

  /** A link that opens a game, with all its marks, in the web page at `address`. */
  link(input: T.Input, address: string): string {
    return this.#ask({ link: { game: game(input), address } }) as string;
  }

  /** A puzzle with no givens. */
  blank(rules: T.Rules = {}): string {
    return this.#ask({ blank: rules }) as string;
  }

  /** A puzzle's givens, symbols, houses and peers. */
  layout(input: T.Input): T.Layout {
    return this.#ask({ layout: game(input) }) as T.Layout;
  }

  /** A game's candidates and conflicts. */
  survey(input: T.Input): T.Survey {
    return this.#ask({ survey: game(input) }) as T.Survey;
  }

  /** For each cell, itself and its images under one of the catalogue's `symmetries`. */
  orbits(input: T.Input, symmetry: string): T.Cell[][] {
    return this.#ask({ orbits: { game: game(input), symmetry } }) as T.Cell[][];
  }

  #ask(request: unknown, attachment?: Uint8Array): unknown {
    return this.#mailbox.ask({ board: request }, attachment);
  }
}

export function game(input: T.Input): T.Game {
  if (Array.isArray(input)) return { puzzle: JSON.stringify(input) };
  return typeof input === "string" ? { puzzle: input } : input;
}

function bytes(input: unknown): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new ClewdokuError("a bad argument: need a string, a Uint8Array or an ArrayBuffer");
}

/** The engine leaves UTF-16 to the browser. Its first character is its mark, or has a zero byte. */
function utf8(input: Uint8Array): Uint8Array {
  const [first, second] = input;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && Boolean(second));
  if (!isLittle && !isBig) return input;
  return bytes(new TextDecoder(isBig ? "utf-16be" : "utf-16le").decode(input));
}
