// Long reasoning as a list, which the board follows line by line.

import type { ProofLine } from "clewdoku";
import type { JSX } from "preact";
import { route } from "../state/route";
import { IconButton } from "./controls";
import { useKeys } from "./keys";
import { useCurrentInSight } from "./sight";

/** A proof can have thousands of lines, which would take seconds to lay out. */
const PAGE = 100;
/** Deeper suppositions would leave no room for the text. */
const MOST_DEPTH = 6;

interface Props {
  lines: ProofLine[];
  /** Without one, the board shows the whole step. */
  line?: number;
  onLine: (line?: number) => void;
}

export function Outline({ lines, line: asked, onLine }: Props): JSX.Element {
  const last = lines.length - 1;
  const line = asked === undefined ? undefined : Math.min(asked, last);
  const move = (by: number): void => {
    const to = Math.min((line ?? -1) + by, last);
    onLine(to < 0 ? undefined : to);
  };
  useKeys(({ key, altKey, target }) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    // In a game the arrows move the cursor, wherever the focus is.
    const isOurs =
      by !== undefined &&
      !altKey &&
      !(target as Element).closest("[role=grid]") &&
      route.value.view !== "play";
    if (isOurs) move(by);
    return isOurs;
  });

  const list = useCurrentInSight<HTMLOListElement>([lines, line]);
  const start = Math.floor((line ?? 0) / PAGE) * PAGE;
  const turn = (to: number, words: string): JSX.Element => (
    <li key={words}>
      <button type="button" class="more" onClick={() => onLine(to)}>
        {words}
      </button>
    </li>
  );
  return (
    <div class="outline" role="group" aria-label="Link by link">
      <div class="transport">
        <IconButton
          icon="up"
          label="Previous line"
          isIdle={line === undefined}
          onClick={() => move(-1)}
        />
        <span>
          {line === undefined ? "Follow it link by link" : `Line ${line + 1} of ${lines.length}`}
        </span>
        <IconButton icon="down" label="Next line" isIdle={line === last} onClick={() => move(1)} />
      </div>
      <p class="unseen" aria-live="polite">
        {lines[line ?? -1]?.text}
      </p>
      <ol ref={list} aria-live="off">
        {start > 0 && turn(start - 1, `${start} earlier lines`)}
        {lines.slice(start, start + PAGE).map((each, at) => (
          <li key={start + at}>
            <button
              type="button"
              aria-current={start + at === line}
              onClick={() => onLine(start + at === line ? undefined : start + at)}
            >
              <LineText line={each} />
            </button>
          </li>
        ))}
        {start + PAGE <= last && turn(start + PAGE, `Lines from ${start + PAGE + 1} on`)}
      </ol>
    </div>
  );
}

function LineText({ line: { number, depth, text } }: { line: ProofLine }): JSX.Element {
  return (
    <>
      {number !== null && <small>{number}. </small>}
      <span style={{ "--depth": Math.min(depth, MOST_DEPTH) }}>{text} </span>
    </>
  );
}
