import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** An error needs dismissing. Other notices go by themselves, or at a tap elsewhere. */
  isError?: boolean;
  /** Whether it is about storage, and so still true when another puzzle or view is opened. */
  isLasting?: boolean;
  action?: Action;
  otherAction?: Action;
}

export interface Action {
  label: string;
  run: () => void;
}

export const notices = signal<Notice[]>([]);
/** Words for a screen reader alone. */
export const spoken = signal("");

const MOST_PASSING = 3;
const NEWS_MS = 12_000;

function keepOnly(isKept: (notice: Notice) => boolean | undefined): void {
  if (!notices.value.every(isKept)) notices.value = notices.value.filter(isKept);
}

export function notify(notice: Notice): void {
  const all = [...notices.value.filter(({ text }) => text !== notice.text), notice];
  const newest = all.filter(({ isLasting }) => !isLasting).slice(-MOST_PASSING);
  notices.value = [...all.filter(({ isLasting }) => isLasting), ...newest];
  if (!notice.isError) setTimeout(() => dismiss(notice), NEWS_MS);
}

export function dismiss(notice: Notice): void {
  keepOnly((other) => other !== notice);
}

export function dismissNews(): void {
  keepOnly(({ isError }) => isError);
}

/** Dismisses all that was said of the puzzle or view that is being left. */
export function dismissPassing(): void {
  keepOnly(({ isLasting }) => isLasting);
}
