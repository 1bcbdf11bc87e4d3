// The kind of puzzle that the player asks for.

import { signal } from "@preact/signals";
import type { Level, Rules, Wish } from "clewdoku";

export interface Choices {
  level: Level;
  rules: Rules;
  /** Whether an easy puzzle keeps as many clues as a newspaper's, and not as few as it needs. */
  hasManyClues: boolean;
}

const MANY_CLUES_SHARE = 4 / 9;
/** The generator version. Each command that the page shows names it, so its seed keeps its meaning. */
const GENERATOR = 1;

/** What was asked for last, since the next puzzle is likely to be the same kind. */
export const choices = signal<Choices>({ level: "easy", rules: {}, hasManyClues: true });

export function wishOf({ level, rules, hasManyClues }: Choices): Wish {
  const cells = (rules.size ?? 9) ** 2;
  const wish = { level, rules, generator: GENERATOR };
  return hasManyClues && level === "easy"
    ? { ...wish, clues: [Math.round(cells * MANY_CLUES_SHARE), cells] }
    : wish;
}

export function commandOf({ level, rules = {}, clues, generator }: Wish, seed: string): string {
  const options = [
    level && `--level ${level}`,
    clues && `--clues ${clues[0]}..`,
    rules.size && `--size ${rules.size}`,
    ...(rules.variants ?? []).map((variant) => `--variant ${variant}`),
    rules.regions && `--regions "${rules.regions}"`,
    generator && `--generator ${generator}`,
  ];
  return ["clew generate", ...options.filter(Boolean), `--seed ${seed}`].join(" ");
}
