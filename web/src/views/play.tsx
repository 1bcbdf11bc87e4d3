import { useComputed } from "@preact/signals";
import type { Digit, Level } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import type { Picture } from "../board/paint";
import { Sentences } from "../board/rules";
import { sceneOf, type Scene } from "../board/scene";
import { useFreshAnswer } from "../engine/hooks";
import { Byline } from "../parts/byline";
import { IconButton } from "../parts/controls";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { timeOf } from "../state/daily";
import { dialog } from "../state/dialog";
import { unplayed, type Game } from "../state/game";
import type { SavedGame } from "../state/saved";
import { settings, type Notation } from "../state/settings";
import { capital, clockTime, dayName, rulesName } from "../words";
import { HintBar, hintPicture, useHints } from "./hint";
import { Ending, useBestTime } from "./ending";
import { usePen } from "./pen";
import { Pad } from "./play-pad";

/** Handwritten marks of both kinds are drawn in every notation. */
function marksOf(game: Game, { layout, survey }: Scene, notation: Notation): Partial<Picture> {
  if (!game.isFilledIn) return { marks: game.notes, struck: game.struck };
  if (notation !== "negative") return { marks: survey.candidates };
  const all = layout.symbols.map((_, index) => index + 1);
  const lacking = (candidates: Digit[]): Digit[] => all.filter((d) => !candidates.includes(d));
  return { struck: survey.candidates.map(lacking) };
}

function pictureOf(game: Game, scene: Scene): Picture {
  const { notation, centresNotes, showsConflicts } = settings.value;
  return {
    scene,
    ...marksOf(game, scene, centresNotes ? "subscript" : notation),
    corners: game.corners,
    colours: game.colours,
    notation,
    isCentred: centresNotes,
    flags: { conflict: showsConflicts ? scene.survey.conflicts : [] },
  };
}

export function Play({ saved }: { saved: SavedGame }): JSX.Element {
  const { game } = saved;
  const scene = useMemo(() => sceneOf(game), [game]);
  const { layout, survey } = scene;
  const level = useFreshAnswer((engine) => engine.level(game.puzzle), [game.puzzle]).value;
  const pen = usePen(saved, layout, Math.max(0, survey.digits.indexOf(0)));
  const hints = useHints(saved, survey.isSolved);
  const kind = saved.daily
    ? `Puzzle of the day, grade ${saved.daily.grade}`
    : level && `${capital(level)} ${rulesName(layout)}`;
  useBestTime(saved, survey.isSolved, kind);
  const [isZoomed, setZoomed] = useState(false);
  // Reading the clock itself would draw the board again at every tick.
  const isPaused = useComputed(() => saved.time.isPaused).value && !survey.isSolved;

  useKeys((event) => {
    const isPause = event.key === "p" && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isPaused) {
      if (isPause) saved.pause(false);
      return isPause;
    }
    if (event.key === "?") hints.advance();
    else if (event.key === "Escape" && hints.isOpen) hints.close();
    else if (pen.onKey(event)) return true;
    else if (isPause) saved.pause(true);
    else return false;
    return true;
  });

  const picture = pictureOf(game, scene);
  const isFull = !survey.digits.includes(0);
  return (
    <div class="desk play">
      <Heading saved={saved} scene={scene} level={level} isPaused={isPaused}>
        {layout.size > 9 && (
          <IconButton
            icon={isZoomed ? "zoom-out" : "zoom-in"}
            label={isZoomed ? "Zoom out" : "Zoom in"}
            onClick={() => setZoomed(!isZoomed)}
          />
        )}
      </Heading>
      {isPaused ? (
        <Paused saved={saved} scene={scene} />
      ) : (
        <Board
          {...hintPicture(picture, hints)}
          selection={pen.selection}
          onSelect={pen.select}
          isAdding={pen.isAdding}
          onTap={({ cell }) => pen.touch([cell])}
          onDrag={(cells) => pen.mode !== "enter" && pen.touch(cells)}
          highlight={pen.mode === "colour" ? undefined : pen.held}
          isNumbered={hints.namesCells}
          isZoomed={isZoomed}
        />
      )}
      <div class="panel">
        <Pad saved={saved} scene={scene} pen={pen} notes={picture.marks} isInert={isPaused} />
        <HintBar hints={hints} selection={pen.selection} isInert={isPaused}>
          {isFull && <Ending saved={saved} isSolved={survey.isSolved} kind={kind} />}
        </HintBar>
        <Byline credits={saved.about} />
        <Sentences layout={layout} />
      </div>
    </div>
  );
}

/** An empty grid, so that the puzzle cannot be worked on while its clock stands. */
function Paused({ saved, scene }: { saved: SavedGame; scene: Scene }): JSX.Element {
  const empty = useMemo(() => sceneOf(unplayed(scene.layout.blank)), [scene.layout.blank]);
  return (
    <Board scene={empty}>
      <div class="cover">
        <p>Paused</p>
        <button type="button" class="primary" onClick={() => saved.pause(false)}>
          <Icon name="play" />
          Resume
        </button>
      </div>
    </Board>
  );
}

interface HeadingProps {
  saved: SavedGame;
  scene: Scene;
  level?: Level;
  isPaused: boolean;
  children: ComponentChildren;
}

function Heading({ saved, scene, level, isPaused, children }: HeadingProps): JSX.Element {
  const { daily } = saved;
  const { isSolved } = scene.survey;
  return (
    <div class="heading">
      <h1>
        {daily ? `Grade ${daily.grade}` : capital(level ?? "puzzle")}{" "}
        <small>{daily ? dayName(timeOf(daily.date)) : rulesName(scene.layout)}</small>
      </h1>
      {children}
      <Timer saved={saved} isRunning={!isSolved && !isPaused} />
      {settings.value.showsTimer && (
        <IconButton
          icon={isPaused ? "play" : "pause"}
          label={isPaused ? "Go on" : "Pause"}
          isIdle={isSolved}
          onClick={() => !isSolved && saved.pause(!isPaused)}
        />
      )}
      <button type="button" class="quiet" onClick={() => (dialog.value = "new")}>
        <Icon name="plus" />
        New
      </button>
    </div>
  );
}

function Timer({ saved, isRunning }: { saved: SavedGame; isRunning: boolean }): JSX.Element | null {
  useEffect(() => {
    if (!isRunning) return undefined;
    const clock = setInterval(() => document.hasFocus() && !dialog.value && saved.touch(1), 1000);
    return () => clearInterval(clock);
  }, [isRunning]);
  return settings.value.showsTimer ? (
    <span class="timer" role="timer" aria-label="Time">
      {clockTime(saved.time.seconds)}
    </span>
  ) : null;
}
