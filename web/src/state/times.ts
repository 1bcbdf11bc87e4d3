// The player's best times. They outlive the games that they were made in.

import { computed } from "@preact/signals";
import { Stored, type Fields } from "./stored";

export interface BestTime {
  /** Such as `Hard 9×9`. */
  kind: string;
  seconds: number;
  /** In milliseconds since 1970. */
  at: number;
  /** The game's key. */
  game: string;
}

const KEPT_OF_A_KIND = 3;

function isBestTime(value: unknown): value is BestTime {
  const { kind, seconds, at, game } = { ...(value as Fields) };
  return (
    typeof kind === "string" && typeof game === "string" && [seconds, at].every(Number.isInteger)
  );
}

const stored = new Stored("clewdoku.times", {
  version: 1,
  name: "The record of your best times",
  parse: ({ times }) => (Array.isArray(times) && times.every(isBestTime) ? { times } : undefined),
});
addEventListener("storage", ({ key }) => key === stored.key && stored.refresh());

/** The quickest first. */
export const bestTimes = computed(() => stored.value?.times ?? []);

export function timesOf(kind: string): BestTime[] {
  return bestTimes.value.filter((time) => time.kind === kind);
}

/** Keeps a time if it is among the best of its kind. A game counts once, however often it is undone. */
export function offerTime(time: BestTime): void {
  stored.refresh();
  if (bestTimes.value.some(({ game }) => game === time.game)) return;
  const all = [...bestTimes.value, time].sort((a, b) => a.seconds - b.seconds);
  const beaten = all.filter(({ kind }) => kind === time.kind).slice(KEPT_OF_A_KIND);
  stored.save({ times: all.filter((each) => !beaten.includes(each)) });
}
