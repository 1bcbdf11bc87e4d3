// Written by scripts/generate-types from the Rust types. Do not edit.

import type { Range } from "./types.js";

/** The levels, easiest first. */
export type Level = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

/** What puzzles can be ordered by. */
export type SortKey = "clues" | "level" | "grade" | "score" | "se" | "hardest";

/** How a puzzle turned out. A later release may add more. */
export type Status =
  "solved" | "valid" | "multiple" | "none" | "stuck" | "rejected" | "gave-up" | "error";

/** Why a call has no answer. A later release may add codes. */
export type ErrorCode = "none" | "multiple" | "mistakes" | "gave-up" | "bad-input";

/**
 * A puzzle, and a player's work on it.
 */
export type Game = {
  /**
   * The puzzle in any format. Progress in the fields below replaces any that it has.
   */
  puzzle: string;
  entries?: Grid;
  /**
   * The digits that the player has noted as possible.
   */
  notes?: Marks;
  /**
   * Notes that an entry in a peer has ruled out. They come back when it goes.
   */
  hidden?: Marks;
  /**
   * The digits that the player has ruled out, whether or not they were noted.
   */
  struck?: Marks;
  /**
   * The digits in the corners of each cell. They rule out nothing.
   */
  corners?: Marks;
  /**
   * Corner marks that an entry in a peer has ruled out. They come back when it goes.
   */
  hiddenCorners?: Marks;
  /**
   * The numbers of each cell's colours. There are as many colours as digits.
   */
  colours?: Marks;
  /**
   * Whether every candidate is shown. The notes are then kept, unseen and unused.
   */
  isFilledIn?: boolean;
  /**
   * Whether a cell that has notes can take no other digit. Otherwise notes rule out nothing.
   */
  notesAreComplete?: boolean;
};

/**
 * The default is the classic 9x9 grid.
 */
export type Rules = {
  size?: number;
  /**
   * The rows and columns of a box, such as `"2x3"`.
   */
  box?: string;
  variants?: Variant[];
  /**
   * A jigsaw, with one symbol for each cell. In a wish, `"random"` draws one for each puzzle.
   */
  regions?: string;
  /**
   * More rules, as they follow `#rules=` on a line: `"diagonal,cage:10:r1c1-r1c2"`.
   */
  text?: string;
};

/**
 * The puzzles that are wanted. The default is any minimal classic one.
 */
export type Wish = {
  rules?: Rules;
  /**
   * Each puzzle gets new rules of these kinds, such as `"cage"` or `"thermo"`.
   */
  with?: string[];
  level?: Level;
  /**
   * From 1 to 9. Newspapers print 1 to 5.
   */
  grade?: number;
  /**
   * The least and the most ER, on the scale of Sudoku Explainer.
   */
  se?: [number, number];
  /**
   * The techniques before this one get stuck, and the path uses it.
   */
  requires?: Technique;
  /**
   * The least and the most clues.
   */
  clues?: [number, number];
  /**
   * That of the clues' pattern, such as `"rotate-180"`.
   */
  symmetry?: string;
  /**
   * Clues in just these cells: `x` for a clue and `.` for a blank.
   */
  pattern?: string;
  /**
   * Every clue is needed on its own, even in a pattern or under a symmetry.
   */
  minimal?: boolean;
  /**
   * The version of the generator, which fixes what a seed means. By default 1.
   */
  generator?: number;
};

/**
 * The conditions that a puzzle must meet. A range includes both its ends.
 */
export type Filter = {
  /**
   * So many clues.
   */
  clues?: Range<number>;
  /**
   * One of these levels.
   */
  level?: Range<Level>;
  /**
   * One of these grades.
   */
  grade?: Range<number>;
  /**
   * An ER on the scale of Sudoku Explainer.
   */
  se?: Range<number>;
  /**
   * An EP on that scale: the hardest step up to the first digit.
   */
  ep?: Range<number>;
  /**
   * An ED on that scale: the first step.
   */
  ed?: Range<number>;
  /**
   * Whether every clue is needed.
   */
  minimal?: boolean;
  /**
   * How deeply trial and error with singles must nest.
   */
  depth?: Range<number>;
  /**
   * Techniques that the path uses, each of them.
   */
  requires?: Technique[];
};

