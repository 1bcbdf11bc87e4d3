import type { Rules, Variant } from "clewdoku";
import type { JSX } from "preact";
import { Sentences } from "../board/rules";
import { local } from "../engine/local";
import { Choice } from "../parts/controls";
import { capital } from "../words";

const SIZES = ["4", "6", "8", "9", "12", "16", "25"];
/** Any other jigsaw can be pasted. */
const JIGSAW =
  "111222333 111252333 141552663 441852663 744852663 744852966 744855969 777858999 777888999";

interface Props {
  rules: Rules;
  variants: Variant[];
  onChange: (rules: Rules) => void;
}

export function RulesFields({ rules, variants, onChange }: Props): JSX.Element {
  const { size = 9, variants: chosen = [], regions } = rules;
  const box = (name: string, isOn: boolean, toggled: Rules): JSX.Element => (
    <label key={name}>
      <input type="checkbox" checked={isOn} onChange={() => onChange(toggled)} />
      {capital(name)}
    </label>
  );
  const toggled = (variant: Variant): Rules => ({
    ...rules,
    variants: variants.filter((each) => chosen.includes(each) !== (each === variant)),
  });
  return (
    <>
      <Choice
        label="Size"
        options={SIZES}
        value={String(size)}
        onChange={(size) => onChange({ size: Number(size), variants: chosen })}
      />
      <fieldset class="chips">
        <legend>Extra rules</legend>
        <div>
          {variants.map((variant) => box(variant, chosen.includes(variant), toggled(variant)))}
          {size === 9 &&
            box("jigsaw", Boolean(regions), { ...rules, regions: regions ? undefined : JIGSAW })}
        </div>
        <Sentences layout={local().layout(local().blank({ variants: chosen }))} />
      </fieldset>
    </>
  );
}
