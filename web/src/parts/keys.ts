import type { Digit, Layout } from "clewdoku";
import { useLayoutEffect } from "preact/hooks";
import type { History } from "./controls";

/** Whether an event belongs to a field or a dialog, and not to the board behind it. */
export function isInForm({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
}

/** Listens to the whole page, so that keys work wherever the focus is. `handle` says if it did. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !isInForm(event) && handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export interface Typed {
  digit: Digit;
  isShifted: boolean;
}

/** The digit that a key stands for. Ctrl with a letter is always left for commands. */
export function typed(
  event: KeyboardEvent,
  { symbols }: Layout,
  { takesCtrl = false } = {},
): Typed | undefined {
  const isCommand = event.ctrlKey && !(takesCtrl && /^(Digit|Numpad)/.test(event.code));
  if (isCommand || event.metaKey || event.altKey) return undefined;
  // Numbers of two figures are typed as letters, from A for 10.
  const keys = symbols.map((symbol, at) => (symbol.length > 1 ? (at + 1).toString(36) : symbol));
  const digitOf = (key = ""): Digit =>
    keys.findIndex((k) => k.toLowerCase() === key.toLowerCase()) + 1;
  const [byKey, byPlace] = [digitOf(event.key), digitOf(/^Digit(\d)$/.exec(event.code)?.[1])];
  // On some keyboards it takes Shift to type a plain digit.
  if (byKey) return { digit: byKey, isShifted: event.shiftKey && !/\d/.test(event.key) };
  return byPlace ? { digit: byPlace, isShifted: event.shiftKey } : undefined;
}

/** Handles the keys that erase, undo and redo, and says if this was one. */
export function editByKey(event: KeyboardEvent, saved: History, erase: () => void): boolean {
  const command = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : undefined;
  if (command === "z" && !event.shiftKey) saved.undo();
  else if (command === "z" || command === "y") saved.redo();
  else if (!command && ["Backspace", "Delete", "0", "."].includes(event.key)) erase();
  else return false;
  return true;
}
