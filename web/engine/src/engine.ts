import { compile } from "#compile";
import { BoardEngine, game, MOST_ITEMS } from "./board.js";
import { ClewdokuError } from "./error.js";
import { Mailbox } from "./mailbox.js";
import type * as T from "./types.js";

/** Fetches the engine. The result can be posted to workers, which then share its machine code. */
export function compileEngine(): Promise<T.Compiled> {
  return compile(new URL("./engine.wasm", import.meta.url));
}

/** Every call runs to its end on the caller's thread, and throws a `ClewdokuError` if it fails. */
export class Engine extends BoardEngine {
  #mailbox: Mailbox;

  private constructor(mailbox: Mailbox) {
    super(mailbox);
    this.#mailbox = mailbox;
  }

  /** An engine of its own, from the module of `compileEngine` or a new one. */
  static override async load(module?: T.Compiled): Promise<Engine> {
    return new Engine(await Mailbox.open(module ?? (await compileEngine())));
  }

  /** The levels, variants, formats, engines, techniques and kinds of rule. */
  catalogue(): T.Catalogue {
    return this.#ask("catalogue") as T.Catalogue;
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

  /**
   * The path from a position: the easiest step each time, or if `brief`, as few as are found. A
   * `draft` may have several solutions, and then gets the steps that hold in all of them.
   */
  explain(input: T.Input, options: T.Bounds & { brief?: boolean; draft?: boolean } = {}): T.Path {
    const { brief = false, draft = false } = options;
    return this.#ask({ explain: [call(input, options), { brief, draft }] }) as T.Path;
  }

  /** Which of some claims, such as `"r1c2=5 r3c4<>7"`, are true, and by what technique. */
  judge(
    input: T.Input,
    claims: string | string[],
    options: T.Bounds & { techniques?: T.Technique[] } = {},
  ): T.Judgement {
    const { techniques } = options;
    return this.#ask({ judge: [call(input, options), { claims, techniques }] }) as T.Judgement;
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

  /**
   * The best single changes that bring a draft nearer to being valid, or to a level. Ten by default.
   * They keep `symmetry`, or else the draft's own.
   */
  suggest(
    input: T.Input,
    options: T.Bounds & { level?: T.Level; limit?: number; symmetry?: string } = {},
  ): T.Suggestion[] {
    const { level, symmetry } = options;
    const wish = { level, symmetry, limit: Math.min(options.limit ?? 10, MOST_ITEMS) };
    return this.#ask({ suggest: [call(input, options), wish] }) as T.Suggestion[];
  }

  /** A valid puzzle without the clues that it does not need. It keeps `symmetry`, if given. */
  minimize(input: T.Input, options: T.Bounds & { symmetry?: string } = {}): string {
    const { symmetry } = options;
    return this.#ask({ minimize: [call(input, options), { symmetry }] }) as string;
  }

  /** A game as an SVG file, with the sentences of its rules. */
  picture(input: T.Input, options: { title?: string; caption?: string } = {}): string {
    const { title, caption } = options;
    return this.#ask({ picture: [game(input), { title, caption }] }) as string;
  }

  #ask(request: unknown): unknown {
    return this.#mailbox.ask(request);
  }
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
