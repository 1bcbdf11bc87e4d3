import type { Digit } from "clewdoku";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Sentences } from "../board/rules";
import type { Picture } from "../board/paint";
import { sceneOf, type Scene } from "../board/scene";
import { useFreshAnswer } from "../engine/hooks";
import { Keypad, Tool, Tools } from "../parts/controls";
import { Icon } from "../parts/icon";
import { editByKey, typed, useKeys } from "../parts/keys";
import { dialog } from "../state/dialog";
import type { Game } from "../state/game";
import { spoken } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { settings, type Notation } from "../state/settings";
import { capital, cellName, clockTime, rulesName } from "../words";
import { HintCard, hintPicture, useHints } from "./hint";

/** Handwritten marks of both kinds are drawn in every notation. */
function marksOf(game: Game, { layout, survey }: Scene, notation: Notation): Partial<Picture> {
  if (!game.isFilledIn) return { marks: game.notes, struck: game.struck };
  if (notation !== "negative") return { marks: survey.candidates };
  const all = layout.symbols.map((_, index) => index + 1);
  const lacking = (candidates: Digit[]): Digit[] => all.filter((d) => !candidates.includes(d));
  return { struck: survey.candidates.map(lacking) };
}

export function Play({ saved }: { saved: SavedGame }): JSX.Element {
  const { game } = saved;
  const scene = useMemo(() => sceneOf(game), [game]);
  const { layout, survey } = scene;
  const { notation, showsConflicts } = settings.value;
  const [cursor, setCursor] = useState(Math.max(0, survey.digits.indexOf(0)));
  const [isNoting, setNoting] = useState(false);
  const hints = useHints(saved, survey.isSolved);

  const mark = notation === "negative" ? "strike" : "note";
  const write = (digit: Digit, isNote: boolean): void =>
    saved.play({ kind: isNote ? mark : "enter", cell: cursor, digit });
  const erase = (): void => saved.play({ kind: "erase", cell: cursor });
  const press = (digit: Digit): void => {
    write(digit, isNoting);
    // The focus is on the key, so a screen reader says nothing of the cell.
    const what = `${isNoting ? "Note " : ""}${layout.symbols[digit - 1] ?? ""}`;
    spoken.value = layout.givens[cursor]
      ? "That is a given."
      : `${what} in ${cellName(cursor, layout)}`;
  };
  const fillIn = (): void => saved.play({ kind: "fill-in", isOn: !game.isFilledIn });

  useKeys((event) => {
    const key = typed(event, layout);
    if (key) write(key.digit, key.isShifted !== isNoting);
    else if (event.key === "?") hints.advance();
    else if (event.key === "Escape") hints.close();
    else if (event.key === " " && !(event.target as Element).matches("button, summary")) {
      spoken.value = isNoting ? "Notes off" : "Notes on";
      setNoting(!isNoting);
    } else return editByKey(event, saved, erase);
    return true;
  });

  const conflict = showsConflicts ? survey.conflicts : [];
  const picture = { scene, ...marksOf(game, scene, notation), notation, flags: { conflict } };
  return (
    <div class="desk">
      <Heading saved={saved} scene={scene} />
      <Board
        {...hintPicture(picture, hints)}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered={hints.hint !== undefined}
      />
      <div class="panel">
        <HintCard hints={hints} isSolved={survey.isSolved} />
        <div class="pad">
          <Keypad layout={layout} digits={survey.digits} isForNotes={isNoting} onDigit={press} />
          <Tools saved={saved} onErase={erase}>
            <Tool
              icon="pencil"
              label="Notes"
              isPressed={isNoting}
              onClick={() => setNoting(!isNoting)}
            />
            <Tool icon="fill" label="Fill notes" isPressed={game.isFilledIn} onClick={fillIn} />
          </Tools>
        </div>
        <Sentences layout={layout} />
      </div>
    </div>
  );
}

function Heading({
  saved,
  scene: { layout, survey },
}: {
  saved: SavedGame;
  scene: Scene;
}): JSX.Element {
  const { puzzle } = saved.game;
  const level = useFreshAnswer((engine) => engine.level(puzzle), [puzzle]).value;
  return (
    <div class="heading">
      <h1>
        {level ? capital(level) : "Puzzle"} <small>{rulesName(layout)}</small>
      </h1>
      <Timer saved={saved} isRunning={!survey.isSolved} />
      <button type="button" class="quiet" onClick={() => (dialog.value = "new")}>
        <Icon name="plus" />
        New
      </button>
    </div>
  );
}

function Timer({ saved, isRunning }: { saved: SavedGame; isRunning: boolean }): JSX.Element | null {
  useEffect(() => {
    const clock = setInterval(
      () => isRunning && document.hasFocus() && !dialog.value && saved.touch(1),
      1000,
    );
    return () => clearInterval(clock);
  }, [isRunning]);
  return settings.value.showsTimer ? (
    <span class="timer" role="timer" aria-label="Time">
      {clockTime(saved.time.seconds)}
    </span>
  ) : null;
}
