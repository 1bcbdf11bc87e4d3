import type { ComponentChildren, JSX } from "preact";
import type { Answer } from "../engine/hooks";
import { ErrorText } from "./controls";

interface Props {
  answer: Answer<unknown>;
  /** What is being waited for. */
  children: ComponentChildren;
}

/** Stands in for an answer that has not come: a wait that can be cancelled, or a way to try again. */
export function Pending({ answer, children }: Props): JSX.Element | null {
  const { isStale, isCancelled, error, cancel, retry } = answer;
  if (!isStale && !isCancelled && !error) return null;
  return (
    <div class={isStale ? "pending waiting" : "pending"}>
      {error ? <ErrorText text={error} /> : <p>{isStale ? children : "Cancelled."}</p>}
      <button type="button" class="quiet" onClick={isStale ? cancel : retry}>
        {isStale ? "Cancel" : "Try again"}
      </button>
    </div>
  );
}
