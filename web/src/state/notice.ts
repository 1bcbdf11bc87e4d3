import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  isTrouble?: boolean;
  action?: { label: string; run: () => void };
}

/** News goes by itself, or at a tap elsewhere. Trouble stays until it is dismissed. */
export const notices = signal<Notice[]>([]);
/** Words for a screen reader alone. */
export const spoken = signal("");

const MOST_NOTICES = 3;
const NEWS_MS = 12_000;

export function notify(notice: Notice): void {
  const others = notices.value.filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_NOTICES);
  if (!notice.isTrouble) setTimeout(() => dismiss(notice), NEWS_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissNews(): void {
  if (notices.value.every(({ isTrouble }) => isTrouble)) return;
  notices.value = notices.value.filter(({ isTrouble }) => isTrouble);
}
