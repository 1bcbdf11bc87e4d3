import type { Input } from "clewdoku";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { local } from "../engine/local";
import { Switch, ErrorText } from "../parts/controls";
import { withCredits } from "../state/about";
import { dialog } from "../state/dialog";
import { asMeant, isUntouched } from "../state/game";
import type { SavedGame } from "../state/saved";
import { reasonOf } from "../words";
import { closeDialog, Dialog } from "./dialog";

interface Props {
  saved: Pick<SavedGame, "game" | "command" | "about">;
  /** Whether the game is the position that a lesson or a walk through shows. */
  isStudied?: boolean;
  /** Whether the entries are a setter's clues. */
  isDraft: boolean;
  formats: string[];
}

interface Written {
  text?: string;
  /** What the text leaves out. */
  dropped?: string | null;
  /** Why there is no text. */
  error?: string;
}

function written(input: Input, format: string): Written {
  try {
    return { dropped: local().dropped(input, format), text: local().write(input, format) };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

export function Share({
  saved: { game, command, about },
  isDraft,
  isStudied = false,
  formats,
}: Props): JSX.Element {
  const [hasProgress, setHasProgress] = useState(isStudied);
  const [chosen, setChosen] = useState<string>();
  const input = useMemo(
    () => (isDraft ? local().write(game) : hasProgress ? asMeant(game) : game.puzzle),
    [game, hasProgress],
  );
  // Only JSON can hold progress or a candidate grid whole.
  const format = chosen ?? (hasProgress || written(input, "line").dropped ? "json" : "line");
  const result = useMemo(() => written(input, format), [input, format]);
  // Text that leaves something out is given only to one who has read what, and asks for it.
  const [accepted, setAccepted] = useState<Written>();
  const isWithheld = Boolean(result.dropped) && accepted !== result;
  const printPage = (): void => {
    closeDialog();
    setTimeout(print);
  };
  return (
    <Dialog title="Share and print">
      <section>
        {isStudied && <Copy label="Address" text={location.href} />}
        <Copy label="Link" text={withCredits(local().link(input, location.href), about)} />
        {!isDraft && (!isUntouched(game) || game.isFilledIn) && (
          <Switch
            label={isStudied ? "With the entries and marks" : "With my progress"}
            isOn={hasProgress}
            onChange={setHasProgress}
          />
        )}
        <Copy label="Text" text={isWithheld ? undefined : result.text} />
        <label class="field inline">
          Format
          <select value={format} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
            {formats.map((format) => (
              <option key={format}>{format}</option>
            ))}
          </select>
        </label>
        <ErrorText text={result.error} />
        {result.dropped && (
          <div class="actions">
            <small role="status">
              This format leaves out {result.dropped}. The link has it all.
            </small>
            {isWithheld && (
              <button type="button" class="quiet" onClick={() => setAccepted(result)}>
                Write it anyway
              </button>
            )}
          </div>
        )}
        {command && (
          <small>
            To make it again: <code>{command}</code>
          </small>
        )}
      </section>
      <footer>
        <button type="button" class="quiet" onClick={printPage}>
          Print the board
        </button>
        <button type="button" class="quiet" onClick={() => (dialog.value = "book")}>
          Make a book…
        </button>
      </footer>
    </Dialog>
  );
}

/** For a view that shows no board. */
export function SharePage(): JSX.Element {
  return (
    <Dialog title="Share and print">
      <section>
        <Copy label="Address" text={location.href} />
      </section>
      <footer>
        <button type="button" class="quiet" onClick={() => (dialog.value = "book")}>
          Make a book…
        </button>
      </footer>
    </Dialog>
  );
}

interface CopyProps {
  label: string;
  text?: string;
  /** What the button calls the text, if not by its label. */
  noun?: string;
}

export function Copy({ label, text = "", noun = label.toLowerCase() }: CopyProps): JSX.Element {
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: "Copied" });
    } catch {
      setOutcome({ text, words: "Copy by hand" });
    }
  };
  return (
    <div class="copy">
      <label class="field">
        {label}
        <textarea
          readOnly
          rows={3}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button
        type="button"
        class="quiet"
        aria-live="polite"
        aria-disabled={!text}
        onClick={() => void (text && copy())}
      >
        {(outcome.text === text && outcome.words) || `Copy ${noun}`}
      </button>
    </div>
  );
}
