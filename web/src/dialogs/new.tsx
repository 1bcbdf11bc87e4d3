import type { Catalogue, Engine, Rules } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTask } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Choice, ErrorText, FileButton, Switch } from "../parts/controls";
import { PhotoButton } from "../parts/photo-button";
import {
  canHaveManyClues,
  choices,
  choose,
  FIRST_CHOICES,
  wishOf,
  type Choices,
} from "../state/choices";
import { dialog } from "../state/dialog";
import { drafts, games, type SavedList } from "../state/lists";
import { forAnySeed, makeGame, randomSeed } from "../state/make";
import { openDraft, openFile, openGame, restart, startDraft } from "../state/open";
import { go } from "../state/route";
import { Dailies } from "./daily";
import { closeDialog, Dialog, Running, TaskForm } from "./dialog";
import { KindFields, RulesFields } from "./rules";

const SLOW_MS = 3000;

/** Stored choices, less any names that this release does not know. */
function known(
  { level, rules, with: families, hasManyClues }: Choices,
  catalogue: Catalogue,
): Choices {
  const variants = catalogue.variants.filter((variant) => rules.variants?.includes(variant));
  return {
    level: catalogue.levels.includes(level) ? level : FIRST_CHOICES.level,
    rules: { ...rules, variants },
    with: catalogue.families.map(({ name }) => name).filter((name) => families?.includes(name)),
    hasManyClues,
  };
}

function useIsSlow(isRunning: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const wait = isRunning ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(wait);
  }, [isRunning]);
  return isRunning && isSlow;
}

export function NewGame({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [task, dailyTask, chosen] = [useTask(), useTask(), known(choices.value, catalogue)];
  const change = (change: Partial<Choices>): void => {
    choose(change);
    task.cancel();
  };
  const [seed, setSeed] = useState("");
  const make = (): void =>
    task.start((engine) =>
      seed.trim()
        ? makeGame(engine, wishOf(chosen), seed.trim())
        : makeGame(engine, forAnySeed(wishOf(chosen)), randomSeed()),
    );
  const leave = (action: () => void) => (): void => {
    closeDialog();
    action();
  };
  const progress = useIsSlow(task.isRunning)
    ? "Still looking: few puzzles are like this."
    : "Making a puzzle…";
  return (
    <Dialog title="New puzzle">
      <div class="shortcuts">
        <button type="button" class="quiet" onClick={leave(restart)}>
          Restart this one
        </button>
        <ListButton list={games} />
        <button type="button" class="quiet" onClick={() => (dialog.value = "times")}>
          Best times
        </button>
      </div>
      <Dailies grades={catalogue.grades} task={dailyTask} />
      <TaskForm task={task} action="Start" progress={progress} onSubmit={make}>
        <Choice
          label="Level"
          options={catalogue.levels}
          value={chosen.level}
          onChange={(level) => change({ level })}
        />
        <KindFields kind={chosen} catalogue={catalogue} onChange={change} />
        <div class="pair">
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
          {canHaveManyClues(chosen) && (
            <Switch
              label="Plenty of clues"
              isOn={chosen.hasManyClues}
              onChange={(hasManyClues) => change({ hasManyClues })}
            />
          )}
        </div>
      </TaskForm>
      <OpenForm open={openGame}>
        <button type="button" class="quiet" onClick={leave(() => go("play", ["type"]))}>
          Type it in
        </button>
        <PhotoButton label="Take a photo" />
        {openFile.value && (
          <button type="button" class="quiet" onClick={() => (dialog.value = "file")}>
            Another from that file
          </button>
        )}
      </OpenForm>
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

export function ListButton({ list }: { list: SavedList }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={() => (dialog.value = `${list.noun}s`)}>
      Your {list.noun}s
    </button>
  );
}

type Open = (engine: Remote<Engine>, input: string | File) => Promise<void>;

export function OpenForm({
  open,
  children,
}: {
  open: Open;
  children?: ComponentChildren;
}): JSX.Element {
  const [task, [text, setText]] = [useTask(), useState("")];
  const edit = (text: string): void => {
    setText(text);
    task.cancel();
  };
  const start = (input: string | File): void => task.start((engine) => open(engine, input));
  return (
    <section>
      <div class="paste">
        <label class="field">
          Or bring your own
          <textarea
            rows={1}
            spellcheck={false}
            placeholder="Paste a grid or a link"
            value={text}
            onInput={({ currentTarget }) => edit(currentTarget.value)}
          />
        </label>
        <button type="button" class="quiet" onClick={() => start(text)}>
          Open
        </button>
      </div>
      <div class="shortcuts">
        {children}
        <FileButton label="Choose a file" onFile={start} />
      </div>
      <Running task={task}>Reading…</Running>
      <ErrorText text={task.error} />
    </section>
  );
}
