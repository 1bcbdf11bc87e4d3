// A value that outlives a reload. Each has a key of its own, so damage to one loses no other.

import { signal } from "@preact/signals";
import { notify } from "./notice";
import { isAllSaved, read, remove, write } from "./storage";

export type Fields = Record<string, unknown>;

export interface Format<T> {
  version: number;
  /** What a message calls the value. */
  name: string;
  parse: (fields: Fields) => T | undefined;
  /** A later release's value can stay for that release, if this one never writes to its key. */
  leavesNewer?: boolean;
}

/** It is kept as `{"version":N,…}`. */
export class Stored<T extends object> {
  readonly key: string;
  #format: Format<T>;
  #value = signal<T>();
  /** As it was last read or written. */
  #text?: string;

  constructor(key: string, format: Format<T>) {
    [this.key, this.#format] = [key, format];
    this.refresh();
  }

  get value(): T | undefined {
    return this.#value.value;
  }

  save(value: T): void {
    this.#value.value = value;
    this.#text = JSON.stringify({ version: this.#format.version, ...value });
    write(this.key, this.#text);
  }

  /** Takes up what another tab has written. If the key was removed, the value stays in memory. */
  refresh(): void {
    const text = read(this.key);
    if (text === undefined || text === this.#text) return;
    this.#text = text;
    const [fields, { version, parse, leavesNewer }] = [fieldsOf(text), this.#format];
    const value = fields.version === version ? parse(fields) : undefined;
    const isNewer = Number(fields.version) > version;
    if (value) this.#value.value = value;
    else if (isNewer && leavesNewer) this.#report("is from a newer Clewdoku, and is not shown");
    else this.#setAside(text, isNewer ? "is from a newer Clewdoku" : "is damaged");
  }

  /** Moves text that cannot be read to a key that is free, since it may yet be mended. */
  #setAside(text: string, why: string): void {
    let key = `${this.key}.unread`;
    for (let number = 2; (read(key) ?? text) !== text; number++) {
      key = `${this.key}.unread.${number}`;
    }
    write(key, text);
    if (isAllSaved.value) remove(this.key);
    this.#report(`${why}, and was set aside`);
  }

  #report(fate: string): void {
    notify({ text: `${this.#format.name} ${fate}.`, isError: true, isLasting: true });
  }
}

function fieldsOf(text: string): Fields {
  try {
    return { ...(JSON.parse(text) as Fields) };
  } catch {
    return {};
  }
}
