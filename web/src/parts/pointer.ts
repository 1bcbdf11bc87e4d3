// What holds for the pointer all over the page.

/** The longest time between the halves of a double click or tap. */
const DOUBLE_MS = 400;
const CONTROLS = "button, a, label, summary";
const PUSHED = "button, summary, [type=radio], [type=checkbox]";

interface Press {
  control: Element;
  name: string | null;
  area: DOMRect;
  time: number;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function nameOf(control: Element): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}

function isOver({ left, top, right, bottom }: DOMRect, { x, y }: MouseEvent): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Drops the second half of a double click if the first has put something else under the pointer.
 * The user has not seen that yet, so cannot mean it.
 */
export function guardDoubleClicks(): void {
  let first: Press | undefined;
  let [isTouch, isDropping] = [false, false];
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isUnmeant = (event: MouseEvent): boolean => {
    // Not every browser counts taps.
    if (!first || (event.detail < 2 && !isTouch)) return false;
    if (event.timeStamp - first.time > DOUBLE_MS || !isOver(first.area, event)) return false;
    return controlOf(event) !== first.control || nameOf(first.control) !== first.name;
  };
  const onMouseDown = (event: MouseEvent): void => {
    isDropping = isUnmeant(event);
    if (isDropping) {
      drop(event);
      return;
    }
    // A press on a dialog itself is on its backdrop, which covers the page.
    const control = event.target instanceof HTMLDialogElement ? event.target : controlOf(event);
    const isBackdrop = control instanceof HTMLDialogElement;
    const area = isBackdrop
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : control?.getBoundingClientRect();
    const time = event.timeStamp;
    first = control && area ? { control, name: nameOf(control), area, time } : undefined;
  };
  // A click from the keyboard has no count.
  const onClick = (event: MouseEvent): void => {
    if (isDropping && event.detail > 0) drop(event);
  };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

/** A clicked control does not take the focus, since Space and the arrows would then work it. */
export function keepKeysOnBoard(): void {
  addEventListener("mousedown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog") || !target.closest(PUSHED)) return;
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.matches(".cell, main")) focused.blur();
  });
}
