import type { JSX } from "preact";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "m15 5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13",
  erase: "M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  fill: "M4 4h16v16H4zM8.5 8.5h.1m3.400 0h.1m3.400 0h.1M8.5 12h.1m6.900 0h.1m-7.100 3.5h.1m3.400 0h.1",
  hint: "M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  close: "m6 6 12 12M18 6 6 18",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  first: "m17 6-6 6 6 6M7 6v12",
  last: "m7 6 6 6-6 6M17 6v12",
  play: "M7 4.5v15l12-7.5z",
  remove: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  pause: "M9 6v12M15 6v12",
  more: "m6 9.5 6 6 6-6",
  less: "m6 14.5 6-6 6 6",
  corner: "M4 4h16v16H4zM7.5 7v2.5M16.5 7v2.5M7.5 14.5V17",
  centre: "M4 4h16v16H4zM9 10.5v3M12 10.5v3M15 10.5v3",
  colour: "M12 3.5c3.5 4 6 7 6 10.5a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-10.5z",
  select: "M4 4h8v8H4zM12 12h8v8h-8zM12 4h8v8",
  stamp: "M5 20h14M6 16.5V14h12v2.5zM10 14c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 10 14 11 14 14",
  swap: "M5 8.5h14m-4-4 4 4-4 4M19 15.5H5m4-4-4 4 4 4",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  "zoom-in": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L20 20M8 10.5h5M10.5 8v5",
  "zoom-out": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L20 20M8 10.5h5",
  save: "M12 3.5V15m-4-4 4 4 4-4M5 15v5h14v-5",
  trim: "M5 12h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