/**
 * An order of puzzles, least first. Ties stay as they came, and what cannot be rated goes last.
 */
export type Sort = {
  /**
   * Each further key breaks ties. By default the level alone.
   */
  by?: SortKey[];
  /**
   * Put the greatest first.
   */
  reverse?: boolean;
};

export type BookDesign = {
  title?: string;
  /**
   * Such as `"a4"`, `"letter"` or `"6x9"`.
   */
  page?: string;
  /**
   * 1, 2, 4 or 6.
   */
  perPage?: number;
  /**
   * Wording is built in for `"en"`, and model-translated for de, es, fr, it, nl and pt.
   */
  language?: string;
  /**
   * The scale of the labels: by default levels, or grades if there are sections.
   */
  labels?: "grades" | "levels";
  /**
   * Whether a page teaches the rules.
   */
  rules?: boolean;
  /**
   * Whether hints come before the answers, with the techniques that they name.
   */
  hints?: boolean;
  /**
   * Whether all type is black and at least 16 points.
   */
  largePrint?: boolean;
  /**
   * They follow the puzzles that are in none.
   */
  sections?: Array<BookSection>;
  texts?: Array<BookText>;
};

/**
 * A wrap-around cover. Its title and its size are the book's.
 */
export type BookCover = {
  /**
   * Its colour, such as `"#14375a"`.
   */
  background?: string;
  /**
   * The text on the back.
   */
  back?: string;
};

/**
 * Puzzles under a title of their own. A variant's section opens with its rule and a worked example.
 */
export type BookSection = {
  title: string;
  introduction?: string;
  puzzles: Array<string>;
  perPage?: number;
};

/**
 * Text of your own. An empty line parts paragraphs, `# ` starts a heading, and `- ` an item.
 */
export type BookText = { title: string; body: string; place?: "front" | "back" };

/**
 * A cell's index, from 0, row by row.
 */
export type Cell = number;

/**
 * From 1 to the size of the grid.
 */
export type Digit = number;

/**
 * A digit for each cell, or 0 for a blank.
 */
export type Grid = number[];

/**
 * Some digits for each cell.
 */
export type Marks = Digit[][];

/**
 * One of the catalogue's `variants`, such as `"diagonal"`.
 */
export type Variant = string;

/**
 * The id of one of the catalogue's `techniques`, such as `"x-wing"`.
 */
export type Technique = string;

/**
 * One of the catalogue's `engines`, such as `"dlx"`.
 */
export type EngineName = string;

/**
 * What a pattern is made of, its other side, and what sets it apart, such as a fin or a pivot.
 */
export type Role = "main" | "counter" | "special";

export type Catalogue = {
  levels: Array<Level>;
  grades: Array<number>;
  variants: Array<Variant>;
  /**
   * What a wish can have in `with`.
   */
  families: Array<Family>;
  symmetries: Array<string>;
  /**
   * What `write` takes.
   */
  formats: Array<string>;
  /**
   * The algorithms that can search. The first is the default, and the fastest.
   */
  engines: Array<EngineName>;
  /**
   * Easiest first.
   */
  techniques: Array<TechniqueEntry>;
  /**
   * Every kind of rule.
   */
  kinds: Array<KindEntry>;
};

/**
 * A kind of rule, with all that it takes to draw one.
 */
export type KindEntry = {
  /**
   * As in a rule's text, such as `cage`.
   */
  name: string;
  /**
   * Such as `Killer cages`.
   */
  title: string;
  /**
   * What its example asks of a player.
   */
  sentence: string;
  /**
   * Rules for a 9x9 grid that show it.
   */
  example: string;
  placement: Placement;
  number: RuleNumber | null;
};

/**
 * Where the rules of a kind lie. A later release may add more.
 */
export type Placement =
  | "grid"
  | "regions"
  | "group"
  | "marks"
  | "line"
  | "edge"
  | "corner"
  | "pairs"
  | "side"
  | "diagonal";

/**
 * The number that the rules of a kind have.
 */
export type RuleNumber = {
  /**
   * Such as `total`.
   */
  name: string;
  isOptional: boolean;
  /**
   * Whether it is several of the grid's digits.
   */
  isDigits: boolean;
};

/**
 * A cage, line, dot or other rule.
 */
