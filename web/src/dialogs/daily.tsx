import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { local } from "../engine/local";
import { ErrorText, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { today } from "../state/daily";
import { games } from "../state/lists";
import { makeDaily } from "../state/open";

/** A button for each grade, with a tick on those that are solved. */
export function Dailies({ grades, task }: { grades: number[]; task: Task }): JSX.Element {
  const [solved] = useState(() => {
    const todays = games.all.filter(({ daily }) => daily?.date === today());
    return todays
      .filter(({ game }) => local().survey(game).isSolved)
      .map(({ daily }) => daily?.grade);
  });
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
              onClick={() => task.start((engine) => makeDaily(engine, { date: today(), grade }))}
            >
              {grade}
              {solved.includes(grade) && <Icon name="tick" />}
            </button>
          ))}
        </div>
        <div role="status">
          {task.isRunning ? (
            <Waiting>Making today’s puzzle…</Waiting>
          ) : (
            <small>1 is the gentlest. Newspapers seldom go above 5.</small>
          )}
        </div>
      </fieldset>
      <ErrorText text={task.error} />
    </section>
  );
}
