import type { Level, Step } from "clewdoku";
import type { JSX } from "preact";
import { needsMarks } from "../board/paint";
import { capital } from "../words";

export function LevelTag({ level }: { level: Level }): JSX.Element {
  return <span class={`level ${level}`}>{capital(level)}</span>;
}

/** The technique's name, which leads to its lesson. */
export function StepTitle({ step }: { step: Step }): JSX.Element {
  return (
    <h2 class="step-title">
      <a href={`#learn/${step.technique}`}>{step.name}</a> <LevelTag level={step.level} />
    </h2>
  );
}

export function StepText({ step }: { step: Step }): JSX.Element {
  return (
    <>
      <p>{step.text}</p>
      {step.eureka && <p class="eureka">{step.eureka}</p>}
      {needsMarks(step) && <Legend step={step} />}
      {step.proof.length > 0 && (
        <details>
          <summary>The proof, line by line</summary>
          <pre tabIndex={0}>{step.proof.join("\n")}</pre>
        </details>
      )}
    </>
  );
}

/** What the signs on the board mean. A screen reader hears that from the cells. */
function Legend({ step }: { step: Step }): JSX.Element {
  const { candidates, links } = step.highlights;
  // The last resorts follow a supposition, and their arrows are no links of a chain.
  const arrow = step.level === "extreme" ? "leads to" : "strong link";
  const signs = {
    pattern: [...new Set(candidates.map(({ role }) => `mark ${role}`))],
    remove: step.eliminations.length > 0 ? ["mark removed"] : [],
    place: step.placements.length > 0 ? ["mark placed"] : [],
    [arrow]: links.some(({ isStrong }) => isStrong) ? ["link"] : [],
    "weak link": links.some(({ isStrong }) => !isStrong) ? ["link weak"] : [],
  };
  const used = Object.entries(signs).filter(([, samples]) => samples.length > 0);
  return (
    <p class="legend" aria-hidden="true">
      {used.map(([meaning, samples]) => (
        <span key={meaning}>
          {samples.map((sample) => (
            <i key={sample} class={sample} />
          ))}
          {meaning}
        </span>
      ))}
    </p>
  );
}
