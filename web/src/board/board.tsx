import type { Cell, Digit, Layout } from "clewdoku";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../parts/keys";
import { Links } from "./drawing";
import { arrange, hasWideSymbols, markColumns, markPad, nearest, overflowPlace } from "./marks";
import type { PlacedMark, Point } from "./marks";
import { describe, paint, wash, type CellStyle, type Picture } from "./paint";
import { Clues, Lines, UNIT } from "./rules";
import { destination, extended, usePointer, type Spot } from "./selection";

export interface Tap extends Spot {
  /** That of the nearest mark, if the cell shows any. */
  digit?: Digit;
}

/** With neither a cursor nor a selection the board can be explored, but shows no choice. */
interface Props extends Picture {
  /** The chosen cell, where only one can be. */
  cursor?: Cell;
  onCursor?: (cell: Cell) => void;
  /** The chosen cells, in the order of their choosing. The last has the focus. */
  selection?: Cell[];
  onSelect?: (cells: Cell[]) => void;
  /** Whether a press adds to the selection, as it does with Ctrl. */
  isAdding?: boolean;
  /** A drag over several cells has ended. */
  onDrag?: (path: Cell[]) => void;
  onTap?: (tap: Tap) => void;
  /** The digit that stands out. By default it is the one in the chosen cell. */
  highlight?: Digit;
  /** Whether to number the rows and columns, for text that names them. */
  isNumbered?: boolean;
  /** Whether the grid is larger than the board, and scrolls in it. */
  isZoomed?: boolean;
  /** What is laid over the cells. */
  children?: ComponentChildren;
  /** What is laid around them. */
  outside?: ComponentChildren;
}

/** Marks in their own places cannot be read with less room than this for each, in pixels. */
const LEAST_MARK_ROOM = 9.5;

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

/** Whether a large grid's cells are too small to give each digit a place. */
function useIsCramped(grid: RefObject<HTMLElement>, size: number): boolean {
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    if (size <= 9 || !grid.current) return undefined;
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(grid.current);
    return () => observer.disconnect();
  }, [size]);
  return size > 9 && width / size / markColumns(size) < LEAST_MARK_ROOM;
}

/** Scrolls a zoomed board, and not the page, until a cell is in its middle. */
function scrollToCell(grid: HTMLElement, cell: Cell, size: number): void {
  const board = grid.closest(".board");
  const at = (index: number): number =>
    ((index + 1) / size) * grid.clientWidth - (board?.clientWidth ?? 0) / 2;
  board?.scrollTo(at(cell % size), at(Math.floor(cell / size)));
}

