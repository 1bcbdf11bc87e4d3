/** A `WebAssembly.Module`, for which Node's own types have no name. */
export type Compiled = object;

/** A cell's index, from 0, row by row. */
export type Cell = number;
/** From 1 to the size of the grid. */
export type Digit = number;
/** A digit for each cell, or 0 for a blank. */
export type Grid = number[];
/** Some digits for each cell. */
export type Marks = Digit[][];

export type Level = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";
/** One of the catalogue's `variants`, such as `"diagonal"`. */
export type Variant = string;
/** The id of one of the catalogue's `techniques`, such as `"x-wing"`. */
export type Technique = string;

/** A puzzle, and a player's work on it. */
export interface Game {
  /** The puzzle in any format. Progress in the fields below replaces any that it has. */
  puzzle: string;
  entries?: Grid;
  /** The digits that the player has noted as possible. */
  notes?: Marks;
  /** Notes that an entry in a peer has ruled out. They come back when it goes. */
  hidden?: Marks;
  /** The digits that the player has ruled out, whether or not they were noted. */
  struck?: Marks;
  /** Whether every candidate is shown. The notes are then kept, unseen and unused. */
  isFilledIn?: boolean;
  /** Whether a cell that has notes can take no other digit. Otherwise notes rule out nothing. */
  notesAreComplete?: boolean;
}

/** A change to a game. None has any effect on a given, and a filled cell takes no marks. */
export type Move =
  /** Made again, each takes itself back. While notes are filled in, a note is a strike. */
  | (Candidate & { kind: "enter" | "note" | "strike" })
  /** Erases a cell's entry or, if it has none, the marks that the player can see there. */
  | { kind: "erase"; cell: Cell }
  | { kind: "fill-in"; isOn: boolean }
  /** A step's conclusions. On a board with no marks, an elimination fills the notes in. */
  | (Candidate & { kind: "place" | "eliminate" })
  /** Takes back a mistake that a hint found. */
  | Mistake;

/** A game, the text of one in any format, or a puzzle's digits: all together, or row by row. */
export type Input = Game | string | Grid | Digit[][];

export interface Bounds {
  /** The counted work after which a call gives up and throws. The default has no bound. */
  budget?: number;
}

/** The default is the classic 9x9 grid. */
export interface Rules {
  size?: number;
  /** The rows and columns of a box, such as `"2x3"`. */
  box?: string;
  variants?: Variant[];
  /** A jigsaw, with one symbol for each cell. */
  regions?: string;
}

export interface Catalogue {
  levels: Level[];
  variants: Variant[];
  symmetries: string[];
  /** What `write` takes. */
  formats: string[];
  /** Easiest first. */
  techniques: { id: Technique; name: string; level: Level }[];
}

export interface Reading {
  /** Complete pencil marks come as `struck`, with `isFilledIn` and `notesAreComplete`. Partial ones are `notes`. */
  games: Required<Game>[];
  /** Why each of the other records could not be read. */
  errors: string[];
  /** Choices that the reader had to make. */
  warnings: string[];
  /** Whether reading stopped at the limit. */
  hasMore: boolean;
}

export interface House {
  /** As a step's text has it: `"row 3"`. */
  name: string;
  cells: Cell[];
}

/** All that is needed to draw a puzzle. */
export interface Layout {
  size: number;
  rules: Rules & { variants: Variant[] };
  /** The puzzle with all its rules, and no givens. */
  blank: string;
  /** How each digit is written, from 1 up. */
  symbols: string[];
  givens: Grid;
  /** The greatest of the catalogue's `symmetries` that the givens have. */
  symmetry: string;
  /** Whether the puzzle itself rules out candidates. */
  isCandidateGrid: boolean;
  /** The kinds are row, column, box or region, diagonal, window and disjoint group. */
  houses: (House & { kind: string })[];
  /** For each cell, the cells that must differ from it. */
  peers: Cell[][];
  drawing: Drawing;
  /** What the further rules ask of a player. */
  sentences: Sentence[];
}

/** A grid's rules for SVG. Lengths are thousandths of a cell, from the grid's top left corner. */
export interface Drawing {
  /** The room that clues take to the left of the grid, above it, to its right and below it. */
  margins: [number, number, number, number];
  /** The left, top, right and bottom of the part of a cell that is free for marks, unless all is. */
  pad: [number, number, number, number] | null;
  /** The path of the heavy lines. */
  walls: string;
  /** The path of the diagonals that are houses. */
  diagonals: string;
  /** Tints on whole cells. */
  shades: Figure[];
  /** What lies under the grid's lines. */
  under: Figure[];
  /** What lies over them. */
  over: Figure[];
}

