// What is kept with a game or a draft besides its board. Undo leaves it alone.

import type { Fields } from "./stored";

export interface Credits {
  title?: string;
  author?: string;
}

export interface About extends Credits {
  /** The symmetry that a setter has chosen. */
  symmetry?: string;
  /** The states of an unfinished jigsaw, oldest first. Each has a region for every cell. */
  sketches?: number[][];
}

export function creditsOf({ title, author }: { title?: unknown; author?: unknown } = {}): Credits {
  const text = (value: unknown): string | undefined =>
    (typeof value === "string" && value) || undefined;
  return { title: text(title), author: text(author) };
}

export function parseAbout(value: unknown): About {
  const fields = { ...(value as Fields) };
  const { symmetry, sketches } = fields;
  const isMap = (map: unknown): map is number[] =>
    Array.isArray(map) && map.every((region) => Number.isInteger(region) && region >= 0);
  return {
    ...creditsOf(fields),
    symmetry: typeof symmetry === "string" ? symmetry : undefined,
    sketches: Array.isArray(sketches) && sketches.every(isMap) ? sketches : undefined,
  };
}

/** A link is decoded before it is cut at each `&`, so these values are encoded twice. */
export function withCredits(link: string, credits: Credits): string {
  const encoded = (text: string): string =>
    Array.from(
      new TextEncoder().encode(text.replaceAll("%", "%25").replaceAll("&", "%26")),
      (byte) => {
        const letter = String.fromCharCode(byte);
        return /\w/.test(letter) ? letter : `%${byte.toString(16).padStart(2, "0")}`;
      },
    ).join("");
  const pairs = Object.entries({ ...creditsOf(credits) });
  return link + pairs.map(([key, text]) => (text ? `&${key}=${encoded(text)}` : "")).join("");
}
