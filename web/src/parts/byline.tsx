import type { JSX } from "preact";
import type { Credits } from "../state/about";

/** A puzzle's title and author, if it came with any. */
export function Byline({ credits: { title, author } }: { credits: Credits }): JSX.Element | null {
  if (!title && !author) return null;
  return (
    <p class="rules byline">
      <b>{title}</b> {author && `by ${author}`}
    </p>
  );
}
