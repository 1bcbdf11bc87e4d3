// A path, step by step. The address holds the puzzle, the kind of path, its start and the step.

import type { Step } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { needsMarks } from "../board/paint";
import { Sentences } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useFreshAnswer } from "../engine/hooks";
import { local } from "../engine/local";
import { Choice, ErrorText, IconButton } from "../parts/controls";
import { useKeys } from "../parts/keys";
import { Pending } from "../parts/pending";
import { Rating } from "../parts/rating";
import { useCurrentInSight } from "../parts/sight";
import { StepTitle } from "../parts/step";
import { FollowedBoard, FollowedText, Study } from "../parts/study";
import {
  after,
  asMeant,
  isUntouched,
  movesOf,
  parseGame,
  unplayed,
  type Game,
} from "../state/game";
import { games } from "../state/lists";
import { fieldFor, indexIn, moveTo, route, type Query } from "../state/route";
import type { SavedGame } from "../state/saved";
import { settings } from "../state/settings";
import { useShown } from "../state/shown";
import { plural, rulesName } from "../words";

const LENGTHS = { full: "Full", brief: "Brief" };
const STARTS = { start: "From the start", here: "From my position" };
const FIRST_STEP = { step: undefined, line: undefined };

/** Where the last walk from a puzzle's start stood, so that a look at another view does not lose it. */
let lastPlace: Query = {};

function idOf({ key }: SavedGame): string {
  return key.slice(key.lastIndexOf(".") + 1);
}

export function Walk({ saved }: { saved: SavedGame }): JSX.Element {
  const { query } = route.value;
  const puzzle = query.puzzle ?? saved.game.puzzle;
  useLayoutEffect(() => {
    if (!query.puzzle)
      moveTo(lastPlace.puzzle === puzzle ? { ...lastPlace, ...query } : { puzzle });
    else lastPlace = query.game ? {} : query;
  }, [query]);
  const blank = useMemo(() => parseGame({ puzzle }), [puzzle]);
  // A walk gives the solution away.
  useLayoutEffect(() => {
    const played = games.all.filter(({ game }) => game.puzzle === blank?.puzzle);
    for (const one of played) if (!local().survey(one.game).isSolved) one.noteHelp();
  }, [blank]);
  if (!blank) return <ErrorText text="This address has no puzzle that can be read." />;

  const named = games.all.find((other) => idOf(other) === query.game);
  const own = [named, saved].find((one) => one?.game.puzzle === blank.puzzle);
  return <Path puzzle={blank.puzzle} own={own} isFromHere={own !== undefined && own === named} />;
}

interface PathProps {
  puzzle: string;
  /** The player's game of this puzzle, if there is one. */
  own?: SavedGame;
  isFromHere: boolean;
}

function Path({ puzzle, own, isFromHere }: PathProps): JSX.Element {
  const { query } = route.value;
  const length = query.path === "brief" ? "brief" : "full";
  const position: Game | undefined = isFromHere ? own?.game : undefined;
  const start = useMemo(
    () => (position ? asMeant(position) : unplayed(puzzle)),
    [puzzle, position, settings.value.notesAreComplete],
  );
  const walk = useFreshAnswer(
    (engine) => engine.explain(start, { brief: length === "brief" }),
    [start, length],
  );
  const steps = walk.value?.steps ?? [];
  const at = Math.min(indexIn(query.step) ?? 0, steps.length);
  const goTo = (to: number): void => {
    const step = Math.max(0, Math.min(to, steps.length));
    if (step !== at) moveTo({ step: fieldFor(step), line: undefined });
  };

  const game = useMemo(
    () => ({ ...start, ...after(start, steps.slice(0, at).flatMap(movesOf)) }),
    [start, walk.value, at],
  );
  const scene = useMemo(() => sceneOf(game, steps[at]), [game]);
  useShown(game);

  useKeys(({ key, altKey, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isOurs = by !== undefined && !altKey && !(target as Element).closest("[role=grid]");
    if (isOurs) goTo(at + by);
    return isOurs;
  });

  return (
    <Study>
      <div class="heading">
        <h1>
          Walk through <small>{rulesName(scene.layout)}</small>
        </h1>
        <Choice
          label="Path"
          hidesLabel
          options={["full", "brief"]}
          name={(option) => LENGTHS[option]}
          value={length}
          onChange={(to) => moveTo({ path: to === "brief" ? to : undefined, ...FIRST_STEP })}
        />
      </div>
      <FollowedBoard scene={scene} showsMarks={steps.some(needsMarks)} />
      <div class="panel">
        {own && (isFromHere || !isUntouched(own.game)) && (
          <Choice
            label="Start"
            hidesLabel
            options={["start", "here"]}
            name={(option) => STARTS[option]}
            value={isFromHere ? "here" : "start"}
            onChange={(to) =>
              moveTo({ game: to === "here" ? idOf(own) : undefined, ...FIRST_STEP })
            }
          />
        )}
        {query.game && !isFromHere && (
          <small>That game is not in this browser, so the path is from the puzzle’s start.</small>
        )}
        <Stepper steps={steps} at={at} goTo={goTo} />
        <KeySteps steps={steps} at={at} goTo={goTo} />
        <section class="card step-card" role="status" aria-label="Step">
          <Pending answer={walk}>Finding the path…</Pending>
          {walk.value && <StepCard step={steps[at]} isComplete={walk.value.isComplete} />}
        </section>
        <Rating puzzle={puzzle} />
        <Sentences layout={scene.layout} />
      </div>
    </Study>
  );
}

function StepCard({ step, isComplete }: { step?: Step; isComplete: boolean }): JSX.Element {
  return step ? (
    <>
      <StepTitle step={step} />
      <FollowedText step={step} />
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
        <span>{end > 0 && place}</span>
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
  const list = useCurrentInSight<HTMLDivElement>([steps, at]);
  return keys.length === 0 ? null : (
    <nav class="key-steps" aria-label="Steps beyond singles">
      <h2>{plural(keys.length, "step")} beyond singles</h2>
      <div ref={list}>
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
