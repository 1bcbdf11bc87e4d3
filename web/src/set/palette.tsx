// Every kind of rule that the engine has, and the rules that the draft has.

import type { KindEntry, Layout, Placement } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { closeDialog, Dialog } from "../dialogs/dialog";
import { ErrorText } from "../parts/controls";
import type { SavedGame } from "../state/saved";
import { capital, reasonOf } from "../words";
import { restate, ruleTexts } from "./draft";

const SHELVES: Record<Exclude<Placement, "grid">, string> = {
  group: "Cages and regions",
  regions: "Cages and regions",
  pairs: "Cages and regions",
  line: "Lines",
  edge: "Between cells",
  corner: "Between cells",
  side: "Outside clues and diagonals",
  diagonal: "Outside clues and diagonals",
  marks: "In cells",
};

interface Props {
  saved: SavedGame;
  layout: Layout;
  kinds: KindEntry[];
  onChoose: (kind: KindEntry) => void;
}

export function Palette({ saved, layout, kinds, onChoose }: Props): JSX.Element {
  // It is a new object at each refusal, so that a refused box is drawn again as it was.
  const [fault, setFault] = useState<{ text: string }>();
  // One that is switched off stays in the list, to be switched on again.
  const [drawn] = useState(layout.constraints.filter(({ cells }) => cells.length > 0));
  const texts = ruleTexts(layout);
  const change = (olds: string[], news: string[]): void => {
    try {
      restate(saved, olds, news);
      setFault(undefined);
    } catch (error) {
      setFault({ text: reasonOf(error) });
    }
  };
  const textsOf = ({ name }: KindEntry): string[] =>
    texts.filter((it) => it.split(":")[0] === name);
  const box = (label: string, stated: string[], text: string, help?: string): JSX.Element => (
    <label key={text} title={help}>
      <input
        type="checkbox"
        checked={stated.length > 0}
        onChange={() => change(stated, stated.length > 0 ? [] : [text])}
      />
      {label}
    </label>
  );
  const button = (kind: KindEntry): JSX.Element => (
    <button
      key={kind.name}
      type="button"
      title={kind.sentence}
      onClick={() => {
        onChoose(kind);
        closeDialog();
      }}
    >
      {kind.title}
    </button>
  );
  const numberField = (kind: KindEntry): JSX.Element => (
    <label key={kind.name} class="field inline">
      {kind.title}: the {kind.number?.name}
      <input
        inputMode="numeric"
        placeholder="The usual"
        defaultValue={textsOf(kind)[0]?.split(":")[1]}
        onInput={({ currentTarget }) => {
          const number = currentTarget.value.replace(/\D/g, "");
          change(textsOf(kind).slice(0, 1), [number ? `${kind.name}:${number}` : kind.name]);
        }}
      />
    </label>
  );
  const wholeGrid = kinds.filter(({ placement }) => placement === "grid");
  const shelfOf = ({ placement }: KindEntry): unknown => placement !== "grid" && SHELVES[placement];
  return (
    <Dialog title="Rules">
      <fieldset class="chips">
        <legend>For the whole grid</legend>
        <div>
          {wholeGrid.map((kind) => box(kind.title, textsOf(kind), kind.name, kind.sentence))}
        </div>
      </fieldset>
      {wholeGrid.filter((kind) => kind.number && textsOf(kind).length > 0).map(numberField)}
      {[...new Set(Object.values(SHELVES))].map((shelf) => (
        <fieldset key={shelf} class="chips palette">
          <legend>{shelf}</legend>
          <div>{kinds.filter((kind) => shelfOf(kind) === shelf).map(button)}</div>
        </fieldset>
      ))}
      {drawn.length > 0 && (
        <fieldset class="chips">
          <legend>Drawn in this draft</legend>
          <div>
            {drawn.map(({ text, phrase }) =>
              box(capital(phrase), texts.includes(text) ? [text] : [], text),
            )}
          </div>
        </fieldset>
      )}
      <ErrorText text={fault?.text} />
    </Dialog>
  );
}
