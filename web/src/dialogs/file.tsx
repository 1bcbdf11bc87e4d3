// The puzzles of a file that has several. Only a page of them is read at a time.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, Label, Level } from "clewdoku";
import { useFreshAnswer, useTask } from "../engine/hooks";
import { local } from "../engine/local";
import { ErrorText, IconButton, Waiting } from "../parts/controls";
import { openFromFile, openFile, type OpenFile } from "../state/open";
import { capital, plural, rulesName, sentence } from "../words";
import { Dialog } from "./dialog";
import { levelsOf, Thumbnail } from "./list";

const PAGE = 8;
const MOST_NUMBER = 1e9;

export function FilePuzzles({ file }: { file: OpenFile }): JSX.Element {
  const { name, content, skip } = file;
  const task = useTask();
  const { value: page, error } = useFreshAnswer(
    (engine) => engine.read(content, { skip, limit: PAGE }),
    [content, skip],
  );
  const puzzles = page?.games.map(({ puzzle }) => puzzle) ?? [];
  const levels = useFreshAnswer((engine) => levelsOf(engine, puzzles), [page]).value;
  const turnTo = (skip: number): void => {
    openFile.value = { ...file, skip: Math.max(0, Math.min(Math.floor(skip), MOST_NUMBER)) };
  };
  const isPastEnd = page?.games.length === 0 && page.errors.length === 0;
  return (
    <Dialog title="Choose a puzzle">
      <div class="pager">
        <small>{name}</small>
        <label class="field inline">
          From number
          <input
            type="number"
            min={1}
            value={skip + 1}
            onInput={({ currentTarget: { valueAsNumber: n } }) => n >= 1 && turnTo(n - 1)}
          />
        </label>
        <IconButton
          icon="back"
          label="Earlier puzzles"
          isIdle={skip === 0}
          onClick={() => turnTo(skip - PAGE)}
        />
        <IconButton
          icon="forward"
          label="Later puzzles"
          isIdle={page?.hasMore === false}
          onClick={() => page?.hasMore !== false && turnTo(skip + PAGE)}
        />
      </div>
      {!page && !error && <Waiting>Reading…</Waiting>}
      {isPastEnd && <p>It has fewer puzzles than that.</p>}
      <ul class="saved">
        {page?.labels.map((label, at) => (
          <Row
            key={label.index}
            game={page.games[at] ?? { puzzle: "" }}
            label={label}
            level={levels?.[at]}
            onChoose={() => task.start((engine) => openFromFile(engine, content, label.index))}
          />
        ))}
      </ul>
      {page?.errors.map((text, at) => (
        <small key={at}>{sentence(`passed over: ${text}`)}</small>
      ))}
      <ErrorText text={error ?? task.error} />
    </Dialog>
  );
}

interface RowProps {
  game: Game;
  label: Label;
  level?: Level;
  onChoose: () => void;
}

function Row({ game, label, level, onChoose }: RowProps): JSX.Element {
  const layout = useMemo(() => local().layout(game.puzzle), [game]);
  const clues = plural(layout.givens.filter(Boolean).length, "clue");
  return (
    <li>
      <button type="button" aria-current={false} aria-disabled={false} onClick={onChoose}>
        <Thumbnail layout={layout} entries={game.entries ?? []} />
        <span>
          {label.index + 1}. {label.title ?? (label.annotation || "Puzzle")}
          <small>
            {[rulesName(layout), clues, level && capital(level)].filter(Boolean).join(" · ")}
          </small>
        </span>
      </button>
    </li>
  );
}
