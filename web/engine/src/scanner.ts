import { compile } from "#compile";
import { ClewdokuError } from "./error.js";
import { Mailbox } from "./mailbox.js";
import type { Cell, Compiled, Grid, Rules } from "./types.js";

/** Rows of red, green, blue and opacity, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** The puzzle in a picture. */
export interface Scan {
  /** Its size and boxes. */
  rules: Rules;
  /** The print. It may not be a valid puzzle: `Engine.solve` tells. */
  givens: Grid;
  /** A player's digits, right or wrong. */
  entries: Grid;
  /** The cells that could be read otherwise. */
  doubts: Cell[];
  /** Whether the picture has another grid that is about as large. */
  hasRival: boolean;
  /** The grid alone, upright and with square cells. A quarter of a cell shows on each side. */
  straightened: Pixels;
}

type Reply = Omit<Scan, "rules" | "straightened"> & { box: string; side: number };

/** Reads photographs and screenshots. It is a module of its own, since it carries a model of digits. */
export class Scanner {
  #mailbox: Mailbox;

  private constructor(mailbox: Mailbox) {
    this.#mailbox = mailbox;
  }

  static async load(module?: Compiled): Promise<Scanner> {
    module ??= await compile(new URL("./scanner.wasm", import.meta.url));
    return new Scanner(await Mailbox.open(module));
  }

  /** Throws if a picture has too many pixels. Ask before decoding it. */
  checkSize(width: number, height: number): void {
    this.#mailbox.send({ checkSize: [width, height] });
  }

  /** The largest grid in a picture. It throws, with the cause, if there is none that it can read. */
  read({ width, height, data }: Pixels): Scan {
    this.checkSize(width, height);
    if (data.length !== 4 * width * height) {
      throw new ClewdokuError(`need 4 bytes for each of ${width}x${height} pixels`, "bad-input");
    }
    const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
    const reply = this.#mailbox.send({ read: { width } }, pixels);
    const end = reply.indexOf("\n".charCodeAt(0));
    const line = new TextDecoder().decode(reply.subarray(0, end));
    const { box, side, ...seen } = JSON.parse(line) as Reply;
    const straightened = { width: side, height: side, data: reply.slice(end + 1) };
    return { rules: { box }, ...seen, straightened };
  }
}