/** A path that is filled or stroked, or some text. */
export interface Figure {
  /** Empty for text. */
  path: string;
  /** Empty for a path. */
  text: string;
  /** The middle of the text. */
  at: [number, number];
  /** The size of the text, or the width of a round pen. A path of size 0 is filled. */
  size: number;
  /** The lengths of a dash and of a gap. */
  dashes: [number, number] | null;
  /** paper, ink, white, black, grey, red, orange, yellow, green, teal, blue, violet or pink. */
  colour: string;
  /** So many hundredths of the colour are mixed with the paper. */
  strength: number;
}

/** What one kind of rule asks of a player. */
export interface Sentence {
  /** The rule's name, such as `cage`. */
  kind: string;
  /** Such as `Killer cages`. */
  title: string;
  text: string;
}

/** What can be seen in a game without solving it. */
export interface Survey {
  /** The givens and the entries. */
  digits: Grid;
  /** In each blank, the digits that no peer holds and that are not struck out. */
  candidates: Marks;
  /** The cells that hold the same digit as a peer, or break a rule together. */
  conflicts: Cell[];
  isSolved: boolean;
}

export type Verdict =
  | { status: "valid"; solution: Grid }
  /** The reason speaks of the cells. `rejected`: the solution in the text is wrong. */
  | { status: "multiple" | "none" | "rejected"; reason: string; cells: Cell[] };

export interface Count {
  count: number;
  /** If not, counting stopped at the limit. */
  isExact: boolean;
}

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

/** What a pattern is made of, its other side, and what sets it apart, such as a fin or a pivot. */
export type Role = "main" | "counter" | "special";

/** An inference. A strong link makes `to` true, and a weak one makes it false. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  isStrong: boolean;
}

/** What a picture of a step shows, besides its conclusions. */
export interface Highlights {
  houses: (House & { role: Role })[];
  cells: { cell: Cell; role: Role }[];
  /** Draw only those that the position has, as candidates or as digits. */
  candidates: (Candidate & { role: Role })[];
  links: Link[];
}

export interface Step {
  technique: Technique;
  name: string;
  level: Level;
  /** The reason and the conclusion, in whole sentences. */
  text: string;
  /** A chain, in Eureka notation. */
  eureka: string | null;
  /** The lines of a proof that the text only sums up. */
  proof: string[];
  placements: Candidate[];
  eliminations: Candidate[];
  /** Where to look, without giving the step away. */
  nudge: { text: string; houses: House[] };
  highlights: Highlights;
}

export interface Mistake extends Candidate {
  kind: "wrong-entry" | "wrongly-struck";
}

export interface Hint {
  mistakes: Mistake[];
  /** The mistakes in words. */
  reason: string;
  /** The next step once they are taken back, unless the grid is full or no technique has one. */
  step: Step | null;
}

export interface Path {
  steps: Step[];
  /** Whether the steps fill the grid. */
  isComplete: boolean;
}

export interface Lesson {
  paragraphs: string[];
  /** An example, and the technique's step in it. */
  game: Required<Game>;
  step: Step;
}

export interface Practice {
  game: Required<Game>;
  /** The technique's steps there, simplest first. */
  steps: Step[];
}

export interface Difficulty {
  level: Level;
  /** The sum of the values of the steps. */
  score: number;
  /** A typical solver's time, as a multiple of their time on a typical easy puzzle. */
  effort: number;
  hardest: Technique | null;
  /** How often the path uses each technique. */
  techniques: Record<Technique, number>;
}

/** Sudoku Explainer's ratings: the hardest step, the hardest up to a placement, and the first. */
export interface SeRatings {
  er: number;
  ep: number;
  ed: number;
}

/** A whole number below 2⁶⁴. */
export type Seed = number | bigint | string;

/** The puzzles that are wanted. The default is any minimal classic one. */
export interface Wish {
  rules?: Rules;
  level?: Level;
  /** The least and the most ER, on the scale of Sudoku Explainer. */
  se?: [number, number];
  /** The techniques before this one get stuck, and the path uses it. */
  requires?: Technique;
  /** The least and the most clues. */
  clues?: [number, number];
  /** One of the catalogue's `symmetries`. */
  symmetry?: string;
  /** Clues in just these cells: `x` for a clue and `.` for a blank. */
  pattern?: string;
  /** The version of the generator, which fixes what a seed means. By default 1. */
  generator?: number;
}

export interface Order extends Wish, Bounds {
  seed: Seed;
  /** Which of the seed's puzzles, from 0. Small grids may repeat, which `clew generate` skips. */
  index?: number;
}

export interface Suggestion {
  change: "add" | "drop" | "change";
  /** The clues that are dropped, or else the new ones. */
  changed: Candidate[];
  /** The change, such as `"add 5 in r1c2"`. */
  text: string;
  /** The draft after it. */
  puzzle: string;
  solutions: Count;
  /** Its level, if it is valid. */
  level: Level | null;
}

export interface BookDesign {
  title?: string;
  /** Such as `"a4"`, `"letter"` or `"6x9"`. */
  page?: string;
  /** 1, 2, 4 or 6. */
  perPage?: number;
}
