// What a lesson, an exercise and a walk through have in common.

import type { Step } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { Board } from "../board/board";
import { upToLine } from "../board/outline";
import type { Scene } from "../board/scene";
import { fieldFor, indexIn, moveTo, route } from "../state/route";
import { StepText } from "./step";

/** A board that stays in sight, with a panel beside or below it. */
export function Study({ children }: { children: ComponentChildren }): JSX.Element {
  // After a click on a cell or a slider, the arrows must go on stepping.
  const takeFocus = ({ detail, currentTarget, target }: MouseEvent): void => {
    if (detail > 0 && (target as Element).closest("[role=grid][aria-readonly=true], input")) {
      (currentTarget as Element).closest("main")?.focus({ preventScroll: true });
    }
  };
  // If a shorter text made the page shorter, it would scroll and take the buttons with it.
  const keepHeight = ({ currentTarget }: PointerEvent): void => {
    const desk = currentTarget as HTMLElement;
    const seen = innerHeight - desk.getBoundingClientRect().top;
    desk.style.minHeight = scrollY > 0 ? `${Math.min(seen, desk.offsetHeight)}px` : "";
  };
  return (
    <div class="desk study" onClick={takeFocus} onPointerDown={keepHeight}>
      {children}
    </div>
  );
}

/** The scene with its step drawn up to the line that the address names. */
export function followed(scene: Scene): Scene {
  const line = indexIn(route.value.query.line);
  return { ...scene, step: scene.step && upToLine(scene.step, line, scene.layout) };
}

export function FollowedBoard(props: { scene: Scene; showsMarks: boolean }): JSX.Element {
  const marks = props.showsMarks ? props.scene.survey.candidates : undefined;
  return <Board scene={followed(props.scene)} marks={marks} isNumbered />;
}

/** A step's text, whose line is kept in the address. */
export function FollowedText({ step }: { step: Step }): JSX.Element {
  const line = indexIn(route.value.query.line);
  return <StepText step={step} line={line} onLine={(line) => moveTo({ line: fieldFor(line) })} />;
}
