import { computed } from "@preact/signals";
import { Stored, type Fields } from "./stored";

export const NOTATIONS = ["subscript", "dots", "negative"] as const;
export const THEMES = ["system", "light", "dark"] as const;

export type Notation = (typeof NOTATIONS)[number];

export interface Settings {
  notation: Notation;
  theme: (typeof THEMES)[number];
  showsConflicts: boolean;
  showsTimer: boolean;
  notesAreComplete: boolean;
  /** Whether notes run across the centre of a cell, as they do beside corner marks. */
  centresNotes: boolean;
  isDigitFirst: boolean;
  showsMoreTools: boolean;
}

/** A setting that is missing or unknown has its default, so more can be added. */
function parse(fields: Fields): Settings {
  return {
    notation: NOTATIONS.find((known) => known === fields.notation) ?? "subscript",
    theme: THEMES.find((known) => known === fields.theme) ?? "system",
    showsConflicts: fields.showsConflicts !== false,
    showsTimer: fields.showsTimer !== false,
    notesAreComplete: fields.notesAreComplete === true,
    centresNotes: fields.centresNotes === true,
    isDigitFirst: fields.isDigitFirst === true,
    showsMoreTools: fields.showsMoreTools === true,
  };
}

const stored = new Stored("clewdoku.settings", {
  version: 1,
  name: "The record of your settings",
  parse,
});
addEventListener("storage", ({ key }) => key === stored.key && stored.refresh());

export const settings = computed(() => stored.value ?? parse({}));

export function adjust(change: Partial<Settings>): void {
  stored.refresh();
  stored.save({ ...settings.value, ...change });
}
