import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import { Switch, Trouble } from "../parts/controls";
import { dialog } from "../state/dialog";
import { gameOf, isUntouched, type Sheet } from "../state/sheet";
import { closeDialog, Dialog } from "./dialog";

interface Props {
  sheet: Sheet;
  /** Whether the entries are a setter's clues. */
  isDraft: boolean;
  command?: string;
  formats: string[];
}

export function Share({ sheet, isDraft, command, formats }: Props): JSX.Element {
  const [hasProgress, setHasProgress] = useState(false);
  const [format, setFormat] = useState("line");
  const shared = useAnswer(
    async (engine) => {
      const own = hasProgress ? gameOf(sheet) : sheet.puzzle;
      const game = isDraft ? await engine.write(gameOf(sheet)) : own;
      return { game, link: await engine.link(game, location.href) };
    },
    [sheet, hasProgress],
  );
  const game = shared.value?.game;
  const text = useAnswer(async (engine) => game && engine.write(game, format), [game, format]);
  const printPage = (): void => {
    closeDialog();
    setTimeout(print);
  };
  return (
    <Dialog title="Share and print">
      <section>
        <Copy label="Link" text={shared.value?.link} />
        {!isDraft && !isUntouched(sheet) && (
          <Switch label="With my progress" isOn={hasProgress} onChange={setHasProgress} />
        )}
        <Copy label="Text" text={text.value} />
        <label class="field inline">
          Format
          <select value={format} onChange={({ currentTarget }) => setFormat(currentTarget.value)}>
            {formats.map((format) => (
              <option key={format}>{format}</option>
            ))}
          </select>
        </label>
        <Trouble text={shared.error ?? text.error} />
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

function Copy({ label, text = "" }: { label: string; text?: string }): JSX.Element {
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
      <button type="button" class="quiet" aria-live="polite" onClick={() => void copy()}>
        {(outcome.text === text && outcome.words) || `Copy ${label.toLowerCase()}`}
      </button>
    </div>
  );
}
