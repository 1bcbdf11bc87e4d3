import type { JSX } from "preact";
import { Choice, Switch } from "../parts/controls";
import { adjust, NOTATIONS, settings, THEMES } from "../state/settings";
import { Dialog } from "./dialog";

const KEYS = {
  Arrows: "Move. With Shift, select several cells",
  "1 to 9":
    "Enter a digit. With Shift, a note. After Corner or Centre, Shift is for the corner and Ctrl for the centre",
  Space: "Turn notes on or off",
  Escape: "Select nothing. A digit is then highlighted",
  P: "Pause",
  Delete: "Erase",
  "?": "Hint, and then its next stage",
  "Ctrl Z, Y": "Undo, redo",
  "Ctrl V": "Open a copied puzzle",
};

export function Settings(): JSX.Element {
  const { notation, theme, showsConflicts, showsTimer, notesAreComplete } = settings.value;
  return (
    <Dialog title="Settings">
      <section>
        <Choice
          label="Notes"
          options={NOTATIONS}
          value={notation}
          onChange={(notation) => adjust({ notation, centresNotes: false })}
        />
        <Choice
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(theme) => adjust({ theme })}
        />
        <Switch
          label="Mark conflicts"
          isOn={showsConflicts}
          onChange={(showsConflicts) => adjust({ showsConflicts })}
        />
        <Switch
          label="Show the timer"
          isOn={showsTimer}
          onChange={(showsTimer) => adjust({ showsTimer })}
        />
        <Switch
          label="My notes are complete"
          help="Hints then take a digit that a cell's notes lack as ruled out."
          isOn={notesAreComplete}
          onChange={(notesAreComplete) => adjust({ notesAreComplete })}
        />
      </section>
      <section>
        <dl class="keys">
          {Object.entries(KEYS).map(([keys, effect]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
        <small>
          Everything happens on this device, and nothing is sent anywhere.{" "}
          <a href="licences.txt">Licences</a>
        </small>
      </section>
    </Dialog>
  );
}
