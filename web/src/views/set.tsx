import type { Cell, Digit, Engine, Level, Suggestion } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { layoutOf, useScene, type Scene } from "../board/scene";
import { useAnswer, useFreshAnswer, useTask } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Keypad, Tool, Tools, Trouble, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { editByKey, typed, useKeys } from "../parts/keys";
import { Rating } from "../parts/rating";
import { LevelTag } from "../parts/step";
import { dialog } from "../state/dialog";
import { draftHistory } from "../state/games";
import { openGame } from "../state/open";
import { enter, erase, gameOf, type Sheet } from "../state/sheet";
import { capital, plural, rulesName, sentence } from "../words";

/** Past this many, a setter learns nothing from the number of solutions. */
const MOST_COUNTED = 1000;
const SUGGESTIONS = 3;

interface Assessment {
  puzzle: string;
  status: "valid" | "multiple" | "none";
  title: string;
  text: string;
  /** The cells that are at fault, or ambiguous. */
  cells: Cell[];
}

async function assess(engine: Remote<Engine>, sheet: Sheet): Promise<Assessment> {
  const puzzle = await engine.write(gameOf(sheet));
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
  if (!sheet.entries.some(Boolean)) {
    const text = "Type clues, or paste a draft. It is checked as you go.";
    return { puzzle, status, title: "An empty grid", text, cells: [] };
  }
  const { count, isExact } = await engine.count(puzzle, { limit: MOST_COUNTED });
  const cells = await engine.ambiguousCells(puzzle);
  const title = isExact ? plural(count, "solution") : "Many solutions";
  return { puzzle, status, title, text: `They differ in the ${cells.length} shaded cells.`, cells };
}

/** Makes a puzzle's givens the draft's clues. */
async function adopt(engine: Remote<Engine>, puzzle: string): Promise<void> {
  const { givens } = await layoutOf(engine, puzzle);
  draftHistory.move((sheet) => ({ ...sheet, entries: givens }));
}

export function Setter({ sheet, levels }: { sheet: Sheet; levels: Level[] }): JSX.Element {
  const scene = useScene(sheet);
  return scene ? (
    <Draft key={scene.sheet.puzzle} scene={scene} levels={levels} />
  ) : (
    <Waiting>Laying out…</Waiting>
  );
}

function Draft({ scene, levels }: { scene: Scene; levels: Level[] }): JSX.Element {
  const { sheet, layout, survey } = scene;
  const [cursor, setCursor] = useState(0);
  const { value: assessed, error, isStale } = useAnswer((engine) => assess(engine, sheet), [sheet]);
  const task = useTask();
  const valid = !isStale && assessed?.status === "valid" ? assessed.puzzle : undefined;

  const write = (digit: Digit): void =>
    draftHistory.move((sheet) => enter(sheet, layout, cursor, digit));
  const rubOut = (): void => draftHistory.move((sheet) => erase(sheet, cursor));
  const trim = (): void => {
    if (valid) task.start(async (engine) => adopt(engine, await engine.minimize(valid)));
  };
  const play = (): void => {
    if (valid) task.start((engine) => openGame(engine, valid));
  };
  useKeys((event) => {
    const key = typed(event, layout);
    if (key) write(key.digit);
    return key !== undefined || editByKey(event, draftHistory, rubOut);
  });

  const clues = sheet.entries.filter(Boolean).length;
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
          <Tools history={draftHistory} onErase={rubOut}>
            <Tool icon="trim" label="Minimise" isIdle={!valid} onClick={trim} />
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
          <Trouble text={error ?? task.error} />
        </section>
        {assessed?.status === "valid" && <Rating puzzle={assessed.puzzle} />}
        {assessed && clues > 0 && (
          <Suggestions draft={isStale ? undefined : assessed.puzzle} levels={levels} />
        )}
      </div>
    </div>
  );
}

function Suggestions({ draft, levels }: { draft?: string; levels: Level[] }): JSX.Element {
  const [level, setLevel] = useState<Level>();
  const { value, error } = useFreshAnswer(
    async (engine) => (draft ? engine.suggest(draft, { level, limit: SUGGESTIONS }) : undefined),
    [draft, level],
  );
  const task = useTask();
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
        <button
          key={suggestion.puzzle}
          type="button"
          onClick={() => task.start((engine) => adopt(engine, suggestion.puzzle))}
        >
          <span>{capital(suggestion.text)}</span> {outcome(suggestion)}
        </button>
      ))}
      <Trouble text={error ?? task.error} />
    </section>
  );
}
