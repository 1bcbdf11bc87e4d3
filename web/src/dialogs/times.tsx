import type { JSX } from "preact";
import { bestTimes, timesOf } from "../state/times";
import { clockTime, dayName } from "../words";
import { Dialog } from "./dialog";

export function BestTimes(): JSX.Element {
  const kinds = [...new Set(bestTimes.value.map(({ kind }) => kind))];
  return (
    <Dialog title="Best times">
      {kinds.length === 0 && <p>There are none yet.</p>}
      <dl class="times">
        {kinds.map((kind) => (
          <div key={kind}>
            <dt>{kind}</dt>
            {timesOf(kind).map(({ game, seconds, at }) => (
              <dd key={game}>
                {clockTime(seconds)} <small>{dayName(at)}</small>
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <small>A game counts if you solve it from its start, with no help of any kind.</small>
    </Dialog>
  );
}
