// The grid's lines and its rules, just as the engine lays them out.

import type { Figure, Layout } from "clewdoku";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** A cell's side in the engine's drawings. */
export const UNIT = 1000;

function figure({ path, text, at, size, dashes, colour, strength }: Figure): JSX.Element {
  const paint = `color-mix(in srgb, var(--${colour}-paint) ${strength}%, var(--paper))`;
  if (text) {
    return (
      <text x={at[0]} y={at[1] + 0.35 * size} font-size={size} style={{ fill: paint }}>
        {text}
      </text>
    );
  }
  const style = size ? { stroke: paint } : { fill: paint };
  return <path d={path} stroke-width={size} stroke-dasharray={dashes?.join(" ")} style={style} />;
}

function Layer(props: { name: string; size: number; children: JSX.Element[] }): JSX.Element {
  const side = props.size * UNIT;
  return (
    <svg class={props.name} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {props.children}
    </svg>
  );
}

/** What lies on the cells, up to the lines between them. */
export function Lines({ layout }: { layout: Layout }): JSX.Element {
  return useMemo(() => {
    const { size, drawing } = layout;
    const inner = Array.from({ length: size - 1 }, (_, index) => (index + 1) * UNIT);
    const thin = inner.map((at) => `M${at} 0V${size * UNIT}M0 ${at}H${size * UNIT}`).join("");
    const shade = ({ path, colour }: Figure): JSX.Element => (
      <path d={path} class={`shade ${colour}`} style={{ "--hue": `var(--${colour}-paint)` }} />
    );
    return (
      <Layer name="lines" size={size}>
        <g>{drawing.shades.map(shade)}</g>
        <g class="figures">{drawing.under.map(figure)}</g>
        <path class="diagonals" d={drawing.diagonals} />
        <path class="thin" d={thin} />
        <path class="thick" d={drawing.walls} />
      </Layer>
    );
  }, [layout]);
}

/** What lies on those lines, and around the grid. */
export function Clues({ layout }: { layout: Layout }): JSX.Element {
  return useMemo(
    () => (
      <Layer name="clues figures" size={layout.size}>
        {layout.drawing.over.map(figure)}
      </Layer>
    ),
    [layout],
  );
}

/** What the rules ask of a player, beyond rows, columns and boxes. */
export function Sentences({ layout }: { layout: Pick<Layout, "sentences"> }): JSX.Element | null {
  if (layout.sentences.length === 0) return null;
  return (
    <div class="rules">
      {layout.sentences.map(({ title, text }, index, all) => (
        <p key={text}>
          {title !== all[index - 1]?.title && <b>{title}: </b>}
          {text}
        </p>
      ))}
    </div>
  );
}
