import type { Part, Step } from "clewdoku";
import type { JSX } from "preact";

/** The classes of a sample, which are those of the board. */
function sampleOf({ kind, role }: Part): string {
  return {
    houses: `tint house-${role ?? ""}`,
    cells: `tint cell-${role ?? ""}`,
    candidates: `mark ${role ?? ""}`,
    "strong-links": "link",
    "weak-links": "link weak",
  }[kind];
}

/** What the signs on the board mean. A screen reader hears that from the cells. */
export function Legend({ step }: { step: Step }): JSX.Element {
  const samples = new Map<string, string[]>();
  for (const part of step.legend) {
    samples.set(part.name, [...(samples.get(part.name) ?? []), sampleOf(part)]);
  }
  if (step.eliminations.length > 0) samples.set("remove", ["mark removed"]);
  if (step.placements.length > 0) samples.set("place", ["mark placed"]);
  return (
    <p class="legend" aria-hidden="true">
      {[...samples].map(([name, classes]) => (
        <span key={name}>
          {classes.map((sample) => (
            <i key={sample} class={sample} />
          ))}
          {name}
        </span>
      ))}
    </p>
  );
}
