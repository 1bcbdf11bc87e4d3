// What a setter is told to do with each tool.

import type { KindEntry, Placement } from "clewdoku";
import { sentence } from "../words";
import type { Hand } from "./pen";

const BEGIN: Record<Placement, string> = {
  grid: "",
  regions: "Drag from a region to spread it, or type a cell’s region.",
  group: "Drag over cells, or tap them one by one. Tap a drawn one to change it.",
  marks: "Tap or drag over cells to mark them, and again to clear them.",
  line: "Drag from the line’s start, or tap its cells in order.",
  edge: "Tap the side between two cells, and again to clear it.",
  corner: "Tap the corner where four cells meet.",
  pairs: "Drag over the first group of cells, or tap them one by one.",
  side: "Tap beside a row or a column.",
  diagonal: "Tap outside the grid, where the diagonal starts.",
};

export function guideFor({ placement, number }: KindEntry, hand?: Hand): string {
  if (!hand) return BEGIN[placement];
  if (placement === "pairs" && !hand.copy) {
    return hand.isOpen
      ? "Tap more cells. Then press Done, and place the copy."
      : "Tap where the first cell’s copy goes, or drag over the second group.";
  }
  const what = number?.isDigits ? "digits" : number?.name;
  if (hand.isTyping && hand.numbers.length > 0)
    return `Its ${what ?? ""}: ${hand.numbers.join(" ")}.`;
  const choices = [
    hand.isOpen && "tap cells to change it",
    what && `type its ${what}`,
    placement === "diagonal" && "tap again to turn it",
    hand.stated && "erase it",
  ].filter((choice) => typeof choice === "string");
  if (choices.length === 0) return BEGIN[placement];
  return sentence(new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices));
}
