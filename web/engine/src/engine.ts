import { compile } from "#compile";
import { ClewdokuError } from "./error.js";
import { Mailbox } from "./mailbox.js";
import type * as T from "./types.js";

/** What a limit of `Infinity` means for a list. */
const MOST_ITEMS = 2 ** 32 - 1;

/** Fetches the engine. The result can be posted to workers, which then share its machine code. */
export function compileEngine(): Promise<T.Compiled> {
  return compile(new URL("./engine.wasm", import.meta.url));
}

/** Every call runs to its end on the caller's thread, and throws a `ClewdokuError` if it fails. */
export class Engine {
  #mailbox: Mailbox;

  private constructor(mailbox: Mailbox) {
    this.#mailbox = mailbox;
  }

  /** An engine of its own, from the module of `compileEngine` or a new one. */
  static async load(module?: T.Compiled): Promise<Engine> {
    return new Engine(await Mailbox.open(module ?? (await compileEngine())));
  }

  /** The levels, variants, formats, engines and techniques. */
  catalogue(): T.Catalogue {
    return this.#ask("catalogue") as T.Catalogue;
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

  /** A puzzle's only solution, or why it has none or several. */
  solve(input: T.Input, options: T.Search = {}): T.Verdict {
    const { engine } = options;
    return this.#ask({ solve: [call(input, options), { engine }] }) as T.Verdict;
  }

  /** All that `clew check` says of a game. `minimal` also asks which clues are not needed. */
  check(input: T.Input, options: T.Search & { minimal?: boolean } = {}): T.Report {
    const { engine, minimal } = options;
    return this.#ask({ check: [call(input, options), { engine, minimal }] }) as T.Report;
  }

  /** Counts a puzzle's solutions up to a limit, a million by default. */
  count(input: T.Input, options: T.Search & { limit?: number } = {}): T.Count {
    const { engine } = options;
    const limit = Math.min(options.limit ?? 1_000_000, Number.MAX_SAFE_INTEGER);
    return this.#ask({ count: [call(input, options), { engine, limit }] }) as T.Count;
  }

  /** The digits that each cell has in some solution. It throws if there is no solution. */
  trueCandidates(input: T.Input, options: T.Search = {}): T.Marks {
    const { engine } = options;
    return this.#ask({ candidates: [call(input, options), { engine }] }) as T.Marks;
  }

  /**
   * Solves a puzzle with some engines, or with all. With `any` they do not prove a solution the only
   * one. The budget is for each, and by default ten million.
   */
  compare(
    input: T.Input,
    options: T.Bounds & { engines?: T.EngineName[]; any?: boolean } = {},
  ): T.Comparison {
    const { engines, any } = options;
    return this.#ask({ compare: [call(input, options), { engines, any }] }) as T.Comparison;
  }

  /** A player's mistakes, and a step that leads to a digit soon. */
  hint(input: T.Input, bounds: T.Bounds = {}): T.Hint {
    return this.#ask({ hint: call(input, bounds) }) as T.Hint;
  }

  /** The path from a position: the easiest step each time, or if `brief`, as few as are found. */
  explain(input: T.Input, options: T.Bounds & { brief?: boolean } = {}): T.Path {
    const { brief = false } = options;
    return this.#ask({ explain: [call(input, options), { brief }] }) as T.Path;
  }

  /** Each conclusion that is available now, with its simplest evidence. By default of all techniques. */
  steps(input: T.Input, options: T.Bounds & { techniques?: T.Technique[] } = {}): T.Step[] {
    const { techniques } = options;
    return this.#ask({ steps: [call(input, options), { techniques }] }) as T.Step[];
  }

  /** A technique, taught on an example of each of its varieties. */
  lesson(technique: T.Technique): T.Lesson {
    return this.#ask({ lesson: technique }) as T.Lesson;
  }

  /** A position in which a technique is the next step. Each seed gives another. */
  practice(technique: T.Technique, seed: T.Seed): T.Practice {
    return this.#ask({ practice: { technique, seed: seedText(seed) } }) as T.Practice;
  }

  /** A puzzle's level, which is much quicker to find than the rest of its rating. */
  level(input: T.Input, bounds: T.Bounds = {}): T.Level {
    return this.#ask({ level: call(input, bounds) }) as T.Level;
  }

  /** A puzzle's level, grade, score and effort. `values` replace what techniques add to the score. */
  rate(
    input: T.Input,
    options: T.Bounds & { values?: Record<T.Technique, number> } = {},
  ): T.Difficulty {
    const { values } = options;
    return this.#ask({ rate: [call(input, options), { values }] }) as T.Difficulty;
  }

  /** A classic puzzle's ratings on the scale of Sudoku Explainer 1.2.1. */
  rateSe(input: T.Input, bounds: T.Bounds = {}): T.SeRatings {
    return this.#ask({ rateSe: call(input, bounds) }) as T.SeRatings;
  }

  /** A text that a puzzle shares with its isomorphs, and with no other. */
  fingerprint(input: T.Input): string {
    return this.#ask({ fingerprint: game(input) }) as string;
  }

  /** The puzzles that meet every condition. The budget is for each. */
  filter(inputs: T.Input[], options: T.Filter & T.Bounds): T.Selection {
    const { budget, ...filter } = options;
    return this.#ask({ filter: [{ games: inputs.map(game), budget }, filter] }) as T.Selection;
  }

  /** The puzzles in order, by default of their levels. The budget is for each. */
  sort(inputs: T.Input[], options: T.Sort & T.Bounds = {}): T.Selection {
    const { budget, ...sort } = options;
    return this.#ask({ sort: [{ games: inputs.map(game), budget }, sort] }) as T.Selection;
  }

  /** A new puzzle, as a line. It is the one that `clew generate` gives for the same options. */
  generate(order: T.Order): string {
    const { seed, index, budget, ...wish } = order;
    return this.#ask({ generate: [{ seed: seedText(seed), index, budget }, wish] }) as string;
  }

  /** The cells in which a draft's solutions differ. */
  ambiguousCells(input: T.Input, bounds: T.Bounds = {}): T.Cell[] {
    return this.#ask({ ambiguous: call(input, bounds) }) as T.Cell[];
  }

  /** The single changes that bring a draft nearest to being valid, and to a level. Ten by default. */
  suggest(
    input: T.Input,
    options: T.Bounds & { level?: T.Level; limit?: number } = {},
  ): T.Suggestion[] {
    const [level, limit] = [options.level, Math.min(options.limit ?? 10, MOST_ITEMS)];
    return this.#ask({ suggest: [call(input, options), { level, limit }] }) as T.Suggestion[];
  }

  /** A valid puzzle without the clues that it does not need. It keeps `symmetry`, if given. */
  minimize(input: T.Input, options: T.Bounds & { symmetry?: string } = {}): string {
    const { symmetry } = options;
    return this.#ask({ minimize: [call(input, options), { symmetry }] }) as string;
  }

  #ask(request: unknown, attachment?: Uint8Array): unknown {
    return JSON.parse(new TextDecoder().decode(this.#mailbox.send(request, attachment)));
  }
}

function game(input: T.Input): T.Game {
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

/** A large number has been rounded already, and would quietly be another seed. */
function seedText(seed: T.Seed): string {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new ClewdokuError("a seed from 2**53 up must be a bigint or a string");
  }
  return String(seed);
}

function call(input: T.Input, { budget }: T.Bounds): unknown {
  return { game: game(input), budget };
}
