// A photograph on its way to a game. It is never stored, and never leaves the device.

import { signal } from "@preact/signals";
import type { Cell, Scan } from "clewdoku";
import { remoteScan } from "../engine/pool";
import { parseCopy, type Copy } from "./copy";
import { attempt } from "./storage";
import type { Fields } from "./stored";

/** How JPEG, PNG, WebP, GIF and HEIC begin. The browser decodes those that it can. */
const SIGNATURES = /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|GIF8.a|.{4}ftyp(hei|mif|avi))/s;

/** The picture that is being read or checked. Each has a key of its own. */
export const photo = signal<{ file: Blob; key: number }>();

/** What was read from the picture, as far as the player has corrected it. */
export interface Checked {
  copy: Copy;
  doubtful: Cell[];
}

/** It is in the tab's own storage, as the picture is in the tab's own memory. */
const CHECKED = { key: "clewdoku.photo", version: 1 };

export function keepChecked({ copy, doubtful }: Checked): void {
  const text = JSON.stringify({ version: CHECKED.version, ...copy, doubtful });
  attempt(() => sessionStorage.setItem(CHECKED.key, text));
}

export function keptChecked(): Checked | undefined {
  const fields = {
    ...attempt(() => JSON.parse(sessionStorage.getItem(CHECKED.key) ?? "") as Fields),
  };
  const copy = fields.version === CHECKED.version ? parseCopy(fields) : undefined;
  const listed: unknown[] = Array.isArray(fields.doubtful) ? fields.doubtful : [];
  return copy && { copy, doubtful: [...copy.clues.keys()].filter((cell) => listed.includes(cell)) };
}

export function forgetPhoto(): void {
  photo.value = undefined;
  attempt(() => sessionStorage.removeItem(CHECKED.key));
}

export async function isPicture(input: Blob): Promise<boolean> {
  const start = new Uint8Array(await input.slice(0, 12).arrayBuffer());
  return SIGNATURES.test(String.fromCharCode(...start));
}

/** An image that is not shown is not decoded, so this is safe at any size. */
function sizeOf(file: Blob): Promise<[number, number]> {
  const [image, url] = [new Image(), URL.createObjectURL(file)];
  return new Promise<[number, number]>((resolve, reject) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = () =>
      reject(new Error("this browser cannot decode the picture; save it as JPEG or PNG"));
    image.src = url;
  }).finally(() => URL.revokeObjectURL(url));
}

export async function scanPicture(file: Blob, signal?: AbortSignal): Promise<Scan> {
  return remoteScan(file, await sizeOf(file), signal);
}
