import type { Candidate, Digit, Step, Technique } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { needsMarks } from "../board/paint";
import { sceneOf, type Scene } from "../board/scene";
import { useAnswer } from "../engine/hooks";
import { Keypad, ErrorText, Waiting } from "../parts/controls";
import { typed, useKeys } from "../parts/keys";
import { StepText } from "../parts/step";
import { randomSeed } from "../state/open";
import { cellName } from "../words";

interface Exercise {
  scene: Scene;
  /** Whether the learner is asked for a digit to remove, and not for one to place. */
  isRemoval: boolean;
  /** Every step of the technique that the position has, and that does what is asked. */
  steps: Step[];
}

type Progress =
  | { stage: "asked" | "nudged" }
  | { stage: "missed"; guess: Candidate }
  | { stage: "found" | "shown"; step?: Step };

export function Practice({
  technique,
  heading,
}: {
  technique: Technique;
  heading: JSX.Element;
}): JSX.Element {
  const [seed, setSeed] = useState(randomSeed);
  const { value, error } = useAnswer(
    async (engine): Promise<Exercise> => {
      const { game, steps } = await engine.practice(technique, seed);
      const removals = steps.filter(({ eliminations }) => eliminations.length > 0);
      const isRemoval = removals.length > 0;
      return { scene: sceneOf(game), steps: isRemoval ? removals : steps, isRemoval };
    },
    [seed],
  );
  if (!value) return error ? <ErrorText text={error} /> : <Waiting>Laying out…</Waiting>;
  return (
    <div class="desk">
      {heading}
      <Attempt exercise={value} technique={technique} onNext={() => setSeed(randomSeed())} />
    </div>
  );
}

interface AttemptProps {
  exercise: Exercise;
  technique: Technique;
  onNext: () => void;
}

function Attempt({ exercise, technique, onNext }: AttemptProps): JSX.Element {
  const { scene, steps, isRemoval } = exercise;
  const [cursor, setCursor] = useState(0);
  const [last, setLast] = useState<{ exercise: Exercise; progress: Progress }>();
  const progress: Progress = last?.exercise === exercise ? last.progress : { stage: "asked" };
  const reach = (progress: Progress): void => setLast({ exercise, progress });

  const guess = (digit: Digit): void => {
    const isGuess = (candidate: Candidate): boolean =>
      candidate.cell === cursor && candidate.digit === digit;
    const step = steps.find(({ placements, eliminations }) =>
      (isRemoval ? eliminations : placements).some(isGuess),
    );
    reach(step ? { stage: "found", step } : { stage: "missed", guess: { cell: cursor, digit } });
  };
  useKeys((event) => {
    const key = typed(event, scene.layout);
    if (key) guess(key.digit);
    return key !== undefined;
  });

  const [first] = steps;
  const step = "step" in progress ? progress.step : undefined;
  const look = progress.stage === "nudged" ? first?.nudge.houses.flatMap(({ cells }) => cells) : [];
  const help = (): void => {
    if (step) onNext();
    else reach(progress.stage === "nudged" ? { stage: "shown", step: first } : { stage: "nudged" });
  };
  return (
    <>
      <Board
        scene={{ ...scene, step }}
        marks={first && !needsMarks(first) ? undefined : scene.survey.candidates}
        flags={{ look: look ?? [] }}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered
      />
      <div class="panel">
        <section
          class={progress.stage === "found" ? "card solved" : "card"}
          role="status"
          aria-label="Exercise"
        >
          <Verdict exercise={exercise} progress={progress} />
        </section>
        <Keypad layout={scene.layout} onDigit={guess} />
        <div class="actions">
          <button type="button" class="primary" onClick={help}>
            {step ? "Another position" : progress.stage === "nudged" ? "Show me" : "Where?"}
          </button>
          <a class="quiet" href={`#learn/${technique}`}>
            The lesson
          </a>
        </div>
      </div>
    </>
  );
}

function Verdict({
  exercise: { scene, steps, isRemoval },
  progress,
}: {
  exercise: Exercise;
  progress: Progress;
}): JSX.Element {
  const verb = isRemoval ? "removes from" : "puts in";
  const task = `Choose a cell, and then the digit that this technique ${verb} it.`;
  const say = (title: string, body: JSX.Element | undefined): JSX.Element => (
    <>
      <h2>{title}</h2>
      {body}
    </>
  );
  switch (progress.stage) {
    case "asked":
      return say("Find the step", <p>Nothing easier works here. {task}</p>);
    case "nudged":
      return say(
        "Where to look",
        <p>
          {steps[0]?.nudge.text} {task}
        </p>,
      );
    case "missed": {
      const { cell, digit } = progress.guess;
      const [symbol, name] = [scene.layout.symbols[digit - 1] ?? "", cellName(cell, scene.layout)];
      const guess = isRemoval ? `remove ${symbol} from ${name}` : `put ${symbol} in ${name}`;
      return say(
        "Not that one",
        <p>
          The technique does not {guess}. {task}
        </p>,
      );
    }
    default:
      return say(
        progress.stage === "found" ? "Right" : "The step",
        progress.step && <StepText step={progress.step} />,
      );
  }
}