export type Constraint = {
  kind: string;
  numbers: Array<number>;
  /**
   * Those that its text names.
   */
  cells: Array<Cell>;
  /**
   * As in `"cage:9:r1c1-r1c2"`.
   */
  text: string;
  /**
   * As in `"the 9 cage at r1c1"`.
   */
  phrase: string;
};

/**
 * A kind of rule that new puzzles can be made with, or two that go together.
 */
export type Family = {
  name: string;
  /**
   * What its rules ask of a player on a 9x9 grid.
   */
  sentences: Array<Sentence>;
};

export type TechniqueEntry = {
  id: Technique;
  name: string;
  /**
   * Its other names, written as ids.
   */
  aliases: Array<string>;
  level: Level;
  /**
   * What each of its steps adds to a score.
   */
  value: number;
  /**
   * Whether it reasons from cages, lines or the like, and so never arises in a classic puzzle.
   */
  needsRules: boolean;
};

export type Reading = {
  /**
   * Complete pencil marks come as `struck`, with `isFilledIn` and `notesAreComplete`. Partial
   * ones are `notes`.
   */
  games: Required<Game>[];
  /**
   * One for each game.
   */
  labels: Array<Label>;
  /**
   * Why each of the other records could not be read.
   */
  errors: Array<string>;
  /**
   * Choices that the reader had to make.
   */
  warnings: Array<string>;
  /**
   * Whether reading stopped at the limit.
   */
  hasMore: boolean;
};

/**
 * What tells one game of a file from the others.
 */
export type Label = {
  /**
   * Its place among the records, good and bad, from 0.
   */
  index: number;
  /**
   * The text that stands beside it.
   */
  annotation: string;
  title: string | null;
  author: string | null;
};

export type House = {
  /**
   * As a step's text has it: `"row 3"`.
   */
  name: string;
  cells: Array<Cell>;
};

export type LayoutHouse = {
  name: string;
  /**
   * Row, column, box or region, diagonal, window or disjoint group.
   */
  kind: string;
  cells: Array<Cell>;
};

/**
 * All that is needed to draw a puzzle.
 */
export type Layout = {
  size: number;
  rules: Rules & { variants: Variant[] };
  /**
   * The rules that are in the `text` of those.
   */
  constraints: Array<Constraint>;
  /**
   * How each digit is written, from 1 up.
   */
  symbols: Array<string>;
  givens: Grid;
  /**
   * The puzzle with all its rules, and no givens.
   */
  blank: string;
  /**
   * The greatest of the catalogue's `symmetries` that the givens have.
   */
  symmetry: string;
  /**
   * Whether the puzzle itself rules out candidates.
   */
  isCandidateGrid: boolean;
  houses: Array<LayoutHouse>;
  /**
   * For each cell, the cells that must differ from it.
   */
  peers: Array<Array<Cell>>;
  drawing: Drawing;
  /**
   * What the further rules ask of a player.
   */
  sentences: Array<Sentence>;
};

/**
 * A grid's rules for SVG. Lengths are thousandths of a cell, from the grid's top left corner.
 */
export type Drawing = {
  /**
   * The room that clues take to the left of the grid, above it, to its right and below it.
   */
  margins: [number, number, number, number];
  /**
   * The left, top, right and bottom of the part of a cell that is free for marks, unless all is.
   */
  pad: [number, number, number, number] | null;
  /**
   * The path of the heavy lines.
   */
  walls: string;
  /**
   * The path of the diagonals that are houses.
   */
  diagonals: string;
  /**
   * Tints on whole cells.
   */
  shades: Array<Figure>;
  /**
   * What lies under the grid's lines.
   */
  under: Array<Figure>;
  /**
   * What lies over them.
   */
  over: Array<Figure>;
};

/**
 * A path that is filled or stroked, or some text.
 */
export type Figure = {
  /**
   * Empty for text.
   */
  path: string;
  /**
   * Empty for a path.
   */
  text: string;
  /**
   * The middle of the text.
   */
  at: [number, number];
  /**
   * The size of the text, or the width of a round pen. A path of size 0 is filled.
   */
  size: number;
  /**
   * The lengths of a dash and of a gap.
   */
  dashes: [number, number] | null;
  /**
   * paper, ink, white, black, grey, red, orange, yellow, green, teal, blue, violet or pink.
   */
  colour: string;
  /**
   * So many hundredths of the colour are mixed with the paper.
   */
  strength: number;
};

