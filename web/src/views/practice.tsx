// An exercise. The position, the guesses and the help that was asked for are all in the address.

import type { Candidate, Digit, Engine, Grid, Layout, Step, Technique } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import positionsUrl from "../../practice/positions.json?url";
import { Board } from "../board/board";
import { needsMarks } from "../board/paint";
import { Sentences } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useAnswer, useFreshAnswer } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Keypad } from "../parts/controls";
import { typed, useKeys } from "../parts/keys";
import { Pending } from "../parts/pending";
import { FollowedBoard, FollowedText, Study } from "../parts/study";
import type { Game } from "../state/game";
import { nextPosition, positionsWith, record } from "../state/learning";
import { fieldFor, fragmentOf, indexIn, moveTo, route } from "../state/route";
import { useShown } from "../state/shown";
import { cellName } from "../words";

interface Exercise {
  game: Game;
  solution?: Grid;
  /** Whether the learner is asked for a digit to remove, and not for one to place. */
  isRemoval: boolean;
  /** Every step of the technique that the position has, and that does what is asked. */
  steps: Step[];
}

async function positionsOf(technique: Technique): Promise<string[]> {
  const all = (await (await fetch(positionsUrl)).json()) as Partial<Record<Technique, string[]>>;
  return all[technique] ?? [];
}

async function exerciseOn(
  engine: Remote<Engine>,
  line: string,
  technique: Technique,
): Promise<Exercise> {
  const [game] = (await engine.read(line)).games;
  if (!game) throw new Error("the position could not be read");
  const steps = await engine.steps(game, { techniques: [technique] });
  const verdict = await engine.solve(game.puzzle);
  const removals = steps.filter(({ eliminations }) => eliminations.length > 0);
  const isRemoval = removals.length > 0;
  const solution = verdict.status === "valid" ? verdict.solution : undefined;
  return { game, solution, isRemoval, steps: isRemoval ? removals : steps };
}

export function Practice({
  technique,
  heading,
}: {
  technique: Technique;
  heading: JSX.Element;
}): JSX.Element {
  const positions = useAnswer(() => positionsOf(technique), []);
  const [count, asked] = [positions.value?.length ?? 0, indexIn(route.value.query.position)];
  const index = asked !== undefined && asked < count ? asked : undefined;
  useLayoutEffect(() => {
    if (count === 0 || index !== undefined) return;
    const position = fieldFor(nextPosition(technique, count));
    moveTo({ position, tried: undefined, help: undefined, line: undefined });
  }, [count, index]);

  const line = positions.value?.[index ?? -1];
  const exercise = useFreshAnswer(
    async (engine) => (line === undefined ? undefined : exerciseOn(engine, line, technique)),
    [line],
  );
  useShown(exercise.value?.game);
  return (
    <Study>
      {heading}
      {exercise.value && index !== undefined ? (
        <Attempt
          key={index}
          exercise={exercise.value}
          technique={technique}
          index={index}
          count={count}
        />
      ) : (
        <Pending answer={positions.value ? exercise : positions}>Laying out…</Pending>
      )}
    </Study>
  );
}

/** As in `tried=5r1c2.7r3c4`. Whatever is not on the grid is left out. */
function guessesIn(field: string | undefined, { size }: Layout): Candidate[] {
  return (field ?? "").split(".").flatMap((word) => {
    const [digit = 0, row = 0, column = 0] =
      /^(\d+)r(\d+)c(\d+)$/.exec(word)?.slice(1).map(Number) ?? [];
    const isOnGrid = [digit, row, column].every((number) => number >= 1 && number <= size);
    return isOnGrid ? [{ cell: (row - 1) * size + column - 1, digit }] : [];
  });
}

function isSame(a: Candidate, b: Candidate): boolean {
  return a.cell === b.cell && a.digit === b.digit;
}

interface AttemptProps {
  exercise: Exercise;
  technique: Technique;
  index: number;
  count: number;
}

