import type { Cell, Layout, Variant } from "clewdoku";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One of the engine's clauses, as a sentence. A cell's name keeps its small letter. */
export function sentence(clause: string): string {
  return `${/^r\d/.test(clause) ? clause : capital(clause)}${/[.?]$/.test(clause) ? "" : "."}`;
}

export function reasonOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName(cell: Cell, { size }: Layout): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** Such as `9×9 diagonal`. */
export function rulesName({ size, rules }: Layout): string {
  return [`${size}×${size}`, ...(rules.regions ? ["jigsaw"] : []), ...rules.variants].join(" ");
}

const RULES: Partial<Record<Variant, string>> = {
  diagonal: "Nothing is repeated along either long diagonal.",
  windoku: "Nothing is repeated in a shaded square.",
  disjoint: "Cells that have the same place in their boxes differ.",
  "anti-knight": "Cells that are a chess knight’s move apart differ.",
  "anti-king": "Cells that touch, even at a corner, differ.",
};

/** What the extra rules ask of a player. */
export function rulesText(variants: Variant[]): string {
  return variants.map((variant) => RULES[variant]).join(" ");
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
