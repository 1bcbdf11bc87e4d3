import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { local } from "../engine/local";
import { ErrorText } from "../parts/controls";
import { Icon } from "../parts/icon";
import { orderOf, today, type Daily } from "../state/daily";
import { games } from "../state/lists";
import { makeGame } from "../state/make";
import { Running } from "./dialog";

/** A button for each grade, with a tick on those that are solved. */
export function Dailies({ grades, task }: { grades: number[]; task: Task }): JSX.Element {
  const [solved] = useState(() => {
    const todays = games.all.filter(({ daily }) => daily?.date === today());
    return todays
      .filter(({ game }) => local().survey(game).isSolved)
      .map(({ daily }) => daily?.grade);
  });
  const make = (daily: Daily): void =>
    task.start((engine) => makeGame(engine, ...orderOf(daily), daily));
  return (
    <section>
      <fieldset class="dailies">
        <legend>Puzzle of the day, by grade</legend>
        <div>
          {grades.map((grade) => (
            <button
              key={grade}
              type="button"
              class={solved.includes(grade) ? "quiet done" : "quiet"}
              aria-label={`Grade ${grade}${solved.includes(grade) ? ", solved" : ""}`}
              onClick={() => make({ date: today(), grade })}
            >
              {grade}
              {solved.includes(grade) && <Icon name="tick" />}
            </button>
          ))}
        </div>
        <div role="status">
          {task.isRunning ? (
            <Running task={task}>Making today’s puzzle…</Running>
          ) : (
            <small>1 is the gentlest. Newspapers seldom go above 5.</small>
          )}
        </div>
      </fieldset>
      <ErrorText text={task.error} />
    </section>
  );
}
