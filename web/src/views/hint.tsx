// A hint comes in stages, and one button leads through them: mistakes if there are any, or else
// where to look, the technique, the step, and then taking it.

import type { Game, Hint } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { needsMarks, type Picture } from "../board/paint";
import { sceneOf } from "../board/scene";
import { useTask, type Task } from "../engine/hooks";
import { IconButton, ErrorText, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { StepText, StepTitle } from "../parts/step";
import { dialog } from "../state/dialog";
import { asMeant, movesOf } from "../state/game";
import { games } from "../state/lists";
import { spoken } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { settings } from "../state/settings";
import { clockTime, sentence } from "../words";

type Stage = "mistakes" | "place" | "technique" | "step" | "stuck";

/** What the button does next. */
const NEXT: Record<Stage, string> = {
  mistakes: "Put it right",
  place: "Which technique?",
  technique: "Show the step",
  step: "Apply",
  stuck: "Close",
};

export interface Hints {
  /** The game that the hint is for. */
  position: Game;
  hint?: Hint;
  stage?: Stage;
  task: Task;
  advance: () => void;
  close: () => void;
}

/** Puts the mistakes right, or if there are none, takes the step. */
function follow({ mistakes, step }: Hint, saved: SavedGame): void {
  spoken.value = mistakes.length > 0 ? "Put right." : `Applied: ${step?.name ?? ""}.`;
  saved.play(...(mistakes.length > 0 || !step ? mistakes : movesOf(step)));
}

export function useHints(saved: SavedGame, isSolved: boolean): Hints {
  const [given, setGiven] = useState<{ position: Game; hint: Hint; stage: Stage }>();
  const task = useTask();
  // A hint is out of date after any move, or a change in what the notes mean.
  const position = useMemo(
    () => asMeant(saved.game),
    [saved.game, settings.value.notesAreComplete],
  );
  const current = given?.position === position ? given : undefined;
  useLayoutEffect(() => task.cancel, [position]);

  const ask = (): void =>
    task.start(async (engine) => {
      const hint = await engine.hint(position);
      const stage = hint.mistakes.length > 0 ? "mistakes" : hint.step ? "place" : "stuck";
      setGiven({ position, hint, stage });
    });
  const close = (): void => {
    task.cancel();
    setGiven(undefined);
  };
  const advance = (): void => {
    if (task.isRunning || current?.stage === "stuck") close();
    else if (current?.stage === "place") setGiven({ ...current, stage: "technique" });
    else if (current?.stage === "technique") setGiven({ ...current, stage: "step" });
    else if (current) {
      close();
      follow(current.hint, saved);
    } else if (!isSolved) ask();
  };
  return { position, hint: current?.hint, stage: current?.stage, task, advance, close };
}

/** A picture of the game, with as much of the hint as has been asked for. */
export function hintPicture(picture: Picture, { hint, stage, position }: Hints): Picture {
  if (!hint) return picture;
  const { mistakes, step } = hint;
  if (stage === "mistakes" || !step) {
    const restored = mistakes.filter(({ kind }) => kind === "wrongly-struck");
    return { ...picture, restored, flags: { wrong: mistakes.map(({ cell }) => cell) } };
  }
  if (stage !== "step") {
    return { ...picture, flags: { look: step.nudge.houses.flatMap(({ cells }) => cells) } };
  }
  const scene = sceneOf(position, step);
  // Candidates are not drawn for a single, since they would give away every other single.
  if (!needsMarks(step)) return { ...picture, scene };
  return { scene, marks: scene.survey.candidates };
}

function HintText({ hint: { reason, step }, stage }: { hint: Hint; stage?: Stage }): JSX.Element {
  if (stage === "mistakes") {
    return (
      <>
        <h2>Something is wrong</h2>
        <p>{sentence(reason)}</p>
      </>
    );
  }
  if (!step) return <p>No technique has a step here.</p>;
  return (
    <>
      {stage === "place" ? <h2>Where to look</h2> : <StepTitle step={step} />}
      {stage === "step" ? <StepText step={step} /> : <p>{step.nudge.text}</p>}
    </>
  );
}

function Solved(): JSX.Element {
  const time = settings.value.showsTimer
    ? ` in ${clockTime(games.current?.time.seconds ?? 0)}`
    : "";
  return (
    <>
      <h2>Solved{time}</h2>
      <p>
        Well done. <a href="#walk">Walk through it</a> to see another way.
      </p>
    </>
  );
}

export function HintCard({ hints, isSolved }: { hints: Hints; isSolved: boolean }): JSX.Element {
  const { hint, stage, task, advance, close } = hints;
  const isOpen = hint !== undefined || task.error !== undefined;
  const label = isSolved ? "New puzzle" : task.isRunning ? "Cancel" : stage ? NEXT[stage] : "Hint";
  return (
    <section class={`hint ${isSolved ? "card solved" : isOpen ? "card" : ""}`} aria-label="Hint">
      <div role="status">
        {isSolved ? <Solved /> : hint && <HintText hint={hint} stage={stage} />}
        {task.isRunning && <Waiting>Thinking…</Waiting>}
        <ErrorText text={task.error} />
      </div>
      <button
        type="button"
        class="primary"
        onClick={isSolved ? () => (dialog.value = "new") : advance}
      >
        {label === "Hint" && <Icon name="hint" />}
        {label}
      </button>
      {isOpen && <IconButton icon="close" label="Close the hint" onClick={close} />}
    </section>
  );
}