export function Board(props: Props): JSX.Element {
  const { scene, notation = "subscript", cursor, onCursor, onSelect, isNumbered, isZoomed } = props;
  const { layout, survey, step } = scene;
  const { size } = layout;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState(0);
  const isChoosable = Boolean(onSelect ?? onCursor);
  const selection = props.selection ?? (cursor === undefined ? [] : [cursor]);
  const current = Math.min(selection.at(-1) ?? visited, size * size - 1);

  const styles = paint(props);
  const isCramped = useIsCramped(grid, size);
  const arrangement = isCramped ? "packed" : props.isCentred ? "centre" : "places";
  const marks = styles.map((style) => arrange(style.marks, arrangement, layout));

  const isMovingFocus = useRef(false);
  const focus = (cell: Cell, options?: FocusOptions): void => {
    isMovingFocus.current = true;
    grid.current?.querySelectorAll<HTMLElement>(".cell")[cell]?.focus(options);
    isMovingFocus.current = false;
  };
  const select = (cells: Cell[], options?: FocusOptions): void => {
    const last = cells.at(-1);
    onSelect?.(cells);
    if (last === undefined) return;
    setVisited(last);
    onCursor?.(last);
    focus(last, options);
  };
  // A cursor that the owner has moved takes the focus along.
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focus(current, { preventScroll: true });
  }, [current]);

  // In a zoomed grid, what a hint is about may be out of sight.
  const [conclusion] = step ? [...step.placements, ...step.eliminations] : [];
  const subject = conclusion?.cell ?? props.flags?.wrong?.[0] ?? props.flags?.look?.[0];
  const wasZoomed = useRef(isZoomed);
  useLayoutEffect(() => {
    const cell = subject ?? (wasZoomed.current ? undefined : current);
    wasZoomed.current = isZoomed;
    if (isZoomed && grid.current && cell !== undefined) scrollToCell(grid.current, cell, size);
  }, [isZoomed, subject]);

  const pointer = usePointer({
    ...props,
    size,
    selection,
    onSelect: onSelect && ((cells) => select(cells, { preventScroll: true })),
    onTap: (spot) =>
      props.onTap?.({ ...spot, digit: nearest(marks[spot.cell] ?? [], [spot.x, spot.y]) }),
  });
  useKeys((event) => {
    if (onSelect && (event.ctrlKey || event.metaKey) && event.key === "a") {
      select([...[...styles.keys()].filter((cell) => cell !== current), current]);
      return true;
    }
    const isInside = grid.current?.contains(event.target as Node) ?? false;
    const isWanted = isInside || (isChoosable && event.key.startsWith("Arrow"));
    const to = isWanted ? destination(event, current, size) : undefined;
    if (to !== undefined) select(event.shiftKey ? extended(selection, to) : [to]);
    return to !== undefined;
  });

  // Peers and equal digits are not shaded while a step is shown, since that would hide its pattern.
  const isShaded = isChoosable && !survey.isSolved && !isNumbered;
  const only = isShaded && selection.length === 1 ? current : undefined;
  const peers = new Set(only === undefined ? [] : layout.peers[only]);
  const chosen = props.highlight ?? (only === undefined ? 0 : styles[only]?.digit);
  const selected = new Set(selection);
  const square = (style: CellStyle, cell: Cell): JSX.Element => {
    const isNoted = style.marks.some(({ digit, isStruck }) => digit === chosen && !isStruck);
    const classes = ["cell", style.tint, ...style.flags, peers.has(cell) && "peer"];
    classes.push((cell === only || (style.digit > 0 && style.digit === chosen)) && "twin");
    classes.push(isNoted && "noted");
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        style={wash(style.colours)}
        tabIndex={cell === current ? 0 : -1}
        aria-selected={isChoosable ? selected.has(cell) : undefined}
        aria-readonly={style.isGiven && !props.isDraft ? true : undefined}
        aria-label={`${place}, ${describe(style, layout.symbols)}`}
        onFocus={() => !isMovingFocus.current && cell !== current && select([cell])}
      >
        {isCramped && isPlain(style)
          ? run(style, marks[cell] ?? [], layout)
          : content(style, marks[cell] ?? [], layout, chosen)}
      </div>
    );
  };

  const lines = Array.from({ length: size }, (_, index) => index);
  const looks = {
    ruled: layout.drawing.pad,
    solved: survey.isSolved && !props.isDraft,
    draggable: onSelect && !isZoomed,
    several: selection.length > 1,
    zoomed: isZoomed,
  };
  const classes = Object.entries(looks).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return (
    <div class={["board", notation, arrangement, ...classes].join(" ")} style={measures(layout)}>
      <div class="sheet">
        {isNumbered &&
          ["columns", "rows"].map((side) => (
            <div key={side} class={`numbers ${side}`} aria-hidden="true">
              {lines.map((index) => (
                <span key={index}>{index + 1}</span>
              ))}
            </div>
          ))}
        <div class="paper">
          <div
            ref={grid}
            role="grid"
            aria-label="Sudoku board"
            aria-readonly={!isChoosable}
            aria-multiselectable={onSelect && true}
            {...pointer}
          >
            {lines.map((row) => (
              <div key={row} role="row">
                {styles
                  .slice(row * size, (row + 1) * size)
                  .map((style, at) => square(style, row * size + at))}
              </div>
            ))}
          </div>
          <Lines layout={layout} />
          {step && <Links links={step.highlights.links} layout={layout} marks={marks} />}
          {props.children}
        </div>
        {layout.drawing.over.length > 0 && <Clues layout={layout} />}
        {props.outside}
      </div>
    </div>
  );
}

function isPlain({ marks }: CellStyle): boolean {
  return marks.length > 0 && marks.every((mark) => !mark.part && !mark.isStruck && !mark.isCorner);
}

/** Packed notes as one text, since an element for each costs a large grid several frames. */
function run(style: CellStyle, marks: PlacedMark[], layout: Layout): JSX.Element {
  const gap = hasWideSymbols(layout) ? " " : "";
  const each = marks.map(({ digit, at }, index) => {
    const before = index === 0 ? "" : at[1] === marks[index - 1]?.at[1] ? gap : "\n";
    return before + (layout.symbols[digit - 1] ?? "");
  });
  const more = marks.length < style.marks.length ? "+" : "";
  return <span class="mark plain run">{each.join("") + more}</span>;
}

function content(
  style: CellStyle,
  marks: PlacedMark[],
  layout: Layout,
  chosen?: Digit,
): JSX.Element | JSX.Element[] {
  const { symbols } = layout;
  if (style.digit) {
    const classes = `digit ${style.isGiven ? "given" : "entry"} ${style.part ?? ""}`;
    return <span class={classes}>{symbols[style.digit - 1]}</span>;
  }
  const span = (key: number, classes: string, [x, y]: Point, text = ""): JSX.Element => (
    <span key={key} class={`mark ${classes}`} style={`left:${x * 100}%;top:${y * 100}%`}>
      {`${text} `}
    </span>
  );
  const spans = marks.map(({ digit, isStruck, isCorner, part, at }) => {
    const plain = ["plain", isStruck && "struck", isCorner && "corner", digit === chosen && "twin"];
    const classes = part ?? plain.filter(Boolean).join(" ");
    return span(isCorner ? -digit : digit, classes, at, symbols[digit - 1]);
  });
  const hasMore = marks.length < style.marks.length;
  return hasMore ? [...spans, span(0, "plain", overflowPlace(layout), "+")] : spans;
}
