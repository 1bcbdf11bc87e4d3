// What is said of a full grid, and the time that a solved one earns.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SavedGame } from "../state/saved";
import { settings } from "../state/settings";
import { offerTime, timesOf } from "../state/times";
import { clockTime } from "../words";

/** Offers the time of a game that is solved here, from its start and with no help. */
export function useBestTime(saved: SavedGame, isSolved: boolean, kind?: string): void {
  const wasUnsolved = useRef(false);
  useLayoutEffect(() => {
    wasUnsolved.current ||= !isSolved;
    if (!isSolved || !wasUnsolved.current || !kind || !saved.isUnaided) return;
    offerTime({ kind, seconds: saved.time.seconds, at: Date.now(), game: saved.key });
  }, [isSolved, kind]);
}

function praise(saved: SavedGame, kind?: string): string {
  const [best] = kind ? timesOf(kind) : [];
  if (!settings.value.showsTimer) return "Well done.";
  if (best?.game === saved.key) return "That is your best time for this kind.";
  if (!saved.isUnaided) return "Only a whole game with no help counts as a best time.";
  return best ? `Your best for this kind is ${clockTime(best.seconds)}.` : "Well done.";
}

interface Props {
  saved: SavedGame;
  isSolved: boolean;
  /** The name under which its time is kept. */
  kind?: string;
}

export function Ending({ saved, isSolved, kind }: Props): JSX.Element {
  if (!isSolved) return <p>Full, but something is wrong.</p>;
  return (
    <>
      <h2>Solved{settings.value.showsTimer && ` in ${clockTime(saved.time.seconds)}`}</h2>
      <p>
        {praise(saved, kind)} <a href="#walk">Walk through it</a> to see another way.
      </p>
    </>
  );
}
