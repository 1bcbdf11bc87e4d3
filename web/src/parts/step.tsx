import type { Level, Step } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capital } from "../words";
import { Legend } from "./legend";
import { Outline } from "./outline";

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

interface Props {
  step: Step;
  /** The line of a long step that the board shows, in a view whose board can follow one. */
  line?: number;
  onLine?: (line?: number) => void;
}

export function StepText({ step, line, onLine }: Props): JSX.Element {
  const isFollowed = onLine !== undefined && step.outline.length > 0;
  return (
    <>
      {(!isFollowed || step.proof.length > 0) && <p>{step.text}</p>}
      {isFollowed ? (
        <Outline lines={step.outline} line={line} onLine={onLine} />
      ) : (
        <Proof step={step} />
      )}
      {step.eureka && <p class="eureka">{step.eureka}</p>}
      <Legend step={step} />
    </>
  );
}

/** It is laid out only when it is opened. */
function Proof({ step: { proof } }: { step: Step }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  return proof.length === 0 ? null : (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The proof, line by line</summary>
      {isOpen && <pre tabIndex={0}>{proof.join("\n")}</pre>}
    </details>
  );
}
