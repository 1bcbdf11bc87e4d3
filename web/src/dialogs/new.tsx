import type { Catalogue, Engine, Rules } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Choice, Switch, Trouble } from "../parts/controls";
import { dialog } from "../state/dialog";
import { drafts, games, type SavedList } from "../state/lists";
import { makeGame, openDraft, openGame, randomSeed, restart, startDraft } from "../state/open";
import { wanted, type Wanted } from "../state/wanted";
import { closeDialog, Dialog, TaskForm } from "./dialog";
import { RulesFields } from "./rules";

export function NewGame({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [task, { level, rules, isGenerous }] = [useTask(), wanted.value];
  const want = (change: Partial<Wanted>): void => {
    wanted.value = { ...wanted.value, ...change };
    if (task.error) task.cancel();
  };
  const [seed, setSeed] = useState("");
  const make = (): void =>
    task.start(async (engine) => {
      await makeGame(engine, wanted.value, seed.trim() || randomSeed());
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
          onChange={(level) => want({ level })}
        />
        {level === "easy" && (
          <Switch
            label="Plenty of clues"
            isOn={isGenerous}
            onChange={(isGenerous) => want({ isGenerous })}
          />
        )}
        <RulesFields
          rules={rules}
          variants={catalogue.variants}
          onChange={(rules) => want({ rules })}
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
      <Opener open={openGame} />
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
      // Rules that do not go together are refused here, and the form shows why.
      await engine.blank(rules);
      startDraft(rules);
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
      <Opener open={openDraft} />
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

function Opener({ open }: { open: Open }): JSX.Element {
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
      <Trouble text={task.error} />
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
