// One stored game or draft, with its undo history and its clock.

import type { Move } from "clewdoku";
import { parseAbout, type About } from "./about";
import { parseDaily, type Daily } from "./daily";
import { after, parseGame, unplayed, type Game } from "./game";
import { isEqual, isPatch, patchBetween, patched, type Patch } from "./patch";
import { read, remove } from "./storage";
import { Stored, type Fields } from "./stored";

const VERSION = 2;

interface Work {
  game: Game;
  /** What was written on the puzzle when it was opened. It tells the game's link from another. */
  origin: Patch;
  /** The command that makes the puzzle again, if this page made it. */
  command?: string;
  daily?: Daily;
  about: About;
  /** The last of each list is the next to be applied. */
  undo: Patch[];
  redo: Patch[];
}

interface Time {
  seconds: number;
  /** In milliseconds since 1970. */
  usedAt: number;
  isPaused: boolean;
  /** Whether a hint, a check, a reveal or a walk was asked for. */
  wasHelped: boolean;
}

export type Details = Partial<
  Pick<Work & Time, "command" | "daily" | "about" | "seconds" | "wasHelped" | "origin">
>;

function parseWork(work: Fields): Work | undefined {
  const { game: fields, origin, command, daily, about, undo, redo } = work;
  const game = parseGame(fields);
  const patches = (list: unknown): Patch[] =>
    Array.isArray(list) && list.every(isPatch) ? list : [];
  return (
    game && {
      game,
      origin: isPatch(origin) ? origin : [],
      command: typeof command === "string" ? command : undefined,
      daily: parseDaily(daily),
      about: parseAbout(about),
      undo: patches(undo),
      redo: patches(redo),
    }
  );
}

export function wholeNumber(value: unknown): number {
  return Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0;
}

function parseTime({ seconds, usedAt, isPaused, wasHelped }: Fields): Time {
  return {
    seconds: wholeNumber(seconds),
    usedAt: wholeNumber(usedAt),
    isPaused: isPaused === true,
    wasHelped: wasHelped === true,
  };
}

/** Every change starts from what storage has now, so two tabs can take turns at one game. */
export class SavedGame {
  readonly key: string;
  #work: Stored<Work>;
  /** It has a key of its own, so that a tick in one tab cannot overwrite a move in another. */
  #time: Stored<Time>;

  constructor(key: string, name: string) {
    const format = { version: VERSION, name, leavesNewer: true };
    this.key = key;
    this.#work = new Stored(key, { ...format, parse: parseWork });
    this.#time = new Stored(`${key}.time`, { ...format, name: "A saved clock", parse: parseTime });
  }

  get isReadable(): boolean {
    return this.#work.value !== undefined;
  }

  get game(): Game {
    return this.#present.game;
  }

  get command(): string | undefined {
    return this.#present.command;
  }

  get about(): About {
    return this.#present.about;
  }

  get daily(): Daily | undefined {
    return this.#present.daily;
  }

  /** Whether all that is written on it is the player's own work, on this clock. */
  get isUnaided(): boolean {
    return !this.time.wasHelped && this.#present.origin.length === 0;
  }

  get time(): Time {
    return this.#time.value ?? parseTime({});
  }

  get canUndo(): boolean {
    return this.#present.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#present.redo.length > 0;
  }

  begin(game: Game, details: Details): void {
    const {
      command,
      daily,
      about = {},
      origin = patchBetween(unplayed(game.puzzle), game),
    } = details;
    this.#work.save({ game, origin, command, daily, about, undo: [], redo: [] });
    this.#time.save(parseTime({ ...details, usedAt: Date.now() }));
  }

  beganAs(game: Game): boolean {
    const { puzzle } = this.game;
    return puzzle === game.puzzle && isEqual(patched(unplayed(puzzle), this.#present.origin), game);
  }

  play(...moves: Move[]): void {
    this.change((game) => after(game, moves));
  }

  /** Makes any change, as one step that can be undone. */
  change(how: (game: Game) => Game): void {
    this.refresh();
    const work = this.#present;
    const game = how(work.game);
    const back = patchBetween(game, work.game);
    if (back.length > 0) this.#save({ ...work, game, undo: [...work.undo, back], redo: [] });
  }

  describe(change: About): void {
    this.refresh();
    this.#save({ ...this.#present, about: { ...this.about, ...change } });
  }

  undo(): void {
    this.#step("undo", "redo");
  }

  redo(): void {
    this.#step("redo", "undo");
  }

  /** Marks it as the one that was used last, and adds to its clock. */
  touch(seconds = 0): void {
    this.#changeTime((time) => ({ seconds: time.seconds + seconds }));
  }

  pause(isPaused: boolean): void {
    this.#changeTime(() => ({ isPaused }));
  }

  noteHelp(): void {
    this.#changeTime(() => ({ wasHelped: true }));
  }

  resetClock(): void {
    this.#changeTime(() => ({ seconds: 0, isPaused: false }));
  }

  refresh(): void {
    this.#work.refresh();
    this.#time.refresh();
  }

  /** It stays in memory, from which `restore` or a move stores it again. */
  remove(): void {
    remove(this.key);
    remove(this.#time.key);
  }

  restore(): void {
    this.#work.save(this.#present);
    this.#time.save(this.time);
  }

  get #present(): Work {
    if (!this.#work.value) throw new Error(`${this.key} has no game`);
    return this.#work.value;
  }

  #step(from: "undo" | "redo", to: "undo" | "redo"): void {
    this.refresh();
    const work = this.#present;
    const patch = work[from].at(-1);
    const game = patch && parseGame(patched(work.game, patch));
    if (!game) return;
    const back = patchBetween(game, work.game);
    this.#save({ ...work, game, [from]: work[from].slice(0, -1), [to]: [...work[to], back] });
  }

  #changeTime(how: (time: Time) => Partial<Time>): void {
    if (read(this.key) === undefined) return;
    this.#time.refresh();
    this.#time.save({ ...this.time, ...how(this.time), usedAt: Date.now() });
  }

  #save(work: Work): void {
    this.#work.save(work);
    this.touch();
  }
}
