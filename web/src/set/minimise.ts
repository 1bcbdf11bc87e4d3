import { useLayoutEffect, useRef } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { dismiss, notify, type Notice } from "../state/notice";
import type { SavedGame } from "../state/saved";
import { adopt } from "./draft";

/** Takes from a valid draft what it does not need, and says so if that is nothing. */
export function useMinimise(
  saved: SavedGame,
  task: Task,
): (puzzle: string, symmetry: string) => void {
  // Work on the draft as it was must not overwrite a later edit, nor a notice outlive it.
  const remark = useRef<Notice>();
  useLayoutEffect(
    () => () => {
      task.cancel();
      if (remark.current) dismiss(remark.current);
    },
    [saved.game],
  );
  const minimise = (puzzle: string, symmetry: string): void =>
    task.start(async (engine) => {
      const minimal = await engine.minimize(puzzle, { symmetry });
      if (minimal !== puzzle) {
        adopt(saved, minimal);
        return;
      }
      const isMinimal = symmetry === "none" || (await engine.minimize(puzzle)) === puzzle;
      const action = { label: "Break it", run: () => minimise(puzzle, "none") };
      remark.current = isMinimal
        ? { text: "Every clue is needed." }
        : { text: "No clue can go without breaking the symmetry.", action };
      notify(remark.current);
    });
  return minimise;
}
