import { effect, signal } from "@preact/signals";

/** The dialog that is open, if any. */
export const dialog = signal<
  | "new"
  | "file"
  | "times"
  | "grid"
  | "rules"
  | "details"
  | "export"
  | "games"
  | "drafts"
  | "share"
  | "book"
  | "settings"
>();

/**
 * A dialog opens on a history entry of its own, so that Back closes it and stays in the view. If it
 * is closed in another way, the next dialog reuses the entry, and Back passes over it.
 */
export function closeDialogsOnBack(): void {
  const isOnEntry = (): boolean => history.state === "dialog";
  const entryAddress = (): string | undefined => (isOnEntry() ? location.href : undefined);
  let address = entryAddress();
  effect(() => {
    if (!dialog.value) return;
    if (!isOnEntry()) history.pushState("dialog", "");
    address = location.href;
  });
  addEventListener("popstate", () => {
    const changesNothing = !dialog.value && !isOnEntry() && address === location.href;
    address = entryAddress();
    dialog.value = undefined;
    if (changesNothing) history.back();
  });
}
