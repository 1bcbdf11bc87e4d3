// Makes photographs of a half-solved puzzle, for the tests and the benchmark.

export const PRINT =
  ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";
/** The 8 in r1c5 is wrong. */
export const WRITTEN = "3...8...7.2.6......4.2.7".padEnd(81, ".");

/** The pen's paths, in a square of ten. */
const STROKES = {
  2: "M2 2Q5-2 7 2Q7 6 1 10Q5 8.5 9 10",
  3: "M2 1Q9-1 6.5 3.5L4 5Q9 5 7 8.5Q4 11 1 9",
  4: "M3 0L1 6L8 5M8 1L6 10",
  6: "M7 0Q2 3 2 8Q4 12 7.5 8Q8 3 3 8",
  7: "M1 1Q5 1.5 8 0Q5 5 4 10",
  8: "M8 1Q3-1.5 3 2.5L6.5 7Q6 11 2.5 10Q0 8 8 1",
};

function draw({ print, written, strokes, width, blot }) {
  const canvas = new OffscreenCanvas(width, 0.75 * width);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.scale(width / 16, width / 16);
  const light = pen.createLinearGradient(0, 0, 16, 12);
  light.addColorStop(0, "#e8e0cc");
  light.addColorStop(1, "#8d8878");
  pen.fillStyle = light;
  pen.fillRect(0, 0, 16, 12);
  pen.transform(0.98, 0.13, -0.17, 0.96, 4.3, 1.1);
  Object.assign(pen, { fillStyle: "#26231f", strokeStyle: "#25348f", lineCap: "round" });
  for (let line = 0; line <= 9 && print; line++) {
    const weight = line % 3 ? 0.025 : 0.07;
    pen.fillRect(line - weight / 2, 0, weight, 9);
    pen.fillRect(0, line - weight / 2, 9, weight);
  }
  for (const [cell, digit] of [...print].entries()) {
    pen.save();
    pen.translate((cell % 9) + 0.25, Math.floor(cell / 9) + 0.25);
    pen.scale(0.05, 0.05);
    Object.assign(pen, { font: "14px sans-serif", textAlign: "center", lineWidth: 1.1 });
    if (digit !== ".") pen.fillText(digit, 5, 10);
    if (cell === blot) pen.fill(new Path2D("M1 5a4 5.5 0 1 0 8 0a4 5.5 0 1 0-8 0"));
    pen.stroke(new Path2D(strokes[written[cell]]));
    pen.restore();
  }
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 }).then(async (blob) => {
    return [...new Uint8Array(await blob.arrayBuffer())];
  });
}

/** A JPEG, as a file to give to an input. `blot` is a cell whose digit is inked over. */
export async function photograph(page, options) {
  const order = { print: PRINT, written: WRITTEN, strokes: STROKES, width: 800, ...options };
  const buffer = Buffer.from(await page.evaluate(draw, order));
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}
