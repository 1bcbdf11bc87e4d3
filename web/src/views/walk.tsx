import type { Step } from "clewdoku";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { needsMarks } from "../board/paint";
import { Sentences } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useFreshAnswer } from "../engine/hooks";
import { Choice, IconButton, ErrorText, Waiting } from "../parts/controls";
import { useKeys } from "../parts/keys";
import { Rating } from "../parts/rating";
import { StepText, StepTitle } from "../parts/step";
import { after, asMeant, isUntouched, movesOf, unplayed, type Game } from "../state/game";
import { settings } from "../state/settings";
import { plural, rulesName } from "../words";

const LENGTHS = { full: "Every step", brief: "Brief" };
const STARTS = { start: "From the start", here: "From my position" };

export function Walk({ game }: { game: Game }): JSX.Element {
  const [length, setLength] = useState<keyof typeof LENGTHS>("full");
  const [from, setFrom] = useState<keyof typeof STARTS>("start");
  const start = useMemo(
    () => (from === "here" ? asMeant(game) : unplayed(game.puzzle)),
    [game, from, settings.value.notesAreComplete],
  );
  const walk = useFreshAnswer(
    (engine) => engine.explain(start, { brief: length === "brief" }),
    [start, length],
  );
  const steps = walk.value?.steps ?? [];
  const [place, setPlace] = useState({ steps, at: 0 });
  const at = place.steps === steps ? place.at : 0;
  const goTo = (to: number): void =>
    setPlace({ steps, at: Math.max(0, Math.min(to, steps.length)) });

  const scene = useMemo(
    () => sceneOf({ ...start, ...after(start, steps.slice(0, at).flatMap(movesOf)) }, steps[at]),
    [start, walk.value, at],
  );

  useKeys(({ key, altKey, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isOurs = by !== undefined && !altKey && !(target as Element).closest("[role=grid], pre");
    if (isOurs) goTo(at + by);
    return isOurs;
  });

  const showsMarks = steps.some(needsMarks);
  return (
    <div class="desk">
      <div class="heading">
        <h1>
          Walk through <small>{rulesName(scene.layout)}</small>
        </h1>
      </div>
      <Board scene={scene} marks={showsMarks ? scene.survey.candidates : undefined} isNumbered />
      <div class="panel">
        <Stepper steps={steps} at={at} goTo={goTo} />
        <section class="card step-card" role="status" aria-label="Step">
          {walk.isStale && <Waiting>Finding the path…</Waiting>}
          <ErrorText text={walk.error} />
          {walk.value && <StepCard step={steps[at]} isComplete={walk.value.isComplete} />}
        </section>
        <div class="options">
          <Choice
            label="Path"
            hidesLabel
            options={["full", "brief"]}
            name={(o) => LENGTHS[o]}
            value={length}
            onChange={setLength}
          />
          {!isUntouched(game) && (
            <Choice
              label="Start"
              hidesLabel
              options={["start", "here"]}
              name={(o) => STARTS[o]}
              value={from}
              onChange={setFrom}
            />
          )}
        </div>
        <Rating puzzle={game.puzzle} />
        <KeySteps steps={steps} at={at} goTo={goTo} />
        <Sentences layout={scene.layout} />
      </div>
    </div>
  );
}

function StepCard({ step, isComplete }: { step?: Step; isComplete: boolean }): JSX.Element {
  return step ? (
    <>
      <StepTitle step={step} />
      <StepText step={step} />
    </>
  ) : (
    <>
      <h2>{isComplete ? "Solved" : "Stuck"}</h2>
      <p>{isComplete ? "Every cell is filled." : "No technique has a step here."}</p>
    </>
  );
}

interface Place {
  steps: Step[];
  at: number;
  goTo: (at: number) => void;
}

/** A slider over a bar for each step, as tall as the step is hard. */
function Stepper({ steps, at, goTo }: Place): JSX.Element {
  const end = steps.length;
  const place = at < end ? `Step ${at + 1} of ${end}` : plural(end, "step");
  return (
    <div class="stepper">
      <div class="profile">
        {steps.map(({ level }, index) => (
          <span key={index} class={`${level} ${index === at ? "now" : index < at ? "done" : ""}`} />
        ))}
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          max={end}
          value={at}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="transport">
        <IconButton icon="first" label="First step" isIdle={at === 0} onClick={() => goTo(0)} />
        <IconButton
          icon="back"
          label="Previous step"
          isIdle={at === 0}
          onClick={() => goTo(at - 1)}
        />
        <span>{place}</span>
        <IconButton
          icon="forward"
          label="Next step"
          isIdle={at === end}
          onClick={() => goTo(at + 1)}
        />
        <IconButton icon="last" label="The end" isIdle={at === end} onClick={() => goTo(end)} />
      </div>
    </div>
  );
}

function KeySteps({ steps, at, goTo }: Place): JSX.Element | null {
  const keys = [...steps.entries()].filter(([, { level }]) => level !== "easy");
  return keys.length === 0 ? null : (
    <nav class="key-steps" aria-label="Steps beyond singles">
      <h2>{plural(keys.length, "step")} beyond singles</h2>
      <div>
        {keys.map(([index, { name, level }]) => (
          <button
            key={index}
            type="button"
            class={level}
            aria-current={index === at}
            onClick={() => goTo(index)}
          >
            <span>{index + 1}</span> {name}
          </button>
        ))}
      </div>
    </nav>
  );
}
