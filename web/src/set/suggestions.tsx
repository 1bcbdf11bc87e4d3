import type { Level, Suggestion } from "clewdoku";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useFreshAnswer } from "../engine/hooks";
import { Pending } from "../parts/pending";
import { LevelTag } from "../parts/step";
import { capital, plural } from "../words";

const SHOWN = 3;
/** After a choice the list stays empty this long, so the rest of a double click finds nothing. */
const PAUSE_MS = 500;

interface Props {
  /** There is none while it is being checked, or is not to be. */
  draft?: string;
  symmetry?: string;
  levels: Level[];
  onChoose: (puzzle: string) => void;
}

function outcome({ level, solutions: { count, isExact } }: Suggestion): JSX.Element {
  if (level) return <LevelTag level={level} />;
  return <small>{isExact ? plural(count, "solution") : "many solutions"}</small>;
}

export function Suggestions({ draft, symmetry, levels, onChoose }: Props): JSX.Element {
  const [level, setLevel] = useState<Level>();
  const pause = useRef<Promise<void>>();
  const answer = useFreshAnswer(
    async (engine) => {
      if (!draft) return undefined;
      const found = await engine.suggest(draft, { level, symmetry, limit: SHOWN });
      await pause.current;
      return found;
    },
    [draft, level, symmetry],
  );
  const { value } = answer;
  const choose = ({ puzzle }: Suggestion): void => {
    pause.current = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    onChoose(puzzle);
  };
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
      <ul>
        {value?.map((suggestion) => (
          <li key={suggestion.puzzle}>
            <button type="button" onClick={() => choose(suggestion)}>
              <span>{capital(suggestion.text)}</span> {outcome(suggestion)}
            </button>
          </li>
        ))}
      </ul>
      {value?.length === 0 && <p>No single change helps.</p>}
      {draft && <Pending answer={answer}>Trying changes…</Pending>}
    </section>
  );
}
