// The saved games or drafts, to resume or remove.

import type { Engine, Layout, Level } from "clewdoku";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { UNIT } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useAnswer } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { IconButton } from "../parts/controls";
import { timeOf } from "../state/daily";
import { games, type SavedList } from "../state/lists";
import { QUICK } from "../state/open";
import { go } from "../state/route";
import type { SavedGame } from "../state/saved";
import { settings } from "../state/settings";
import { capital, clockTime, dayName, plural, rulesName } from "../words";
import { closeDialog, Dialog } from "./dialog";

const PAGE = 10;

export async function levelsOf(
  engine: Remote<Engine>,
  puzzles: string[],
): Promise<(Level | undefined)[]> {
  const levels: (Level | undefined)[] = [];
  for (const puzzle of puzzles) {
    levels.push(await engine.level(puzzle, QUICK).catch(() => undefined));
  }
  return levels;
}

export function List({ list }: { list: SavedList }): JSX.Element {
  // The rows are fixed while the dialog is open, so that none moves under the pointer.
  const [all] = useState(() => {
    list.refresh();
    return list.all;
  });
  const [count, setCount] = useState(PAGE);
  const rows = all.slice(0, count);
  const puzzles = list === games ? rows.map(({ game }) => game.puzzle) : [];
  const levels = useAnswer((engine) => levelsOf(engine, puzzles), [count]).value;
  return (
    <Dialog title={`Your ${list.noun}s`}>
      <ul class="saved">
        {rows.map((saved, index) => (
          <Row key={saved.key} list={list} saved={saved} level={levels?.[index]} />
        ))}
      </ul>
      {count < all.length && (
        <button type="button" class="quiet" onClick={() => setCount(count + PAGE)}>
          Show older ones
        </button>
      )}
    </Dialog>
  );
}

interface RowProps {
  list: SavedList;
  saved: SavedGame;
  level?: Level;
}

function Row({ list, saved, level }: RowProps): JSX.Element {
  const { game, time, daily, about } = saved;
  const { layout, survey } = useMemo(() => sceneOf(game), [game]);
  const [isGame, isRemoved] = [list === games, !list.all.includes(saved)];
  const entered = game.entries.filter(Boolean).length;
  const blanks = layout.givens.filter((given) => !given).length;
  const progress = survey.isSolved ? "Solved" : `${entered} of ${blanks}`;
  const kind = daily
    ? `Grade ${daily.grade}, ${dayName(timeOf(daily.date))}`
    : `${level ? `${capital(level)} ` : ""}${rulesName(layout)}`;
  const facts = [
    about.title && kind,
    isGame ? progress : plural(entered, "clue"),
    isGame && settings.value.showsTimer && clockTime(time.seconds),
    dayName(time.usedAt),
  ];
  const resume = (): void => {
    if (isRemoved) return;
    go(isGame ? "play" : "set");
    list.select(saved);
    closeDialog();
  };
  const isCurrent = saved === list.current;
  return (
    <li>
      <button type="button" aria-current={isCurrent} aria-disabled={isRemoved} onClick={resume}>
        <Thumbnail layout={layout} entries={game.entries} />
        <span>
          {about.title ?? kind}
          <small>{isRemoved ? "Removed" : facts.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {!isCurrent && (
        <IconButton
          icon={isRemoved ? "undo" : "remove"}
          label={isRemoved ? "Put it back" : "Remove"}
          onClick={() => (isRemoved ? list.restore(saved) : list.remove(saved))}
        />
      )}
    </li>
  );
}

/** A square for each given and each entry, over the outlines of the rules. */
export function Thumbnail({ layout, entries }: { layout: Layout; entries: number[] }): JSX.Element {
  const { size, givens, drawing } = layout;
  const rules = [...drawing.under, ...drawing.over].map(({ path }) => path);
  const square = (digit: number, cell: number): string =>
    digit ? `M${(cell % size) + 0.1} ${Math.floor(cell / size) + 0.1}h.8v.8h-.8z` : "";
  return (
    <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path
        class="outlines"
        transform={`scale(${1 / UNIT})`}
        d={rules.join("") + drawing.diagonals}
      />
      <path d={givens.map(square).join("")} />
      <path class="entries" d={entries.map(square).join("")} />
    </svg>
  );
}
