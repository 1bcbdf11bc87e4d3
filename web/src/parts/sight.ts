import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scrolls a list, and not the page, to its `aria-current` item. An item that is under the pointer
 * stays where it is.
 */
export function useCurrentInSight<T extends HTMLElement>(inputs: unknown[]): RefObject<T> {
  const list = useRef<T>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector("[aria-current=true]");
    if (!list.current || !item) return;
    const [outer, inner] = [list.current.getBoundingClientRect(), item.getBoundingClientRect()];
    const beyond = (before: number, after: number): number =>
      before < 0 ? before : Math.min(before, Math.max(after, 0));
    const top = beyond(inner.top - outer.top, inner.bottom - outer.bottom);
    const left = beyond(inner.left - outer.left, inner.right - outer.right);
    const isPartlySeen = Math.abs(top) < inner.height && Math.abs(left) < inner.width;
    if (!(isPartlySeen && item.matches(":hover"))) list.current.scrollBy({ top, left });
  }, inputs);
  return list;
}