/**
 * What one kind of rule asks of a player.
 */
export type Sentence = {
  /**
   * The rule's name, such as `cage`.
   */
  kind: string;
  /**
   * Such as `Killer cages`.
   */
  title: string;
  text: string;
};

/**
 * What can be seen in a game without solving it.
 */
export type Survey = {
  /**
   * The givens and the entries.
   */
  digits: Grid;
  /**
   * In each blank, the digits that no peer holds and that are not struck out.
   */
  candidates: Marks;
  /**
   * The cells that hold the same digit as a peer, or break a rule together, even one that has a
   * few blanks.
   */
  conflicts: Array<Cell>;
  isSolved: boolean;
};

/**
 * The reason speaks of the cells. `rejected` means that the solution in the text is wrong.
 */
export type Verdict =
  | { status: "valid"; solution: Grid }
  | { status: "multiple" | "none" | "rejected"; reason: string; cells: Array<Cell> };

/**
 * Whether a game's puzzle is valid, and all that is wrong with either.
 */
export type Report = {
  status: Status;
  /**
   * All of the below, in words.
   */
  reason: string;
  /**
   * The cells that the reason speaks of.
   */
  cells: Array<Cell>;
  /**
   * The only solution, two of several, or none.
   */
  solutions: Array<Grid>;
  /**
   * The cells in which those two differ.
   */
  differences: Array<Cell>;
  clashes: Array<Clash>;
  /**
   * The cells at fault in the solution that the text has.
   */
  wrongSolution: Array<Cell>;
  /**
   * The player's entries that are in no solution.
   */
  mistakes: Array<Mistake>;
  /**
   * Whether every clue is needed, if that was asked of a puzzle with one solution.
   */
  minimal: boolean | null;
  /**
   * The clues that are not. Each can go on its own.
   */
  redundant: Array<Candidate>;
};

/**
 * Two givens that break a rule.
 */
export type Clash = { cells: [Cell, Cell]; digit: Digit };

export type Count = {
  count: number;
  /**
   * If not, counting stopped at the limit.
   */
  isExact: boolean;
};

/**
 * The engines on one puzzle.
 */
export type Comparison = {
  /**
   * That of the first engine which did not give up.
   */
  status: Status;
  /**
   * Whether each solution holds, and no answer contradicts another.
   */
  agree: boolean;
  engines: Array<EngineRun>;
};

/**
 * One engine's search. Each engine counts its own kind of step.
 */
export type EngineRun = {
  engine: EngineName;
  status: Status;
  nodes: number;
  guesses: number;
  propagations: number;
};

export type Candidate = { cell: Cell; digit: Digit };

/**
 * An inference. A strong link makes `to` true, and a weak one makes it false.
 */
export type Link = { from: Array<Candidate>; to: Array<Candidate>; isStrong: boolean };

/**
 * What a picture of a step shows, besides its conclusions.
 */
export type Highlights = {
  houses: Array<HighlightedHouse>;
  cells: Array<HighlightedCell>;
  /**
   * Draw only those that the position has, as candidates or as digits.
   */
  candidates: Array<HighlightedCandidate>;
  links: Array<Link>;
};

export type HighlightedHouse = {
  role: Role;
  /**
   * As a step's text has it: `"row 3"`.
   */
  name: string;
  cells: Array<Cell>;
};

export type HighlightedCell = { cell: Cell; role: Role };

export type HighlightedCandidate = { role: Role; cell: Cell; digit: Digit };

export type Step = {
  technique: Technique;
  name: string;
  level: Level;
  /**
   * The reason and the conclusion, in whole sentences.
   */
  text: string;
  /**
   * A chain, in Eureka notation.
   */
  eureka: string | null;
  /**
   * The lines of a proof that the text only sums up.
   */
  proof: Array<string>;
  placements: Array<Candidate>;
  eliminations: Array<Candidate>;
  nudge: Nudge;
  highlights: Highlights;
  /**
   * What the parts of the highlights are called.
   */
  legend: Array<Part>;
  /**
   * The proof or else the text, line by line. It is empty for a short step.
   */
  outline: Array<ProofLine>;
};

