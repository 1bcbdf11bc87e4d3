// The fields that choose a puzzle's size and rules.

import type { Catalogue, Rules, Sentence, Variant } from "clewdoku";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Sentences } from "../board/rules";
import { local } from "../engine/local";
import { Choice } from "../parts/controls";
import { SIZES, type Kind } from "../state/choices";
import { capital, familiar } from "../words";

/** Any other jigsaw can be pasted. */
const JIGSAW =
  "111222333 111252333 141552663 441852663 744852663 744852966 744855969 777858999 777888999";

function Chip(props: { name: string; isOn: boolean; onToggle: () => void }): JSX.Element {
  return (
    <label>
      <input type="checkbox" checked={props.isOn} onChange={props.onToggle} />
      {capital(familiar(props.name))}
    </label>
  );
}

function chips(
  all: string[],
  chosen: string[],
  onChange: (names: string[]) => void,
): JSX.Element[] {
  return all.map((name) => (
    <Chip
      key={name}
      name={name}
      isOn={chosen.includes(name)}
      onToggle={() => onChange(all.filter((each) => chosen.includes(each) !== (each === name)))}
    />
  ));
}

function SizeChoice(props: { size?: number; onChange: (size: number) => void }): JSX.Element {
  return (
    <Choice
      label="Size"
      options={SIZES.map(String)}
      value={String(props.size ?? 9)}
      onChange={(size) => props.onChange(Number(size))}
    />
  );
}

function useSentences(variants: Variant[]): Sentence[] {
  return useMemo(
    () => (variants.length > 0 ? local().layout(local().blank({ variants })).sentences : []),
    [variants.join()],
  );
}

interface RulesProps {
  rules: Rules;
  variants: Variant[];
  onChange: (rules: Rules) => void;
}

/** The rules of an empty grid. */
export function RulesFields({ rules, variants, onChange }: RulesProps): JSX.Element {
  const { size = 9, variants: chosen = [], regions } = rules;
  const toggleJigsaw = (): void =>
    onChange({ ...rules, box: undefined, regions: regions ? undefined : JIGSAW });
  return (
    <>
      <SizeChoice size={size} onChange={(size) => onChange({ size, variants: chosen })} />
      <fieldset class="chips">
        <legend>Extra rules</legend>
        <div>
          {chips(variants, chosen, (variants) => onChange({ ...rules, variants }))}
          {size === 9 && <Chip name="jigsaw" isOn={Boolean(regions)} onToggle={toggleJigsaw} />}
        </div>
        <Sentences layout={{ sentences: useSentences(chosen) }} />
      </fieldset>
    </>
  );
}

interface KindProps {
  kind: Kind;
  catalogue: Catalogue;
  onChange: (kind: Kind) => void;
}

/** The rules of puzzles that are to be made, each with its own cages, lines or regions. */
export function KindFields({ kind, catalogue, onChange }: KindProps): JSX.Element {
  const { rules, with: families = [] } = kind;
  const { size = 9, variants = [], regions } = rules;
  const changeRules = (change: Rules): void =>
    onChange({ with: families, rules: { ...rules, ...change } });
  const chosen = [...families, ...(regions ? ["jigsaw"] : []), ...variants];
  const [isOpen, setOpen] = useState(false);
  // A family's numbers, such as a whisper's least difference, are given for a 9x9 grid.
  const described = catalogue.families.filter(({ name }) => size === 9 && families.includes(name));
  const sentences = [...described.flatMap(({ sentences }) => sentences), ...useSentences(variants)];
  return (
    <>
      <SizeChoice size={size} onChange={(size) => changeRules({ size })} />
      <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Variants: {chosen.map(familiar).join(", ") || "none"}</summary>
        {isOpen && (
          <fieldset class="chips" aria-label="Variants">
            <div>
              {chips(
                catalogue.families.map(({ name }) => name),
                families,
                (families) => onChange({ rules, with: families }),
              )}
              <Chip
                name="jigsaw"
                isOn={Boolean(regions)}
                onToggle={() => changeRules({ regions: regions ? undefined : "random" })}
              />
              {chips(catalogue.variants, variants, (variants) => changeRules({ variants }))}
            </div>
            <Sentences layout={{ sentences }} />
          </fieldset>
        )}
      </details>
    </>
  );
}
