// The puzzles of the day. They are made from the date, so everyone has the same ones with no server.

import type { Wish } from "clewdoku";
import { GENERATOR } from "./choices";
import type { Fields } from "./stored";

export interface Daily {
  /** The player's own date, as in `2026-12-31`. */
  date: string;
  grade: number;
}

export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Each grade has a seed of its own, or all of a day's puzzles might have one solution. */
export function orderOf({ date, grade }: Daily): [wish: Wish, seed: string] {
  const wish = { grade, symmetry: "rotate-180", generator: GENERATOR };
  return [wish, `${date.replaceAll("-", "")}${grade}`];
}

export function parseDaily(value: unknown): Daily | undefined {
  const { date, grade } = { ...(value as Fields) };
  const isDate = typeof date === "string" && !Number.isNaN(timeOf(date));
  return isDate && typeof grade === "number" ? { date, grade } : undefined;
}

/** Noon of a date, in milliseconds since 1970. */
export function timeOf(date: string): number {
  return new Date(`${date}T12:00`).getTime();
}
