// The browser's local storage. What it refuses is held in memory, and offered again at each write.

import { signal } from "@preact/signals";
import { dialog } from "./dialog";
import { dismiss, notify, type Notice } from "./notice";

const unsaved = new Map<string, string>();

/** Whether storage has all that was written. */
export const isAllSaved = signal(true);

const FULL: Notice = {
  text: "Your work is not being saved: storage is full. Remove some games, or share a link.",
  isError: true,
  isLasting: true,
  action: { label: "Your games", run: () => (dialog.value = "games") },
};
const UNAVAILABLE: Notice = {
  text: "This browser does not let the page save. Share a link to keep your game.",
  isError: true,
  isLasting: true,
};

/** A browser that blocks storage throws at any use of it. */
export function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function keys(): string[] {
  return [...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()])];
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

export function write(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
  flush();
}

function flush(): void {
  let refusal: Notice | undefined;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      refusal = isFull ? FULL : UNAVAILABLE;
    }
  }
  if (!refusal) [FULL, UNAVAILABLE].forEach(dismiss);
  else if (isAllSaved.value) notify(refusal);
  isAllSaved.value = !refusal;
}

addEventListener("beforeunload", (event) => {
  flush();
  if (!isAllSaved.value) event.preventDefault();
});
