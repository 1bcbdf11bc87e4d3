import type { Cell, Digit, Marks } from "clewdoku";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { useScene, type Scene } from "../board/scene";
import { useFreshAnswer } from "../engine/hooks";
import { Keypad, Tool, Tools, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { editByKey, typed, useKeys } from "../parts/keys";
import { dialog } from "../state/dialog";
import { game, gameHistory, tick } from "../state/games";
import { spoken } from "../state/notice";
import { settings, type Notation } from "../state/settings";
import { enter, erase, toggleNote, toggleStrike, type Sheet } from "../state/sheet";
import { capital, cellName, clockTime, rulesName, rulesText } from "../words";
import { HintCard, hintPicture, useHints } from "./hint";

export function Play({ sheet }: { sheet: Sheet }): JSX.Element {
  const scene = useScene(sheet);
  return scene ? <Game key={scene.sheet.puzzle} scene={scene} /> : <Waiting>Laying out…</Waiting>;
}

function marksOf({ sheet, layout, survey }: Scene, notation: Notation): Marks {
  if (notation !== "negative") return sheet.isFilledIn ? survey.candidates : sheet.notes;
  const all = layout.symbols.map((_, index) => index + 1);
  const lacking = (candidates: Digit[]): Digit[] => all.filter((d) => !candidates.includes(d));
  return sheet.isFilledIn ? survey.candidates.map(lacking) : sheet.struck;
}

/** Marks a digit, or takes the mark back. Among filled-in notes, that is to strike it out. */
function mark(sheet: Sheet, { survey }: Scene, cell: Cell, digit: Digit): Sheet {
  if (survey.digits[cell]) return sheet;
  if (sheet.isFilledIn) {
    const isOpen = survey.candidates[cell]?.includes(digit) || sheet.struck[cell]?.includes(digit);
    return isOpen ? toggleStrike(sheet, cell, digit) : sheet;
  }
  return (settings.value.notation === "negative" ? toggleStrike : toggleNote)(sheet, cell, digit);
}

function Game({ scene }: { scene: Scene }): JSX.Element {
  const { sheet, layout, survey } = scene;
  const { variants } = layout.rules;
  const { notation, showsConflicts } = settings.value;
  const [cursor, setCursor] = useState(Math.max(0, survey.digits.indexOf(0)));
  const [isNoting, setNoting] = useState(false);
  const hints = useHints(scene);

  const write = (digit: Digit, isNote: boolean): void =>
    gameHistory.move((sheet) =>
      isNote ? mark(sheet, scene, cursor, digit) : enter(sheet, layout, cursor, digit),
    );
  const rubOut = (): void => gameHistory.move((sheet) => erase(sheet, cursor));
  const press = (digit: Digit): void => {
    write(digit, isNoting);
    // The focus is on the key, so a screen reader says nothing of the cell.
    const what = `${isNoting ? "Note " : ""}${layout.symbols[digit - 1] ?? ""}`;
    spoken.value = layout.givens[cursor]
      ? "That is a given."
      : `${what} in ${cellName(cursor, layout)}`;
  };
  const fillIn = (): void =>
    gameHistory.move((sheet) => ({ ...sheet, isFilledIn: !sheet.isFilledIn }));

  useKeys((event) => {
    const key = typed(event, layout);
    if (key) write(key.digit, key.isShifted !== isNoting);
    else if (event.key === "?") hints.advance();
    else if (event.key === "Escape") hints.close();
    else if (event.key === " " && !(event.target as Element).matches("button, summary")) {
      spoken.value = isNoting ? "Notes off" : "Notes on";
      setNoting(!isNoting);
    } else return editByKey(event, gameHistory, rubOut);
    return true;
  });

  const conflict = showsConflicts ? survey.conflicts : [];
  const picture = { scene, marks: marksOf(scene, notation), notation, flags: { conflict } };
  return (
    <div class="desk">
      <Heading scene={scene} />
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
          <Tools history={gameHistory} onErase={rubOut}>
            <Tool
              icon="pencil"
              label="Notes"
              isPressed={isNoting}
              onClick={() => setNoting(!isNoting)}
            />
            <Tool icon="fill" label="Fill notes" isPressed={sheet.isFilledIn} onClick={fillIn} />
          </Tools>
        </div>
        {variants.length > 0 && <p class="rules">{rulesText(variants)}</p>}
      </div>
    </div>
  );
}

function Heading({ scene: { sheet, layout, survey } }: { scene: Scene }): JSX.Element {
  const { puzzle } = sheet;
  const level = useFreshAnswer((engine) => engine.level(puzzle), [puzzle]).value;
  return (
    <div class="heading">
      <h1>
        {level ? capital(level) : "Puzzle"} <small>{rulesName(layout)}</small>
      </h1>
      <Timer isRunning={!survey.isSolved} />
      <button type="button" class="quiet" onClick={() => (dialog.value = "new")}>
        <Icon name="plus" />
        New
      </button>
    </div>
  );
}

function Timer({ isRunning }: { isRunning: boolean }): JSX.Element | null {
  useEffect(() => {
    const clock = setInterval(
      () => isRunning && document.hasFocus() && !dialog.value && tick(),
      1000,
    );
    return () => clearInterval(clock);
  }, [isRunning]);
  return settings.value.showsTimer ? (
    <span class="timer" role="timer" aria-label="Time">
      {clockTime(game.value?.seconds ?? 0)}
    </span>
  ) : null;
}
