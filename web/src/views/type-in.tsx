// Copying a puzzle from paper: first its printed clues, and then the player's own digits.

import type { Cell, Digit, Verdict } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Sentences } from "../board/rules";
import { sceneOf } from "../board/scene";
import { RulesFields } from "../dialogs/rules";
import { useAnswer } from "../engine/hooks";
import { local } from "../engine/local";
import { Choice, IconButton, Keypad, Tool, Tools, type History } from "../parts/controls";
import { editByKey, typed, useKeys } from "../parts/keys";
import { emptyCopy, keepCopy, takeCopies, type Copy } from "../state/copy";
import { after, unplayed } from "../state/game";
import { playGame, QUICK } from "../state/open";
import { isEqual } from "../state/patch";
import { go } from "../state/route";
import { plural, rulesName, sentence } from "../words";

const LAYERS = { clues: "1. Printed clues", entries: "2. My digits" };
type Layer = keyof typeof LAYERS;

interface Props {
  title: string;
  start: Copy;
  /** What Undo goes back to from the start. */
  earlier?: Copy;
  /** Cells that are marked until they are edited or confirmed. */
  doubtful?: Cell[];
  /** If the rules can be changed, these are the variants on offer. */
  variants?: string[];
  onCursor?: (cell: Cell) => void;
  onChange?: (copy: Copy, doubtful: Cell[]) => void;
  onCancel: () => void;
  onPlayed?: () => void;
  /** What goes at the top of the panel. */
  children?: ComponentChildren;
}

function useHistory<T>(start: T, startPast: T[]): [T, (next: T) => void, History] {
  const [{ past, now, future }, set] = useState({ past: startPast, now: start, future: [] as T[] });
  const change = (next: T): void => {
    if (!isEqual(next, now)) set({ past: [now, ...past], now: next, future: [] });
  };
  const [[before, ...earlier], [next, ...later]] = [past, future];
  const history = {
    canUndo: before !== undefined,
    canRedo: next !== undefined,
    undo: () => before && set({ past: earlier, now: before, future: [now, ...future] }),
    redo: () => next && set({ past: [now, ...past], now: next, future: later }),
  };
  return [now, change, history];
}

/** A copy with a digit, or 0, in some cells. The player's digit never replaces a printed one. */
function written(copy: Copy, layer: Layer, cells: Cell[], digit: Digit): Copy {
  const clues = copy.clues.map((old, cell) =>
    layer === "clues" && cells.includes(cell) ? digit : old,
  );
  const entries = copy.entries.map((old, cell) => {
    if (clues[cell]) return 0;
    return cells.includes(cell) ? digit : old;
  });
  return { ...copy, clues, entries };
}

/** A copy in which some cells' printed digits are the player's, and the player's are printed. */
function swapped({ blank, clues, entries }: Copy, cells: Cell[]): Copy {
  const mixed = (own: number[], other: number[]): number[] =>
    own.map((digit, cell) => (cells.includes(cell) ? (other[cell] ?? 0) : digit));
  return { blank, clues: mixed(clues, entries), entries: mixed(entries, clues) };
}

