import { editByKey, typed } from "../parts/keys";
import { dialog } from "../state/dialog";
import type { Desk, SetTool } from "./tool";

interface Keyed extends Desk {
  tool: SetTool;
  /** Goes so many tools on, or with no number back to the digits. */
  changeTool: (by?: number) => void;
}

/** Does what a key means to a setter, and says if it meant anything. */
export function setByKey(event: KeyboardEvent, keyed: Keyed): boolean {
  const { saved, layout, selection, tool, changeTool } = keyed;
  const { key, target } = event;
  // Some keyboards type brackets with AltGr, which counts as Ctrl and Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    if (key !== "z" || !tool.undo) return editByKey(event, saved, tool.erase);
    tool.undo();
    return true;
  }
  const isOnControl = target instanceof Element && target.matches("button, a, summary");
  const value = tool.takesFigures ? /^\d$/.exec(key)?.[0] : typed(event, layout)?.digit;
  if (value !== undefined) tool.type(Number(value));
  else if (key === "+") dialog.value = "rules";
  else if (key === "[" || key === "]") changeTool(key === "]" ? 1 : -1);
  else if (key === "Escape") (tool.finish ?? changeTool)();
  else if (isOnControl && (key === " " || key === "Enter")) return false;
  else if (key === "Enter" && tool.finish && selection.length < 2) tool.finish();
  else if ((key === " " || key === "Enter") && tool.press) tool.press();
  else return editByKey(event, saved, tool.erase);
  return true;
}
