import type { JSX } from "preact";
import { closeDialog, Dialog } from "../dialogs/dialog";
import type { SavedGame } from "../state/saved";

const LONGEST = 200;

/** Each letter is stored as it is typed, so there is nothing to confirm or to lose. */
export function Details({ saved }: { saved: SavedGame }): JSX.Element {
  const field = (label: string, key: "title" | "author"): JSX.Element => (
    <label class="field">
      {label}
      <input
        maxLength={LONGEST}
        defaultValue={saved.about[key]}
        onInput={({ currentTarget }) =>
          saved.describe({ [key]: currentTarget.value.trim() || undefined })
        }
      />
    </label>
  );
  const done = (event: Event): void => {
    event.preventDefault();
    closeDialog();
  };
  return (
    <Dialog title="Title and author">
      <form onSubmit={done}>
        {field("Title", "title")}
        {field("Author", "author")}
        <div class="actions">
          <button class="primary">Done</button>
        </div>
      </form>
    </Dialog>
  );
}
