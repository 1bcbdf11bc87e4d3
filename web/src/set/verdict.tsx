// What a draft's solutions are. The verdict comes first, and what takes longer follows it.

import type { Cell, Engine, Marks, Verdict } from "clewdoku";
import type { JSX } from "preact";
import { useAnswer, type Answer, type Task } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { ErrorText } from "../parts/controls";
import { Rating } from "../parts/rating";
import { plural, sentence } from "../words";

/** Past this many, a setter learns nothing from the number of solutions. */
const MOST_COUNTED = 1000;

export interface Assessment {
  status?: Verdict["status"];
  title: string;
  text?: string;
  /** The cells that are at fault, or ambiguous. */
  cells: Cell[];
  /** The digits that each cell has in some solution, if they were asked for. */
  candidates?: Marks;
  /** Whether the verdict is for an earlier draft, or there is none yet. */
  isStale: boolean;
  /** The answer that is waited for, or that came last. */
  last: Answer<unknown>;
}

interface Looseness {
  title: string;
  cells: Cell[];
  candidates?: Marks;
}

async function measure(
  engine: Remote<Engine>,
  puzzle: string,
  wantsCandidates: boolean,
): Promise<Looseness> {
  const { count, isExact } = await engine.count(puzzle, { limit: MOST_COUNTED });
  const title = isExact ? plural(count, "solution") : "Many solutions";
  if (!wantsCandidates) return { title, cells: await engine.ambiguousCells(puzzle) };
  const candidates = await engine.trueCandidates(puzzle);
  return {
    title,
    candidates,
    cells: candidates.flatMap((digits, cell) => (digits[1] ? [cell] : [])),
  };
}

export function useAssessment(
  puzzle: string,
  isEmpty: boolean,
  wantsCandidates: boolean,
): Assessment {
  const first = useAnswer((engine) => engine.solve(puzzle), [puzzle]);
  const { value: verdict, isStale } = first;
  const isLoose = !isStale && !isEmpty && verdict?.status === "multiple";
  const second = useAnswer(
    async (engine) => (isLoose ? measure(engine, puzzle, wantsCandidates) : undefined),
    [puzzle, isLoose, wantsCandidates],
  );
  const known = { status: verdict?.status, isStale, last: isLoose ? second : first, cells: [] };
  if (isEmpty) {
    const text = "Type clues, add rules, or paste a draft or a link. It is checked as you go.";
    return { ...known, status: undefined, title: "An empty grid", text };
  }
  if (!verdict) return { ...known, title: isStale ? "Checking…" : "Not checked" };
  if (verdict.status === "valid") {
    const candidates =
      wantsCandidates && !isStale ? verdict.solution.map((digit) => [digit]) : undefined;
    return { ...known, title: "One solution", candidates };
  }
  if (verdict.status === "none") {
    return { ...known, title: "No solution", text: sentence(verdict.reason), cells: verdict.cells };
  }
  const loose = isStale || second.isStale ? undefined : second.value;
  const text = loose && `They differ in the ${loose.cells.length} shaded cells.`;
  return { ...known, title: "Several solutions", text, ...loose };
}

interface Props {
  assessment: Assessment;
  puzzle: string;
  /** What else the setter has asked for. */
  task: Task;
}

export function VerdictCard({ assessment, puzzle, task }: Props): JSX.Element {
  const { status, title, text, isStale, last } = assessment;
  return (
    <section class={`card verdict ${status ?? ""}`} tabIndex={0} aria-label="Solutions">
      <div
        role="status"
        aria-label="Verdict"
        aria-busy={last.isStale}
        class={isStale ? "stale" : ""}
      >
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </div>
      {status === "valid" && !isStale && <Rating puzzle={puzzle} />}
      <ErrorText text={last.error ?? task.error} />
      {(last.isStale || task.isRunning) && (
        <button
          key="stop"
          type="button"
          class="quiet waiting"
          onClick={(task.isRunning ? task : last).cancel}
        >
          Stop
        </button>
      )}
      {(last.isCancelled || last.error) && (
        <button key="check" type="button" class="quiet" onClick={last.retry}>
          Check
        </button>
      )}
    </section>
  );
}
