import type { Cell, Digit, Engine, Level, Suggestion, Verdict } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { sceneOf } from "../board/scene";
import { useAnswer, useFreshAnswer, useTask } from "../engine/hooks";
import { local } from "../engine/local";
import type { Remote } from "../engine/pool";
import { Keypad, Tool, Tools, ErrorText, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { editByKey, typed, useKeys } from "../parts/keys";
import { Rating } from "../parts/rating";
import { LevelTag } from "../parts/step";
import { dialog } from "../state/dialog";
import type { Game } from "../state/game";
import { dismiss, notify, type Notice } from "../state/notice";
import { openGame } from "../state/open";
import type { SavedGame } from "../state/saved";
import { capital, plural, rulesName, sentence } from "../words";

/** Past this many, a setter learns nothing from the number of solutions. */
const MOST_COUNTED = 1000;
const SUGGESTIONS = 3;

interface Assessment {
  puzzle: string;
  status: Verdict["status"];
  title: string;
  text: string;
  /** The cells that are at fault, or ambiguous. */
  cells: Cell[];
}

async function assess(engine: Remote<Engine>, draft: Game): Promise<Assessment> {
  const puzzle = await engine.write(draft);
  const verdict = await engine.solve(puzzle);
  const { status } = verdict;
  if (verdict.status === "valid") {
    return { puzzle, status, title: "One solution", text: "This is a proper puzzle.", cells: [] };
  }
  if (verdict.status === "none") {
    return {
      puzzle,
      status,
      title: "No solution",
      text: sentence(verdict.reason),
      cells: verdict.cells,
    };
  }
  if (!draft.entries.some(Boolean)) {
    const text = "Type clues, or paste a draft. It is checked as you go.";
    return { puzzle, status, title: "An empty grid", text, cells: [] };
  }
  const { count, isExact } = await engine.count(puzzle, { limit: MOST_COUNTED });
  const cells = await engine.ambiguousCells(puzzle);
  const title = isExact ? plural(count, "solution") : "Many solutions";
  return { puzzle, status, title, text: `They differ in the ${cells.length} shaded cells.`, cells };
}

/** Makes a puzzle's givens the draft's clues. */
function adopt(saved: SavedGame, puzzle: string): void {
  const { blank, givens } = local().layout(puzzle);
  saved.change((draft) => ({ ...draft, puzzle: blank, entries: givens }));
}

export function Setter({ saved, levels }: { saved: SavedGame; levels: Level[] }): JSX.Element {
  const draft = saved.game;
  const scene = useMemo(() => sceneOf(draft), [draft]);
  const { layout, survey } = scene;
  const [cursor, setCursor] = useState(0);
  const { value: assessed, error, isStale } = useAnswer((engine) => assess(engine, draft), [draft]);
  const task = useTask();
  const valid = !isStale && assessed?.status === "valid" ? assessed.puzzle : undefined;
  // Work on the draft as it was must not overwrite a later edit, nor a notice outlive it.
  const remark = useRef<Notice>();
  useLayoutEffect(
    () => () => {
      task.cancel();
      if (remark.current) dismiss(remark.current);
    },
    [draft],
  );

  const write = (digit: Digit): void => saved.play({ kind: "enter", cell: cursor, digit });
  const erase = (): void => saved.play({ kind: "erase", cell: cursor });
  const minimize = (puzzle: string, symmetry: string): void =>
    task.start(async (engine) => {
      const minimal = await engine.minimize(puzzle, { symmetry });
      if (minimal !== puzzle) {
        adopt(saved, minimal);
        return;
      }
      const isMinimal = symmetry === "none" || (await engine.minimize(puzzle)) === puzzle;
      const action = { label: "Break it", run: () => minimize(puzzle, "none") };
      remark.current = isMinimal
        ? { text: "Every clue is needed." }
        : { text: "No clue can go without breaking the symmetry.", action };
      notify(remark.current);
    });
  const minimizeDraft = (): void => {
    if (valid) minimize(valid, local().layout(valid).symmetry);
  };
  const play = (): void => {
    if (valid) task.start((engine) => openGame(engine, valid));
  };
  useKeys((event) => {
    const key = typed(event, layout);
    if (key) write(key.digit);
    return key !== undefined || editByKey(event, saved, erase);
  });

  const clues = draft.entries.filter(Boolean).length;
  const flag = assessed?.status === "none" ? "wrong" : "ambiguous";
  const flags = { conflict: survey.conflicts, [flag]: assessed?.cells ?? [] };
  return (
    <div class="desk">
      <div class="heading">
        <h1>
          {plural(clues, "clue")} <small>{rulesName(layout)}</small>
        </h1>
        <button type="button" class="quiet" onClick={() => (dialog.value = "grid")}>
          <Icon name="plus" />
          New
        </button>
      </div>
      <Board scene={scene} flags={flags} cursor={cursor} onCursor={setCursor} isDraft isNumbered />
      <div class="panel">
        <div class="pad flat">
          <Keypad layout={layout} digits={survey.digits} onDigit={write} />
          <Tools saved={saved} onErase={erase}>
            <Tool icon="trim" label="Minimise" isIdle={!valid} onClick={minimizeDraft} />
            <Tool icon="play" label="Play it" isIdle={!valid} onClick={play} />
          </Tools>
        </div>
        <section
          class={`card verdict ${assessed?.status ?? ""}`}
          role="status"
          aria-label="Verdict"
          aria-busy={isStale}
        >
          <h2>{assessed?.title ?? "Checking…"}</h2>
          <p>{assessed?.text}</p>
          <ErrorText text={error ?? task.error} />
        </section>
        {assessed?.status === "valid" && <Rating puzzle={assessed.puzzle} />}
        {assessed && clues > 0 && (
          <Suggestions
            draft={isStale ? undefined : assessed.puzzle}
            levels={levels}
            onChoose={(puzzle) => adopt(saved, puzzle)}
          />
        )}
      </div>
    </div>
  );
}

interface SuggestionsProps {
  draft?: string;
  levels: Level[];
  onChoose: (puzzle: string) => void;
}

function Suggestions({ draft, levels, onChoose }: SuggestionsProps): JSX.Element {
  const [level, setLevel] = useState<Level>();
  const { value, error } = useFreshAnswer(
    async (engine) => (draft ? engine.suggest(draft, { level, limit: SUGGESTIONS }) : undefined),
    [draft, level],
  );
  const outcome = (suggestion: Suggestion): JSX.Element =>
    suggestion.level ? (
      <LevelTag level={suggestion.level} />
    ) : (
      <small>
        {suggestion.solutions.isExact
          ? plural(suggestion.solutions.count, "solution")
          : "many solutions"}
      </small>
    );
  return (
    <section class="suggestions" aria-label="Suggestions">
      <header>
        <h2>Suggestions</h2>
        <select
          aria-label="The level to aim for"
          onChange={({ currentTarget }) => setLevel(levels.find((l) => l === currentTarget.value))}
        >
          <option>Any level</option>
          {levels.map((level) => (
            <option key={level} value={level}>
              {capital(level)}
            </option>
          ))}
        </select>
      </header>
      {!value && !error && <Waiting>Trying changes…</Waiting>}
      {value?.length === 0 && <p>No single change helps.</p>}
      {value?.map((suggestion) => (
        <button key={suggestion.puzzle} type="button" onClick={() => onChoose(suggestion.puzzle)}>
          <span>{capital(suggestion.text)}</span> {outcome(suggestion)}
        </button>
      ))}
      <ErrorText text={error} />
    </section>
  );
}
