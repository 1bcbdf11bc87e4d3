import { signal } from "@preact/signals";
import type { Catalogue, KindEntry, Layout } from "clewdoku";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Sentences, UNIT } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useTask } from "../engine/hooks";
import { local } from "../engine/local";
import { IconButton, Switch, Tool } from "../parts/controls";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { Details } from "../set/details";
import { adopt, asPuzzle } from "../set/draft";
import { Export } from "../set/export";
import { setByKey } from "../set/keys";
import { useMinimise } from "../set/minimise";
import { Margin, Overlay } from "../set/overlay";
import { Palette } from "../set/palette";
import { useRegionTool, wallsOf, type RegionMap } from "../set/regions";
import { Suggestions } from "../set/suggestions";
import { digitTool, useRuleTool } from "../set/tool";
import { Toolbox } from "../set/toolbox";
import { useAssessment, VerdictCard } from "../set/verdict";
import { dialog } from "../state/dialog";
import { openGame } from "../state/open";
import type { SavedGame } from "../state/saved";
import { capital, plural, rulesName } from "../words";

/** It holds for every draft. */
const wantsCandidates = signal(false);

/** The layout with a sketch's walls, or with room for a clue on every side. */
function asShown(layout: Layout, hasMargin: boolean, map?: RegionMap): Layout {
  const drawing = { ...layout.drawing };
  if (map) drawing.walls = wallsOf(map, layout.size);
  if (hasMargin) {
    const room = Math.max(UNIT, ...drawing.margins);
    drawing.margins = [room, room, room, room];
  }
  return { ...layout, drawing };
}

/** The tools at hand. None goes while the draft is open, so that none moves under the pointer. */
function useKinds(
  saved: SavedGame,
  layout: Layout,
  all: KindEntry[],
  chosen?: KindEntry,
): KindEntry[] {
  const [kinds] = useState(() => new Set<KindEntry>());
  for (const kind of all) {
    const isUsed = layout.sentences.some((sentence) => sentence.kind === kind.name);
    const isSketched = kind.placement === "regions" && saved.about.sketches !== undefined;
    if (kind.placement !== "grid" && (isUsed || isSketched || kind === chosen)) kinds.add(kind);
  }
  return [...kinds];
}

