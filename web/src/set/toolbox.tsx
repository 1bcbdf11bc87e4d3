// The choice of a tool, what to do with it, and its keys.

import type { Grid, KindEntry, Layout } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Keypad } from "../parts/controls";
import { Icon } from "../parts/icon";
import { dialog } from "../state/dialog";
import type { SetTool } from "./tool";

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

interface Props {
  /** With no kind, the tool writes digits. */
  kinds: (KindEntry | undefined)[];
  kind?: KindEntry;
  onChoose: (kind?: KindEntry) => void;
  tool: SetTool;
  layout: Layout;
  digits: Grid;
}

export function Toolbox({ kinds, kind, onChoose, tool, layout, digits }: Props): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = strip.current?.querySelector("[aria-pressed=true]");
    if (!chosen?.matches(":hover")) chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [kind]);
  return (
    <>
      <div class="strip">
        <div ref={strip} role="group" aria-label="What to draw">
          {kinds.map((each) => (
            <button
              key={each?.name}
              type="button"
              aria-pressed={each === kind}
              onClick={() => onChoose(each)}
            >
              {each?.title ?? "Digits"}
            </button>
          ))}
        </div>
        <button type="button" class="quiet" onClick={() => (dialog.value = "rules")}>
          <Icon name="plus" />
          Rules
        </button>
      </div>
      <div class="guide">
        <p role="status" aria-label="Guide" class={tool.fault ? "error" : ""}>
          {tool.fault ?? tool.guide}
        </p>
        {tool.finish && (
          <button type="button" class="quiet" onClick={tool.finish}>
            Done
          </button>
        )}
      </div>
      {tool.takesFigures ? (
        <div class="keypad figures-pad" role="group" aria-label="Figures">
          {FIGURES.map((figure) => (
            <button key={figure} type="button" onClick={() => tool.type(figure)}>
              {figure}
            </button>
          ))}
        </div>
      ) : (
        <Keypad layout={layout} digits={kind ? undefined : digits} onDigit={tool.type} />
      )}
    </>
  );
}
