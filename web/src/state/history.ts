import { signal } from "@preact/signals";
import type { Sheet } from "./sheet";

/** Undo and redo for a sheet that is kept elsewhere. */
export class History {
  #get: () => Sheet | undefined;
  #set: (sheet: Sheet) => void;
  #past = signal<Sheet[]>([]);
  #future = signal<Sheet[]>([]);
  /** The sheet as this last left it. Any other came from a new game, or from another tab. */
  #present?: Sheet;

  constructor(get: () => Sheet | undefined, set: (sheet: Sheet) => void) {
    [this.#get, this.#set] = [get, set];
  }

  get canUndo(): boolean {
    return this.#past.value.length > 0 && this.#isCurrent();
  }

  get canRedo(): boolean {
    return this.#future.value.length > 0 && this.#isCurrent();
  }

  move(change: (sheet: Sheet) => Sheet): void {
    const before = this.#get();
    const after = before && change(before);
    if (!before || !after || after === before) return;
    this.#go([...(this.#isCurrent() ? this.#past.value : []), before], after, []);
  }

  undo(): void {
    const [now, past] = [this.#get(), this.#past.value];
    const before = past.at(-1);
    if (now && before && this.canUndo)
      this.#go(past.slice(0, -1), before, [now, ...this.#future.value]);
  }

  redo(): void {
    const [now, [after, ...future]] = [this.#get(), this.#future.value];
    if (now && after && this.canRedo) this.#go([...this.#past.value, now], after, future);
  }

  #isCurrent(): boolean {
    return this.#get() === this.#present;
  }

  #go(past: Sheet[], present: Sheet, future: Sheet[]): void {
    [this.#past.value, this.#present, this.#future.value] = [past, present, future];
    this.#set(present);
  }
}
