// The kind of puzzle that the player asks for.

import { computed } from "@preact/signals";
import type { Level, Rules, Wish } from "clewdoku";
import { Stored, type Fields } from "./stored";

export interface Kind {
  rules: Rules;
  /** The families of which each puzzle gets rules of its own. */
  with?: string[];
}

export interface Choices extends Kind {
  level: Level;
  /** Whether an easy puzzle keeps as many clues as a newspaper's, and not as few as it needs. */
  hasManyClues: boolean;
}

export const SIZES = [4, 6, 8, 9, 12, 16, 25];
export const FIRST_CHOICES: Choices = { level: "easy", rules: {}, hasManyClues: true };

const MANY_CLUES_SHARE = 4 / 9;
/** The generator version. Each command that the page shows names it, so its seed keeps its meaning. */
export const GENERATOR = 1;

/** Whether the engine knows these names is for the dialog to see, which has the catalogue. */
function parse({ level, rules, with: families, hasManyClues }: Fields): Choices {
  const names = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);
  const { size, variants, regions } = { ...(rules as Fields) };
  return {
    level: typeof level === "string" ? (level as Level) : FIRST_CHOICES.level,
    rules: {
      size: SIZES.find((known) => known === size),
      variants: names(variants),
      regions: regions === "random" ? regions : undefined,
    },
    with: names(families),
    hasManyClues: hasManyClues !== false,
  };
}

const stored = new Stored("clewdoku.choices", {
  version: 1,
  name: "The record of your last choices",
  parse,
});

/** What was asked for last, since the next puzzle is likely to be the same kind. */
export const choices = computed(() => stored.value ?? FIRST_CHOICES);

export function choose(change: Partial<Choices>): void {
  stored.save({ ...choices.value, ...change });
}

/** A killer or the like is meant to be solved from its rules, and so has few clues at any level. */
export function canHaveManyClues({ level, with: families = [] }: Choices): boolean {
  return level === "easy" && families.length === 0;
}

export function wishOf(choices: Choices): Wish {
  const { level, rules, with: families = [], hasManyClues } = choices;
  const cells = (rules.size ?? 9) ** 2;
  const wish = { level, rules, with: families, generator: GENERATOR };
  return hasManyClues && canHaveManyClues(choices)
    ? { ...wish, clues: [Math.round(cells * MANY_CLUES_SHARE), cells] }
    : wish;
}

export function commandOf(wish: Wish, seed: string): string {
  const { level, grade, rules = {}, clues, symmetry, generator } = wish;
  const options = [
    level && `--level ${level}`,
    grade && `--grade ${grade}`,
    clues && `--clues ${clues[0]}..`,
    symmetry && `--symmetry ${symmetry}`,
    rules.size && `--size ${rules.size}`,
    ...(rules.variants ?? []).map((variant) => `--variant ${variant}`),
    ...(wish.with ?? []).map((family) => `--with ${family}`),
    rules.regions && `--regions "${rules.regions}"`,
    generator && `--generator ${generator}`,
  ];
  return ["clew generate", ...options.filter(Boolean), `--seed ${seed}`].join(" ");
}
