// A hint comes in stages, and one button leads through them: mistakes if there are any, or else
// where to look, the technique, and then each step up to the next digit.

import type { Cell, Hint, Move, Step } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { upToLine } from "../board/outline";
import { needsMarks, type Picture } from "../board/paint";
import { sceneOf } from "../board/scene";
import { useTask, type Task } from "../engine/hooks";
import { IconButton, ErrorText, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { StepText, StepTitle } from "../parts/step";
import { dialog } from "../state/dialog";
import { asMeant, movesOf, type Game } from "../state/game";
import { spoken } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { settings } from "../state/settings";
import { plural, sentence } from "../words";

type Stage = "mistakes" | "checked" | "place" | "technique" | "step" | "stuck";

/** What the button does next. */
const NEXT: Record<Stage, string> = {
  mistakes: "Put it right",
  checked: "Hint",
  place: "Which technique?",
  technique: "Show the step",
  step: "Apply",
  stuck: "Close",
};

interface Given {
  /** The game that it is for, and what the notes meant. A change in either outdates it. */
  game: Game;
  notesAreComplete: boolean;
  hint: Hint;
  stage: Stage;
  /** The steps up to the next digit that have yet to be applied. */
  steps: Step[];
  /** The line of a long step that the board shows. */
  line?: number;
}

export interface Hints {
  given?: Given;
  task: Task;
  isSolved: boolean;
  isOpen: boolean;
  /** Whether what is said has rows and columns in it. */
  namesCells: boolean;
  advance: () => void;
  /** Applies so many steps, and closes. */
  finish: (count: number) => void;
  follow: (line?: number) => void;
  check: () => void;
  reveal: (cells: Cell[]) => void;
  close: () => void;
}

function firstStage({ mistakes, step }: Hint): Stage {
  return mistakes.length > 0 ? "mistakes" : step ? "place" : "stuck";
}

export function useHints(saved: SavedGame, isSolved: boolean): Hints {
  const [last, setGiven] = useState<Given>();
  const task = useTask();
  const [{ game }, { notesAreComplete }] = [saved, settings.value];
  const given =
    last?.game === game && last.notesAreComplete === notesAreComplete ? last : undefined;
  useLayoutEffect(() => task.cancel, [game, notesAreComplete]);

  const close = (): void => {
    task.cancel();
    setGiven(undefined);
  };
  const ask = (stageOf: (hint: Hint) => Stage): void => {
    if (isSolved) return;
    task.start(async (engine) => {
      const hint = await engine.hint(asMeant(game));
      const steps = hint.steps.length > 0 ? hint.steps : hint.step ? [hint.step] : [];
      saved.noteHelp();
      setGiven({ game, notesAreComplete, hint, steps, stage: stageOf(hint) });
    });
  };
  const apply = (steps: Step[]): void => {
    spoken.value = `Applied: ${steps.map(({ name }) => name).join(", ")}.`;
    saved.play(...steps.flatMap(movesOf));
  };
  const finish = (count: number): void => {
    close();
    apply(given?.steps.slice(0, count) ?? []);
  };
  const advance = (): void => {
    if (task.isRunning || given?.stage === "stuck") close();
    else if (!given) ask(firstStage);
    else if (given.stage === "checked") setGiven({ ...given, stage: firstStage(given.hint) });
    else if (given.stage === "place") setGiven({ ...given, stage: "technique" });
    else if (given.stage === "technique") setGiven({ ...given, stage: "step" });
    else if (given.stage === "mistakes") {
      spoken.value = "Put right.";
      saved.play(...given.hint.mistakes);
    } else if (given.steps.length > 1) {
      apply(given.steps.slice(0, 1));
      setGiven({ ...given, game: saved.game, steps: given.steps.slice(1), line: undefined });
    } else finish(1);
  };
  const follow = (line?: number): void => setGiven(given && { ...given, line });
  const check = (): void => ask(({ mistakes }) => (mistakes.length > 0 ? "mistakes" : "checked"));
  const reveal = (cells: Cell[]): void => {
    if (isSolved) return;
    setGiven(undefined);
    task.start(async (engine) => {
      const { givens } = sceneOf(game).layout;
      if (cells.every((cell) => givens[cell])) throw new Error("select the cells to reveal");
      const verdict = await engine.solve(game.puzzle);
      if (verdict.status !== "valid") throw new Error(verdict.reason);
      const digit = (cell: Cell): number => verdict.solution[cell] ?? 0;
      saved.noteHelp();
      spoken.value = `Revealed ${plural(cells.length, "cell")}.`;
      saved.play(...cells.map((cell): Move => ({ kind: "place", cell, digit: digit(cell) })));
    });
  };
  const isOpen = given !== undefined || task.error !== undefined || task.isRunning;
  const namesCells = given !== undefined && given.stage !== "checked";
  const actions = { advance, finish, follow, check, reveal, close };
  return { given, task, isSolved, isOpen, namesCells, ...actions };
}

/** A picture of the game, with as much of the hint as has been asked for. */
export function hintPicture(game: Picture, { given }: Hints): Picture {
  if (!given || given.stage === "checked") return game;
  const { hint, stage, steps } = given;
  // The player's colours would hide the hint's.
  const [picture, step] = [{ ...game, colours: undefined }, steps[0]];
  if (stage === "mistakes" || !step) {
    const restored = hint.mistakes.filter(({ kind }) => kind === "wrongly-struck");
    return { ...picture, restored, flags: { wrong: hint.mistakes.map(({ cell }) => cell) } };
  }
  if (stage !== "step") {
    return { ...picture, flags: { look: step.nudge.houses.flatMap(({ cells }) => cells) } };
  }
  const followed = upToLine(step, given.line, game.scene.layout);
  const scene = sceneOf({ ...given.game, ...asMeant(given.game) }, followed);
  // Candidates are not drawn for a single, since they would give away every other single.
  if (!needsMarks(step)) return { ...picture, scene };
  return { scene, marks: scene.survey.candidates };
}

function HintText({ given, hints }: { given: Given; hints: Hints }): JSX.Element {
  const [{ hint, stage, steps, line }, { finish, follow }] = [given, hints];
  const [step, total] = [steps[0], hint.steps.length];
  if (stage === "mistakes") {
    return (
      <>
        <h2>Something is wrong</h2>
        <p>{sentence(hint.reason)}</p>
      </>
    );
  }
  if (stage === "checked") return <h2>No mistakes so far</h2>;
  if (!step) return <p>No technique has a step here.</p>;
  const count = total > 1 && (
    <small>
      Step {total - steps.length + 1} of {total} to the next digit
    </small>
  );
  return (
    <>
      {stage === "place" ? <h2>Where to look</h2> : <StepTitle step={step} />}
      {stage !== "place" && count}
      {stage === "step" ? (
        <StepText step={step} line={line} onLine={follow} />
      ) : (
        <p>{step.nudge.text}</p>
      )}
      {stage === "step" && steps.length > 1 && (
        <div class="actions">
          <button type="button" class="quiet" onClick={() => finish(1)}>
            Apply and stop
          </button>
          <button type="button" class="quiet" onClick={() => finish(steps.length)}>
            Skip to the digit
          </button>
        </div>
      )}
    </>
  );
}

interface BarProps {
  hints: Hints;
  selection: Cell[];
  isInert: boolean;
  /** What there is to say while no hint is open. */
  children: ComponentChildren;
}

function labelOf({ given, task, isSolved }: Hints): string {
  if (isSolved) return "New puzzle";
  if (task.isRunning) return "Cancel";
  if (given?.stage === "step" && given.steps.length > 1) return "Apply and go on";
  return given ? NEXT[given.stage] : "Hint";
}

/** The buttons keep their place, whatever the card beside them has to say. */
export function HintBar({ hints, selection, isInert, children }: BarProps): JSX.Element {
  const { given, task, isSolved } = hints;
  const isTold = given !== undefined || task.error !== undefined;
  // On a phone the card covers tools, so what it says of a wrong grid can be put away.
  const [isPutAway, setPutAway] = useState(false);
  useLayoutEffect(() => setPutAway(false), [Boolean(children), isSolved]);
  const hasCard = !isInert && (isTold || (Boolean(children) && !isPutAway));
  const label = labelOf(hints);
  const text = useRef<HTMLDivElement>(null);
  // A new step starts at the top, however far the last was scrolled.
  useEffect(() => {
    if (given?.stage === "step") text.current?.scrollTo(0, 0);
  }, [given?.stage, given?.steps]);
  return (
    <section class="hint" aria-label="Hint" inert={isInert}>
      <div class="bar">
        <button
          type="button"
          class="primary"
          onClick={isSolved ? () => (dialog.value = "new") : hints.advance}
        >
          {label === "Hint" && <Icon name="hint" />}
          {label}
        </button>
        {settings.value.showsMoreTools && (
          <>
            <button type="button" class="quiet" aria-disabled={isSolved} onClick={hints.check}>
              Check
            </button>
            <button
              type="button"
              class="quiet"
              title="Reveal the selected cells"
              aria-disabled={isSolved}
              onClick={() => hints.reveal(selection)}
            >
              Reveal
            </button>
          </>
        )}
      </div>
      <div class={hasCard ? `told card ${isSolved ? "solved" : ""}` : "told"}>
        <div role="status" tabIndex={hasCard ? 0 : undefined} ref={text}>
          {hasCard && (given ? <HintText given={given} hints={hints} /> : !isTold && children)}
          {task.isRunning && <Waiting>Thinking…</Waiting>}
          <ErrorText text={task.error} />
        </div>
        {hasCard && !isSolved && (
          <IconButton
            icon="close"
            label="Close the hint"
            onClick={isTold ? hints.close : () => setPutAway(true)}
          />
        )}
      </div>
    </section>
  );
}
