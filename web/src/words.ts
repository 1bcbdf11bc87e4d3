import type { Cell, Layout } from "clewdoku";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One of the engine's clauses, as a sentence. A cell's name keeps its small letter. */
export function sentence(clause: string): string {
  return `${/^r\d/.test(clause) ? clause : capital(clause)}${/[.?]$/.test(clause) ? "" : "."}`;
}

/** How Chromium, Firefox and WebKit word a fetch or an import that the network failed. */
const UNREACHABLE = /failed to fetch|networkerror|load failed|imported module|importing a module/i;

export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return UNREACHABLE.test(message)
    ? "Part of Clewdoku is not on this device yet, and the site cannot be reached. Go online and try again: after that it works offline."
    : sentence(message);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName(cell: Cell, { size }: Layout): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** The name by which players know a kind of rule. */
export function familiar(kind: string): string {
  return { cage: "killer", xv: "XV" }[kind] ?? kind;
}

/** Such as `9×9 diagonal`. Of many kinds of rule it gives the number. */
export function rulesName({ size, sentences }: Layout): string {
  const kinds = [...new Set(sentences.map(({ kind }) => familiar(kind)))];
  return [`${size}×${size}`, ...(kinds.length > 3 ? [`with ${kinds.length} rules`] : kinds)].join(
    " ",
  );
}

export function clockTime(seconds: number): string {
  const pair = (value: number): string => String(value % 60).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours > 0 ? `${hours}:${pair(minutes)}` : minutes}:${pair(seconds)}`;
}

/** Such as `Today` or `3 Mar`, with the year if it is another. */
export function dayName(time: number): string {
  const [then, now] = [new Date(time), new Date()];
  if (then.toDateString() === now.toDateString()) return "Today";
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}
