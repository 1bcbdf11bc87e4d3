import type { Cell, Layout } from "clewdoku";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../parts/keys";
import { Links, markColumns, markPad, markPlace } from "./drawing";
import { describe, paint, type CellStyle, type Picture } from "./paint";
import { Clues, Lines, UNIT } from "./rules";

interface Props extends Picture {
  /** Without these the board can be explored, but shows no selection. */
  cursor?: Cell;
  onCursor?: (cell: Cell) => void;
  /** Whether to number the rows and columns, for text that names them. */
  isNumbered?: boolean;
}

/** The cell that a key leads to, as the ARIA grid pattern has it. */
function destination(event: KeyboardEvent, from: Cell, size: number): Cell | undefined {
  const [row, column, last] = [Math.floor(from / size), from % size, size - 1];
  const moves: Record<string, [number, number]> = {
    ArrowUp: [row + last, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + last],
    ArrowRight: [row, column + 1],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? last : row, last],
  };
  const to = event.altKey || event.metaKey ? undefined : moves[event.key];
  return to && (to[0] % size) * size + (to[1] % size);
}

/** The board's measures for the style sheet, in cells. It is square, with any clues around the grid. */
function measures(layout: Layout): Record<string, number> {
  const [left, top, right, bottom] = layout.drawing.margins;
  const room = Math.max(left + right, top + bottom);
  const [, padTop, , padBottom] = markPad(layout);
  return {
    "--span-of-board": layout.size + room / UNIT,
    "--size": layout.size,
    "--left": (room + left - right) / 2 / UNIT,
    "--top": (room + top - bottom) / 2 / UNIT,
    "--mark-columns": markColumns(layout.size),
    "--mark-pad": padBottom - padTop,
  };
}

export function Board({ cursor, onCursor, isNumbered, ...picture }: Props): JSX.Element {
  const { scene, notation = "subscript" } = picture;
  const { layout, step } = scene;
  const { size } = layout;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState(0);
  const current = Math.min(cursor ?? visited, size * size - 1);

  useKeys((event) => {
    const isInside = grid.current?.contains(event.target as Node) ?? false;
    const isWanted = isInside || (onCursor !== undefined && event.key.startsWith("Arrow"));
    const to = isWanted ? destination(event, current, size) : undefined;
    if (to !== undefined) grid.current?.querySelectorAll<HTMLElement>(".cell")[to]?.focus();
    return to !== undefined;
  });

  const styles = paint(picture);
  // Peers and equal digits are not shaded while a step is shown, since that would hide its pattern.
  const isUnshaded = !onCursor || scene.survey.isSolved || isNumbered === true;
  const peers = new Set(isUnshaded ? [] : layout.peers[current]);
  const chosen = isUnshaded ? 0 : styles[current]?.digit;
  const square = (style: CellStyle, cell: Cell): JSX.Element => {
    const classes = ["cell", style.tint, ...style.flags, peers.has(cell) && "peer"];
    const isTwin = cell === current || (style.digit > 0 && style.digit === chosen);
    classes.push(!isUnshaded && isTwin && "twin");
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        tabIndex={cell === current ? 0 : -1}
        aria-selected={onCursor && cell === current}
        aria-readonly={style.isGiven && !picture.isDraft ? true : undefined}
        aria-label={`${place}, ${describe(style, layout.symbols)}`}
        onFocus={() => (onCursor ?? setVisited)(cell)}
      >
        {content(style, layout, chosen)}
      </div>
    );
  };

  const lines = Array.from({ length: size }, (_, index) => index);
  return (
    <div
      class={`board ${notation}${layout.drawing.pad ? " ruled" : ""}${scene.survey.isSolved && !picture.isDraft ? " solved" : ""}`}
      style={measures(layout)}
    >
      {isNumbered &&
        ["columns", "rows"].map((side) => (
          <div key={side} class={`numbers ${side}`} aria-hidden="true">
            {lines.map((index) => (
              <span key={index}>{index + 1}</span>
            ))}
          </div>
        ))}
      <div class="paper">
        <div ref={grid} role="grid" aria-label="Sudoku board" aria-readonly={!onCursor}>
          {lines.map((row) => (
            <div key={row} role="row">
              {styles
                .slice(row * size, (row + 1) * size)
                .map((style, at) => square(style, row * size + at))}
            </div>
          ))}
        </div>
        <Lines layout={layout} />
        {step && <Links links={step.highlights.links} layout={layout} />}
      </div>
      {layout.drawing.over.length > 0 && <Clues layout={layout} />}
    </div>
  );
}

function content(style: CellStyle, layout: Layout, chosen?: number): JSX.Element | JSX.Element[] {
  const { symbols } = layout;
  if (style.digit) {
    const classes = `digit ${style.isGiven ? "given" : "entry"} ${style.part ?? ""}`;
    return <span class={classes}>{symbols[style.digit - 1]}</span>;
  }
  return style.marks.map(({ digit, isStruck, part }) => {
    const [x, y] = markPlace(digit, layout);
    const plain = `plain${isStruck ? " struck" : ""}${digit === chosen ? " twin" : ""}`;
    const classes = `mark ${part ?? plain}`;
    return (
      <span key={digit} class={classes} style={`left:${x * 100}%;top:${y * 100}%`}>
        {`${symbols[digit - 1] ?? ""} `}
      </span>
    );
  });
}