export function TypeIn(props: Props): JSX.Element {
  const [state, change, history] = useHistory(
    { copy: props.start, doubtful: props.doubtful ?? [] },
    props.earlier ? [{ copy: props.earlier, doubtful: [] }] : [],
  );
  const { copy, doubtful } = state;
  const [layer, setLayer] = useState<Layer>("clues");
  const [selection, setSelection] = useState([doubtful[0] ?? 0]);
  const cursor = selection.at(-1) ?? 0;
  useLayoutEffect(() => props.onChange?.(copy, doubtful), [state]);
  useLayoutEffect(() => props.onCursor?.(cursor), [cursor]);
  // Correcting what was read must not turn a player's digit into a printed one, or the reverse.
  useLayoutEffect(() => {
    if (props.doubtful && copy.entries[cursor]) setLayer("entries");
    else if (props.doubtful && copy.clues[cursor]) setLayer("clues");
  }, [cursor]);

  const [puzzle, scene] = useMemo(() => {
    const entries = copy.clues.map((clue, cell) => clue || (copy.entries[cell] ?? 0));
    const { layout, survey } = sceneOf({ ...unplayed(copy.blank), entries });
    const scene = { layout: { ...layout, givens: copy.clues }, survey };
    return [local().write({ puzzle: copy.blank, entries: copy.clues }), scene];
  }, [copy]);
  const { layout, survey } = scene;
  const { value: verdict, isStale } = useAnswer((engine) => engine.solve(puzzle, QUICK), [puzzle]);

  const edit = (copy: Copy, cells = selection): void =>
    change({ copy, doubtful: doubtful.filter((cell) => !cells.includes(cell)) });
  const write = (digit: Digit, cells = selection): void =>
    edit(written(copy, layer, cells, digit), cells);
  const confirm = (): void => {
    edit(copy);
    const next = doubtful.find((cell) => !selection.includes(cell));
    if (next !== undefined) setSelection([next]);
  };
  useKeys((event) => {
    const isOnButton = (event.target as Element).matches("button, summary, a");
    const isBlank = ["0", "."].includes(event.key) || (event.key === " " && !isOnButton);
    const digit = typed(event, layout)?.digit ?? (isBlank && !event.ctrlKey ? 0 : undefined);
    if (digit !== undefined) {
      write(digit);
      setSelection([Math.min(cursor + 1, copy.clues.length - 1)]);
    } else if (event.key === "Backspace" && !survey.digits[cursor] && cursor > 0) {
      write(0, [cursor - 1]);
      setSelection([cursor - 1]);
    } else if (event.key === "Enter" && !isOnButton) confirm();
    else return editByKey(event, history, () => write(0));
    return true;
  });

  const clues = copy.clues.filter(Boolean).length;
  // Clues that are too hard to judge quickly can be played, and a hint will judge them.
  const canPlay = clues > 0 && !isStale && (verdict?.status ?? "valid") === "valid";
  const play = (): void => {
    if (!canPlay) return;
    playGame(after({ puzzle, entries: copy.entries }, []));
    props.onPlayed?.();
  };
  const wrong = !isStale && verdict?.status === "none" ? verdict.cells : [];
  return (
    <div class="desk type-in">
      <div class="heading">
        <h1>
          {props.title} <small>{rulesName(layout)}</small>
        </h1>
        <IconButton icon="close" label="Cancel" onClick={props.onCancel} />
        <button type="button" class="primary" aria-disabled={!canPlay} onClick={play}>
          Play
        </button>
      </div>
      <Board
        scene={scene}
        flags={{ conflict: survey.conflicts, wrong, doubtful }}
        selection={selection}
        onSelect={setSelection}
        isNumbered
      />
      <div class="panel">
        {props.children}
        <Choice
          label="What you are typing"
          hidesLabel
          options={["clues", "entries"]}
          name={(layer) => LAYERS[layer]}
          value={layer}
          onChange={setLayer}
        />
        <div class={layer === "clues" ? "pad flat printed" : "pad flat"}>
          <Keypad layout={layout} onDigit={write} />
          <Tools saved={history} onErase={() => write(0)}>
            <Tool
              icon="swap"
              label="Printed or mine"
              isIdle={!selection.some((cell) => survey.digits[cell])}
              onClick={() => edit(swapped(copy, selection))}
            />
            {props.doubtful?.length ? (
              <Tool icon="tick" label="It is right" isIdle={!doubtful.length} onClick={confirm} />
            ) : null}
          </Tools>
        </div>
        <Status clues={clues} doubts={doubtful.length} verdict={verdict} isStale={isStale} />
        {props.variants && (
          <details class="fold">
            <summary>Another size or rule</summary>
            <RulesFields
              rules={layout.rules}
              variants={props.variants}
              onChange={(rules) => {
                const fresh = emptyCopy(local().blank(rules));
                const isSameSize = fresh.clues.length === copy.clues.length;
                edit(isSameSize ? { ...copy, blank: fresh.blank } : fresh);
                setSelection([0]);
              }}
            />
          </details>
        )}
        {!props.variants && <Sentences layout={layout} />}
      </div>
    </div>
  );
}

interface StatusProps {
  clues: number;
  doubts: number;
  verdict?: Verdict;
  isStale: boolean;
}

function advice(verdict?: Verdict): string {
  if (!verdict) return "";
  if (verdict.status === "valid") {
    return "They have one solution. Add any digits of your own, and play: a hint will check them.";
  }
  return verdict.status === "none"
    ? `They have no solution. ${sentence(verdict.reason)} Is one mistyped, or your own?`
    : "They have several solutions, so some must still be missing.";
}

function Status({ clues, doubts, verdict, isStale }: StatusProps): JSX.Element {
  const HOW = "Choose a cell and a digit. On a keyboard, type row by row, with Space for a blank.";
  return (
    <section
      class={`card verdict ${clues > 0 ? (verdict?.status ?? "") : ""}`}
      role="status"
      aria-label="Verdict"
      aria-busy={isStale}
    >
      <h2>{clues > 0 ? plural(clues, "printed clue") : "First the printed clues"}</h2>
      <p>{clues > 0 ? advice(verdict) : HOW}</p>
      {doubts > 0 && <p>Check the {plural(doubts, "marked cell")}.</p>}
    </section>
  );
}

/** The grid that New leads to. Leaving it loses nothing. */
export function TypeInFromPaper({ variants }: { variants: string[] }): JSX.Element {
  const [[start, earlier]] = useState(takeCopies);
  return (
    <TypeIn
      title="Type it in"
      start={start}
      earlier={earlier}
      variants={variants}
      onChange={keepCopy}
      onCancel={() => go("play")}
      onPlayed={() => keepCopy(emptyCopy())}
    />
  );
}
