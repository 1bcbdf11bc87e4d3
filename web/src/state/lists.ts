// The player's games and the setter's drafts. Nothing leaves either list unless its owner removes it.

import { signal } from "@preact/signals";
import type { Game } from "./game";
import { dismissPassing } from "./notice";
import { SavedGame, type Details } from "./saved";
import { attempt, keys } from "./storage";
import { nextTask } from "./yield";

/** The engine checks each member as it is read, and so many take some 10 ms. */
const READ_AT_ONCE = 40;

function byLastUse(a: SavedGame, b: SavedGame): number {
  return b.time.usedAt - a.time.usedAt;
}

/** Each member is stored under `clewdoku.games.ID` or `clewdoku.drafts.ID`. */
export class SavedList {
  readonly noun: "game" | "draft";
  #prefix: string;
  /** All that this tab has seen, by key, whether or not they are still stored. */
  #known = new Map<string, SavedGame>();
  #stored = signal<SavedGame[]>([]);
  #current = signal<SavedGame>();

  constructor(noun: "game" | "draft") {
    [this.noun, this.#prefix] = [noun, `clewdoku.${noun}s`];
  }

  /** The one that is open in this tab. Another tab may have another. */
  get current(): SavedGame | undefined {
    return this.#current.value;
  }

  /** The one that was used last comes first. */
  get all(): SavedGame[] {
    return this.#stored.value.toSorted(byLastUse);
  }

  /** Reads storage, and goes back to the one that this tab had open, or else to the latest. */
  async load(): Promise<void> {
    for (const [index, key] of this.#keys().entries()) {
      this.#member(key);
      if ((index + 1) % READ_AT_ONCE === 0) await nextTask();
    }
    this.#scan();
    const [key, all] = [attempt(() => sessionStorage.getItem(this.#prefix)), this.all];
    const last = all.find((saved) => saved.key === key) ?? all[0];
    if (last) this.select(last);
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(this.#prefix)) return;
      this.#known.get(key.replace(/\.time$/, ""))?.refresh();
      if (!key.endsWith(".time")) this.#scan();
    });
  }

  select(saved: SavedGame): void {
    if (this.current) dismissPassing();
    saved.refresh();
    saved.touch();
    this.#current.value = saved;
    attempt(() => sessionStorage.setItem(this.#prefix, saved.key));
  }

  add(game: Game, details: Details = {}): SavedGame {
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
    const saved = this.#member(`${this.#prefix}.${id}`);
    saved.begin(game, details);
    this.#scan();
    return saved;
  }

  remove(saved: SavedGame): void {
    saved.remove();
    this.#scan();
  }

  restore(saved: SavedGame): void {
    saved.restore();
    this.#scan();
  }

  /** Reads all of storage again, since a tab that was asleep gets no events. */
  refresh(): void {
    this.#scan();
    for (const saved of this.#stored.value) saved.refresh();
  }

  /** Those on one puzzle, as storage has them now. The one that was used last comes first. */
  on(puzzle: string): SavedGame[] {
    this.#scan();
    const some = this.#stored.value.filter(({ game }) => game.puzzle === puzzle);
    for (const saved of some) saved.refresh();
    return some.sort(byLastUse);
  }

  #keys(): string[] {
    const isMember = (key: string): boolean => key.replace(/\.\w+$/, "") === this.#prefix;
    return keys().filter((key) => key !== this.#prefix && isMember(key));
  }

  #scan(): void {
    this.#stored.value = this.#keys()
      .map((key) => this.#member(key))
      .filter((saved) => saved.isReadable);
  }

  #member(key: string): SavedGame {
    const saved = this.#known.get(key) ?? new SavedGame(key, `A saved ${this.noun}`);
    this.#known.set(key, saved);
    return saved;
  }
}

export const games = new SavedList("game");
/** A draft is a game on a puzzle that has no givens. Its entries are the clues. */
export const drafts = new SavedList("draft");