export function Setter({
  saved,
  catalogue,
}: {
  saved: SavedGame;
  catalogue: Catalogue;
}): JSX.Element {
  const { game: draft, about } = saved;
  const scene = useMemo(() => sceneOf(draft), [draft]);
  const puzzle = useMemo(() => local().write(draft), [draft]);
  const { layout, survey } = scene;

  const [selection, select] = useState([0]);
  const [kind, setKind] = useState<KindEntry>();
  const kinds = [undefined, ...useKinds(saved, layout, catalogue.kinds, kind)];
  const [desk, isJigsaw] = [{ saved, layout, selection, select }, kind?.placement === "regions"];
  const regionTool = useRegionTool(desk, isJigsaw ? kind : undefined);
  const tool = useRuleTool(desk, isJigsaw ? undefined : kind) ?? regionTool ?? digitTool(desk);
  const changeTool = (by?: number): void =>
    setKind(by ? kinds.at((kinds.indexOf(kind) + by) % kinds.length) : undefined);
  useKeys((event) => setByKey(event, { ...desk, tool, changeTool }));

  const clues = draft.entries.filter(Boolean).length;
  const assessment = useAssessment(
    puzzle,
    clues + layout.sentences.length === 0,
    wantsCandidates.value,
  );
  const isValid = !assessment.isStale && assessment.status === "valid";
  const task = useTask();
  const minimise = useMinimise(saved, task);

  const symmetry = catalogue.symmetries.find((known) => known === about.symmetry);
  const orbits = useMemo(
    () => (symmetry ? local().orbits(puzzle, symmetry) : []),
    [symmetry, layout.size],
  );
  const cursor = selection.at(-1) ?? 0;
  const flags = {
    conflict: survey.conflicts,
    [assessment.status === "none" ? "wrong" : "ambiguous"]: assessment.cells,
    unmatched: orbits.flatMap((orbit, cell) =>
      !draft.entries[cell] && orbit.some((image) => draft.entries[image]) ? [cell] : [],
    ),
  };
  const [map, { tapOutside }] = [regionTool?.map, tool];
  const shown = useMemo(
    () => ({ ...scene, layout: asShown(layout, Boolean(tapOutside), map) }),
    [scene, Boolean(tapOutside), map?.join()],
  );
  return (
    <div class="desk setter">
      <Heading saved={saved} facts={[plural(clues, "clue"), rulesName(layout)]} />
      <Board
        scene={shown}
        flags={map ? {} : flags}
        marks={map ? undefined : assessment.candidates}
        selection={selection}
        onSelect={(cells) => select(cells.length > 0 ? cells : [cursor])}
        onTap={tool.tap}
        onDrag={tool.drag}
        outside={
          tapOutside &&
          kind && <Margin size={layout.size} placement={kind.placement} onTap={tapOutside} />
        }
        isDraft
        isNumbered
      >
        <Overlay
          layout={layout}
          placement={kind?.placement}
          hand={tool.hand}
          selection={selection}
          map={map}
          images={orbits[cursor]?.filter((cell) => cell !== cursor) ?? []}
        />
      </Board>
      <div class="panel">
        <div class="pad flat">
          <Toolbox
            kinds={kinds}
            kind={kind}
            onChoose={setKind}
            tool={tool}
            layout={layout}
            digits={survey.digits}
          />
          <div class="tools" role="group" aria-label="Tools">
            <Tool
              icon="undo"
              label="Undo"
              isIdle={!tool.undo && !saved.canUndo}
              onClick={tool.undo ?? (() => saved.undo())}
            />
            <Tool icon="redo" label="Redo" isIdle={!saved.canRedo} onClick={() => saved.redo()} />
            <Tool icon="erase" label="Erase" onClick={tool.erase} />
            <Tool
              icon="trim"
              label="Minimise"
              isIdle={!isValid}
              onClick={() =>
                isValid && minimise(puzzle, symmetry ?? local().layout(puzzle).symmetry)
              }
            />
            <Tool
              icon="play"
              label="Play it"
              isIdle={!isValid}
              onClick={() => isValid && task.start((engine) => openGame(engine, asPuzzle(saved)))}
            />
          </div>
        </div>
        <VerdictCard assessment={assessment} puzzle={puzzle} task={task} />
        <div class="aids">
          <Switch
            label="True candidates"
            isOn={wantsCandidates.value}
            onChange={(isOn) => (wantsCandidates.value = isOn)}
          />
          <select
            aria-label="Symmetry"
            value={symmetry ?? ""}
            onChange={({ currentTarget }) =>
              saved.describe({ symmetry: currentTarget.value || undefined })
            }
          >
            <option value="">Its own symmetry</option>
            {catalogue.symmetries.map((name) => (
              <option key={name} value={name}>
                {name === "none" ? "No symmetry" : capital(name)}
              </option>
            ))}
          </select>
        </div>
        <Suggestions
          draft={assessment.status && !assessment.isStale ? puzzle : undefined}
          symmetry={symmetry}
          levels={catalogue.levels}
          onChoose={(puzzle) => adopt(saved, puzzle)}
        />
        <Sentences layout={layout} />
      </div>
      {dialog.value === "rules" && (
        <Palette saved={saved} layout={layout} kinds={catalogue.kinds} onChoose={setKind} />
      )}
      {dialog.value === "details" && <Details saved={saved} />}
      {dialog.value === "export" && <Export saved={saved} />}
    </div>
  );
}

function Heading({ saved, facts }: { saved: SavedGame; facts: string[] }): JSX.Element {
  const { title, author } = saved.about;
  const [first, ...rest] = [title, author && `by ${author}`].filter(Boolean).concat(facts);
  return (
    <div class="heading">
      <h1>
        {first} <small>{rest.join(" · ")}</small>
      </h1>
      <IconButton
        icon="pencil"
        label="Title and author"
        onClick={() => (dialog.value = "details")}
      />
      <IconButton icon="save" label="Export" onClick={() => (dialog.value = "export")} />
      <button type="button" class="quiet" onClick={() => (dialog.value = "grid")}>
        <Icon name="plus" />
        New
      </button>
    </div>
  );
}
