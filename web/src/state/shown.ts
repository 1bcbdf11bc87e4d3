import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "./game";

/** The position that a lesson, an exercise or a walk through shows, which is then the one to share. */
export const shown = signal<Game>();

export function useShown(game: Game | undefined): void {
  useLayoutEffect(() => {
    shown.value = game;
    return () => {
      if (shown.peek() === game) shown.value = undefined;
    };
  }, [game]);
}
