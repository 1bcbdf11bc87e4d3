// Choosing cells, by pointer and by keyboard.

import type { Cell } from "clewdoku";
import type { DOMAttributes, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

/** A point in a cell, from 0 to 1 across it and down it. */
export interface Spot {
  cell: Cell;
  x: number;
  y: number;
}

/** A drag takes only the cells whose middle it comes this near, so that it can go diagonally. */
const REACH = 0.44;
/** The distance, in cells, between the points at which a quick drag is sampled. */
const STRIDE = 0.2;

/** The cell that a key leads to, as the ARIA grid pattern has it. */
export function destination(event: KeyboardEvent, from: Cell, size: number): Cell | undefined {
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

/** A path that goes on to a cell. A step back shortens it. */
export function extended(path: Cell[], cell: Cell): Cell[] {
  if (cell === path.at(-2)) return path.slice(0, -1);
  return cell === path.at(-1) ? path : [...path.filter((each) => each !== cell), cell];
}

function spotAt(x: number, y: number, size: number): Spot | undefined {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < size;
  return isInside ? { cell: row * size + column, x: x - column, y: y - row } : undefined;
}

interface Gesture {
  start: Spot;
  /** Where the pointer was last, in cells from the grid's corner. */
  point: [number, number];
  path: Cell[];
  /** The selection that the path is added to, or taken from. */
  base: Cell[];
  isDown: boolean;
  isTap: boolean;
}

interface Options {
  size: number;
  selection: Cell[];
  isAdding?: boolean;
  /** Without this, the pointer only taps. */
  onSelect?: (cells: Cell[]) => void;
  onDrag?: (path: Cell[]) => void;
  onTap: (spot: Spot) => void;
}

/** The listeners of the element that the cells fill. */
export function usePointer(options: Options): DOMAttributes<HTMLDivElement> {
  const { size, selection, isAdding, onSelect, onDrag, onTap } = options;
  const gesture = useRef<Gesture>();

  const pointOf = (event: TargetedPointerEvent<HTMLElement>): Gesture["point"] => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return [((event.clientX - left) / width) * size, ((event.clientY - top) / height) * size];
  };
  const select = ({ start, base, path }: Gesture): void => {
    const rest = base.filter((cell) => !path.includes(cell));
    onSelect?.(base.includes(start.cell) ? rest : [...rest, ...path]);
  };
  return {
    onPointerDown(event) {
      const point = pointOf(event);
      const start = event.isPrimary && event.button === 0 ? spotAt(...point, size) : undefined;
      const keeps = isAdding === true || event.ctrlKey || event.metaKey || event.shiftKey;
      const base = keeps ? selection : [];
      gesture.current = start && {
        start,
        point,
        base,
        path: [start.cell],
        isDown: true,
        isTap: !keeps,
      };
      if (!gesture.current || !onSelect) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      select(gesture.current);
    },
    // The focus goes to the end of the selection, which need not be the cell that was pressed.
    onMouseDown: (event) => onSelect && event.preventDefault(),
    onPointerMove(event) {
      const drag = gesture.current;
      if (!drag?.isDown || !onSelect) return;
      const [[fromX, fromY], [toX, toY], before] = [drag.point, pointOf(event), drag.path];
      const strides = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / STRIDE);
      for (let stride = 1; stride <= strides; stride++) {
        const share = stride / strides;
        const spot = spotAt(fromX + (toX - fromX) * share, fromY + (toY - fromY) * share, size);
        if (spot && Math.hypot(spot.x - 0.5, spot.y - 0.5) < REACH) {
          drag.path = extended(drag.path, spot.cell);
        }
      }
      drag.point = [toX, toY];
      if (drag.path === before) return;
      drag.isTap = false;
      select(drag);
    },
    onPointerUp() {
      const drag = gesture.current;
      if (!drag?.isDown) return;
      drag.isDown = false;
      if (drag.path.length > 1) onDrag?.(drag.path);
    },
    onPointerCancel: () => (gesture.current = undefined),
    onClick() {
      if (gesture.current?.isTap) onTap(gesture.current.start);
      gesture.current = undefined;
    },
  };
}
