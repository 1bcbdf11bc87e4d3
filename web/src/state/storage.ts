// What outlives a reload. Each thing has a key of its own, so damage to one loses no other.

import { signal, type Signal } from "@preact/signals";
import { notify } from "./notice";

const VERSION = 1;

export type Fields = Record<string, unknown>;

/** A value that is kept as `{"version":1,…}`, and shared with other tabs. */
export class Stored<T extends object> {
  #key: string;
  #what: string;
  #parse: (fields: Fields) => T | undefined;
  #value: Signal<T | undefined>;

  constructor(name: string, what: string, parse: (fields: Fields) => T | undefined) {
    [this.#key, this.#what, this.#parse] = [`clewdoku.${name}`, what, parse];
    this.#value = signal();
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key === this.#key) this.#load();
    });
  }

  get value(): T | undefined {
    return this.#value.value;
  }

  save(value: T): void {
    this.#value.value = value;
    this.#attempt(() => {
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, ...value }));
    });
  }

  /** Goes on without the value. Its text is kept under another key, since it may be mended. */
  setAside(why = "is damaged"): void {
    this.#value.value = undefined;
    notify({ text: `${this.#what} ${why}, and was set aside.`, isTrouble: true });
    this.#attempt(() => {
      localStorage.setItem(`${this.#key}.unread`, localStorage.getItem(this.#key) ?? "");
      localStorage.removeItem(this.#key);
    });
  }

  #load(): void {
    const text = this.#attempt(() => localStorage.getItem(this.#key));
    if (typeof text !== "string") return;
    const fields = fieldsOf(text);
    const value = fields.version === VERSION ? this.#parse(fields) : undefined;
    if (value) this.#value.value = value;
    else if (Number(fields.version) > VERSION) this.setAside("is from a newer Clewdoku");
    else this.setAside();
  }

  #attempt<R>(access: () => R): R | undefined {
    try {
      return access();
    } catch {
      warnOnce();
      return undefined;
    }
  }
}

function fieldsOf(text: string): Fields {
  try {
    return { ...(JSON.parse(text) as Fields) };
  } catch {
    return {};
  }
}

let hasWarned = false;

function warnOnce(): void {
  const text = "This browser does not let the page save. Share a link to keep your game.";
  if (!hasWarned) notify({ text, isTrouble: true });
  hasWarned = true;
}
