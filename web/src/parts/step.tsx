import type { Level, Step } from "clewdoku";
import type { JSX } from "preact";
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
  /** The line of a long step that the board shows. */
  line?: number;
  onLine: (line?: number) => void;
}

export function StepText({ step, line, onLine }: Props): JSX.Element {
  const isLong = step.outline.length > 0;
  return (
    <>
      {(!isLong || step.proof.length > 0) && <p>{step.text}</p>}
      {isLong && <Outline lines={step.outline} line={line} onLine={onLine} />}
      {step.eureka && <p class="eureka">{step.eureka}</p>}
      <Legend step={step} />
    </>
  );
}
