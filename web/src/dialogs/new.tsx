import type { Catalogue, Engine, Rules } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Choice, Switch, ErrorText } from "../parts/controls";
import { dialog } from "../state/dialog";
import { drafts, games, type SavedList } from "../state/lists";
import { makeGame, openDraft, openGame, randomSeed, restart, startDraft } from "../state/open";
import { choices, type Choices } from "../state/choices";
import { closeDialog, Dialog, TaskForm } from "./dialog";
import { RulesFields } from "./rules";

export function NewGame({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [task, { level, rules, hasManyClues }] = [useTask(), choices.value];
  const choose = (change: Partial<Choices>): void => {
    choices.value = { ...choices.value, ...change };
    if (task.error) task.cancel();
  };
  const [seed, setSeed] = useState("");
  const make = (): void =>
    task.start(async (engine) => {
      await makeGame(engine, choices.value, seed.trim() || randomSeed());
      closeDialog();
    });
  const startAgain = (): void => {
    restart();
    closeDialog();
  };
  return (
    <Dialog title="New puzzle">
      <TaskForm task={task} action="Start" progress="Making a puzzle…" onSubmit={make}>
        <Choice
          label="Level"
          options={catalogue.levels}
          value={level}
          onChange={(level) => choose({ level })}
        />
        {level === "easy" && (
          <Switch
            label="Plenty of clues"
            isOn={hasManyClues}
            onChange={(hasManyClues) => choose({ hasManyClues })}
          />
        )}
        <RulesFields
          rules={rules}
          variants={catalogue.variants}
          onChange={(rules) => choose({ rules })}
        />
        <label class="field inline">
          Seed
          <input
            inputMode="numeric"
            pattern="\s*\d{1,20}\s*"
            placeholder="Any"
            value={seed}
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          />
        </label>
      </TaskForm>
      <OpenForm open={openGame} />
      <footer>
        <button type="button" class="quiet" onClick={startAgain}>
          Restart this one
        </button>
        <ListButton list={games} />
      </footer>
    </Dialog>
  );
}

export function NewGrid({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [task, [rules, setRules]] = [useTask(), useState<Rules>({})];
  const make = (): void =>
    task.start(async (engine) => {
      startDraft(await engine.blank(rules));
      closeDialog();
    });
  return (
    <Dialog title="New draft">
      <TaskForm
        task={task}
        action="Start with an empty grid"
        progress="Laying out…"
        onSubmit={make}
      >
        <RulesFields rules={rules} variants={catalogue.variants} onChange={setRules} />
      </TaskForm>
      <OpenForm open={openDraft} />
      <footer>
        <ListButton list={drafts} />
      </footer>
    </Dialog>
  );
}

function ListButton({ list }: { list: SavedList }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={() => (dialog.value = `${list.noun}s`)}>
      Your {list.noun}s
    </button>
  );
}

type Open = (engine: Remote<Engine>, input: string | File) => Promise<void>;

function OpenForm({ open }: { open: Open }): JSX.Element {
  const [task, [text, setText]] = [useTask(), useState("")];
  const edit = (text: string): void => {
    setText(text);
    task.cancel();
  };
  const start = (input?: string | File): void => {
    if (input !== undefined) task.start((engine) => open(engine, input).then(closeDialog));
  };
  return (
    <section>
      <label class="field">
        Or bring your own
        <textarea
          rows={2}
          spellcheck={false}
          placeholder="Paste a line, a grid, pencil marks, a saved game or a link"
          value={text}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
        />
      </label>
      <ErrorText text={task.error} />
      <div class="actions">
        <button type="button" class="quiet" onClick={() => start(text)}>
          Open
        </button>
        <label class="quiet">
          Choose a file
          <input type="file" onChange={({ currentTarget }) => start(currentTarget.files?.[0])} />
        </label>
      </div>
    </section>
  );
}