/**
 * The highlights of one kind and role, and their name, such as `"pivot"`.
 */
export type Part = {
  kind: "houses" | "cells" | "candidates" | "strong-links" | "weak-links";
  /**
   * Links have none.
   */
  role: Role | null;
  name: string;
};

/**
 * One line of a step's reasoning, and what it names.
 */
export type ProofLine = {
  /**
   * The number by which later lines cite it.
   */
  number: number | null;
  /**
   * How many inner suppositions it is within.
   */
  depth: number;
  text: string;
  cells: Array<Cell>;
  digits: Array<Digit>;
  /**
   * Their names, as in `House`.
   */
  houses: Array<string>;
};

/**
 * Where to look, without giving the step away.
 */
export type Nudge = { text: string; houses: Array<House> };

export type Mistake = { kind: "wrong-entry" | "wrongly-struck"; cell: Cell; digit: Digit };

export type Hint = {
  mistakes: Array<Mistake>;
  /**
   * The mistakes in words.
   */
  reason: string;
  /**
   * The next step once they are taken back, unless the grid is full or no technique has one.
   */
  step: Step | null;
  /**
   * The steps that the next digit needs, from `step` to the one that places it.
   */
  steps: Array<Step>;
};

export type Path = {
  steps: Array<Step>;
  /**
   * Whether the steps fill the grid.
   */
  isComplete: boolean;
};

/**
 * What `judge` says of a list of placements and eliminations.
 */
export type Judgement = {
  /**
   * `rejected` unless all are true. Then `solved` if they fill the grid, `stuck` if none is
   * new, and otherwise `valid`.
   */
  status: Status;
  claims: Array<JudgedClaim>;
  /**
   * The digits that the true ones place.
   */
  placed: number;
  /**
   * The blanks that they leave.
   */
  blanks: number;
};

export type JudgedClaim = {
  /**
   * As in `r1c2=5` and `r3c4<>7`, or the text that could not be read.
   */
  text: string;
  kind: "placement" | "elimination" | null;
  candidate: Candidate | null;
  verdict: "true" | "known" | "false" | "undecided" | "unreadable";
  /**
   * The simplest that yields it in one step.
   */
  technique: Technique | null;
  /**
   * If easier techniques reach it in several steps, the hardest of those.
   */
  indirectly: Technique | null;
};

export type Lesson = {
  paragraphs: Array<string>;
  /**
   * An example, and the technique's step in it.
   */
  game: Required<Game>;
  step: Step;
  /**
   * The forms of the technique, if it has several. The first has that example.
   */
  varieties: Array<Variety>;
};

/**
 * A form of a technique, such as `"Type 1"`, with an example.
 */
export type Variety = { name: string; game: Required<Game>; step: Step };

export type Practice = {
  game: Required<Game>;
  /**
   * The technique's steps there, simplest first.
   */
  steps: Array<Step>;
};

export type Difficulty = {
  level: Level;
  /**
   * From 1 to 9, by the effort and the hardest technique. Newspapers print 1 to 5.
   */
  grade: number;
  /**
   * The sum of the values of the steps.
   */
  score: number;
  /**
   * A typical solver's time, as a multiple of their time on a typical easy puzzle.
   */
  effort: number;
  hardest: Technique | null;
  /**
   * How often the path uses each technique.
   */
  techniques: Record<Technique, number>;
};

/**
 * Sudoku Explainer's ratings: the hardest step, the hardest up to a placement, and the first.
 */
export type SeRatings = { er: number; ep: number; ed: number };

/**
 * Some of a list's puzzles, by their places in it.
 */
export type Selection = {
  /**
   * Those that are kept, in order.
   */
  indices: Array<number>;
  /**
   * Those that could not be read or rated. `filter` leaves them out, and `sort` puts them last.
   */
  unrated: Array<Unrated>;
};

export type Unrated = { index: number; status: Status; reason: string };

export type Suggestion = {
  change: "add" | "drop" | "change";
  /**
   * The clues that are dropped, or else the new ones.
   */
  changed: Array<Candidate>;
  /**
   * The change, such as `"add 5 in r1c2"`.
   */
  text: string;
  /**
   * The draft after it.
   */
  puzzle: string;
  solutions: Count;
  /**
   * Its level, if it is valid.
   */
  level: Level | null;
};
