import { signal } from "@preact/signals";

/** The dialog that is open, if any. */
export const dialog = signal<"new" | "grid" | "games" | "drafts" | "share" | "book" | "settings">();