function Attempt({ exercise, technique, index, count }: AttemptProps): JSX.Element {
  const { game, steps, isRemoval } = exercise;
  const scene = useMemo(() => sceneOf(game), [game]);
  const { layout, survey } = scene;
  const [cursor, setCursor] = useState(Math.max(0, survey.digits.indexOf(0)));
  const { help, tried } = route.value.query;
  const guesses = guessesIn(tried, layout);
  const stepFor = (guess: Candidate): Step | undefined =>
    steps.find((step) =>
      step[isRemoval ? "eliminations" : "placements"].some((one) => isSame(one, guess)),
    );
  const [[first], found] = [steps, guesses.map(stepFor).find(Boolean)];
  const step = found ?? (help === "step" ? first : undefined);

  const guess = (candidate: Candidate): void => {
    if (step) return;
    const all = [...guesses.filter((other) => !isSame(other, candidate)), candidate];
    if (stepFor(candidate)) record("found", technique, index);
    moveTo({ tried: all.map(({ cell, digit }) => `${digit}${cellName(cell, layout)}`).join(".") });
  };
  const guessHere = (digit: Digit): void => guess({ cell: cursor, digit });
  useKeys((event) => {
    const key = typed(event, layout);
    if (key) guessHere(key.digit);
    return key !== undefined;
  });
  const askForHelp = (): void => {
    if (step) return;
    if (help === "where") record("shown", technique, index);
    moveTo({ help: help === "where" ? "step" : "where" });
  };

  const showsMarks = !first || needsMarks(first);
  const nudge = help === "where" ? first?.nudge : undefined;
  const next = { position: fieldFor(nextPosition(technique, count, index)) };
  return (
    <>
      {step ? (
        <FollowedBoard scene={{ ...scene, step }} showsMarks={showsMarks} />
      ) : (
        <Board
          scene={scene}
          marks={showsMarks ? survey.candidates : undefined}
          flags={{ look: nudge?.houses.flatMap(({ cells }) => cells) ?? [] }}
          cursor={cursor}
          onCursor={setCursor}
          onTap={({ cell, digit }) => digit !== undefined && guess({ cell, digit })}
          isNumbered
        />
      )}
      <div class="panel">
        <Keypad layout={layout} onDigit={guessHere} />
        <div class="actions exercise">
          <button
            type="button"
            class="quiet"
            aria-disabled={step !== undefined}
            onClick={askForHelp}
          >
            {help ? "Show me" : "Where?"}
          </button>
          <small>
            Position {index + 1} of {count}
            <br />
            {positionsWith("found", technique).length} found
          </small>
          <a class={step ? "primary" : "quiet"} href={fragmentOf({ ...route.value, query: next })}>
            Next position
          </a>
        </div>
        <section class={found ? "card solved" : "card"} role="status" aria-label="Exercise">
          <h2>
            {found
              ? "Right"
              : step
                ? "The step"
                : guesses.length > 0
                  ? "Not that one"
                  : "Find the step"}
          </h2>
          {step ? (
            <FollowedText step={step} />
          ) : (
            <Feedback
              exercise={exercise}
              misses={guesses}
              layout={layout}
              nudge={nudge?.text}
              showsMarks={showsMarks}
            />
          )}
        </section>
        <Sentences layout={layout} />
      </div>
    </>
  );
}

interface FeedbackProps {
  exercise: Exercise;
  misses: Candidate[];
  layout: Layout;
  nudge?: string;
  showsMarks: boolean;
}

function Feedback({ exercise, misses, layout, nudge, showsMarks }: FeedbackProps): JSX.Element {
  const { solution, isRemoval } = exercise;
  const named = ({ cell, digit }: Candidate, preposition: string): string =>
    `${layout.symbols[digit - 1] ?? ""} ${preposition} ${cellName(cell, layout)}`;
  const whyNot = (miss: Candidate): string => {
    const isTrue = solution?.[miss.cell] === miss.digit;
    if (isRemoval)
      return `The technique does not remove ${named(miss, "from")}${isTrue ? ": that digit belongs there" : ""}.`;
    return `The technique does not put ${named(miss, "in")}${isTrue ? ", though that digit belongs there" : ""}.`;
  };
  const [last, ...earlier] = misses.toReversed();
  const does = isRemoval ? "removes" : "places";
  return (
    <>
      {last && <p>{whyNot(last)}</p>}
      {nudge && <p>{nudge}</p>}
      <p>
        {showsMarks
          ? `Tap a candidate that this technique ${does}, or choose its cell and then the digit.`
          : "Choose a cell, and then the digit that this technique puts in it."}
      </p>
      {earlier.length > 0 && (
        <p>
          <small>Tried before: {earlier.map((miss) => named(miss, "in")).join(", ")}.</small>
        </p>
      )}
    </>
  );
}
