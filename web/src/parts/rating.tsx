import type { JSX } from "preact";
import { useFreshAnswer, type Answer } from "../engine/hooks";
import { capital } from "../words";
import { IconButton } from "./controls";

/** A valid puzzle's ratings, each as soon as it is known. */
export function Rating({ puzzle }: { puzzle: string }): JSX.Element {
  const own = useFreshAnswer((engine) => engine.rate(puzzle), [puzzle]);
  const se = useFreshAnswer((engine) => engine.rateSe(puzzle), [puzzle]);
  const figure = <T,>(
    name: string,
    help: string,
    answer: Answer<T>,
    show: (value: T) => string,
  ) => (
    <div title={answer.error ?? help}>
      <dt>{name}</dt>
      <dd>{answer.value ? show(answer.value) : answer.isStale ? "…" : "–"}</dd>
    </div>
  );
  const answers = [own, se];
  const isWaiting = answers.some(({ isStale }) => isStale);
  const cancelled = answers.filter(({ isCancelled }) => isCancelled);
  return (
    <div class="ratings">
      <dl class="rating">
        {figure("Level", "The hardest tier of techniques that it needs", own, (r) =>
          capital(r.level),
        )}
        {figure("Score", "The sum of the values of its steps", own, (r) => String(r.score))}
        {figure(
          "Effort",
          "Solving time, against an easy puzzle",
          own,
          (r) => `${r.effort.toFixed(1)}×`,
        )}
        {figure("SE", "Sudoku Explainer's rating", se, (r) => r.er.toFixed(1))}
      </dl>
      {isWaiting ? (
        <span class="waiting">
          <IconButton
            icon="close"
            label="Stop rating"
            onClick={() => answers.forEach(({ cancel }) => cancel())}
          />
        </span>
      ) : (
        cancelled.length > 0 && (
          <IconButton
            icon="redo"
            label="Rate it"
            onClick={() => cancelled.forEach(({ retry }) => retry())}
          />
        )
      )}
    </div>
  );
}
