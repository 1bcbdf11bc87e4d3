// In a worker: the browser decodes a picture, and the scanner reads it.

import { Scanner, type Scan } from "clewdoku";

/** The scanner would shrink a larger picture anyway, and the browser does it faster. */
const WORKING_PIXELS = 3_000_000;

export async function scan(file: Blob, width: number, height: number): Promise<Scan> {
  const scanner = await Scanner.load();
  scanner.checkSize(width, height);
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  const scaled = (side: number): number => Math.ceil(side * scale);
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory left for the picture");
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return scanner.read(context.getImageData(0, 0, canvas.width, canvas.height));
}
