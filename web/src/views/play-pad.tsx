// The keypad and the tools. Those that a newcomer does not need are behind More.

import type { Marks } from "clewdoku";
import type { JSX } from "preact";
import type { Scene } from "../board/scene";
import { Keypad, Tool, Tools } from "../parts/controls";
import type { SavedGame } from "../state/saved";
import { adjust, settings } from "../state/settings";
import { ERASER, type Pen } from "./pen";

interface Props {
  saved: SavedGame;
  scene: Scene;
  pen: Pen;
  /** The notes that the board shows. */
  notes?: Marks;
  isInert: boolean;
}

export function Pad({ saved, scene, pen, notes, isInert }: Props): JSX.Element {
  const { centresNotes, isDigitFirst, showsMoreTools } = settings.value;
  const { mode, selection, held } = pen;
  const { isFilledIn, corners, colours } = saved.game;
  const marks = { enter: undefined, note: notes, corner: corners, colour: colours }[mode];
  const [first, ...others] = selection.map((cell) =>
    mode !== "colour" && scene.survey.digits[cell] ? [] : (marks?.[cell] ?? []),
  );
  const common = first?.filter((digit) => others.every((each) => each.includes(digit)));
  const fillIn = (): void => saved.play({ kind: "fill-in", isOn: !isFilledIn });
  const toggleMore = (): void => {
    // A tool that is out of sight must not stay on.
    if (showsMoreTools) {
      if (mode === "corner" || mode === "colour") pen.toggle(mode);
      pen.setAdding(false);
      pen.release();
    }
    adjust({ showsMoreTools: !showsMoreTools, isDigitFirst: isDigitFirst && !showsMoreTools });
  };
  return (
    <div class="pad" inert={isInert}>
      <Keypad
        layout={scene.layout}
        digits={scene.survey.digits}
        isForNotes={mode === "note" || mode === "corner"}
        isForColours={mode === "colour"}
        held={held}
        marked={common}
        onDigit={pen.press}
      />
      <Tools saved={saved} isErasing={held === ERASER} onErase={() => pen.press(ERASER)}>
        <Tool
          icon="pencil"
          label="Notes"
          isPressed={mode === "note" && !(centresNotes && showsMoreTools)}
          onClick={() => pen.toggle("note", centresNotes && !showsMoreTools)}
        />
        <Tool icon="fill" label="Fill notes" isPressed={isFilledIn} onClick={fillIn} />
        <Tool
          icon={showsMoreTools ? "less" : "more"}
          label="More"
          isExpanded={showsMoreTools}
          onClick={toggleMore}
        />
      </Tools>
      {showsMoreTools && <MoreTools pen={pen} />}
    </div>
  );
}

function MoreTools({ pen }: { pen: Pen }): JSX.Element {
  const { centresNotes, isDigitFirst } = settings.value;
  const { mode, toggle, isAdding } = pen;
  return (
    <div class="tools further" role="group" aria-label="More tools">
      <Tool
        icon="corner"
        label="Corner"
        isPressed={mode === "corner"}
        onClick={() => toggle("corner", true)}
      />
      <Tool
        icon="centre"
        label="Centre"
        isPressed={mode === "note" && centresNotes}
        onClick={() => toggle("note", true)}
      />
      <Tool
        icon="colour"
        label="Colour"
        isPressed={mode === "colour"}
        onClick={() => toggle("colour")}
      />
      <Tool
        icon="select"
        label="Select"
        isPressed={isAdding}
        onClick={() => pen.setAdding(!isAdding)}
      />
      <Tool
        icon="stamp"
        label="Digit first"
        isPressed={isDigitFirst}
        onClick={() => {
          pen.release();
          adjust({ isDigitFirst: !isDigitFirst });
        }}
      />
    </div>
  );
}
