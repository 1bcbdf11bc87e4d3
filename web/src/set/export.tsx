// A draft as a link to another program, a file or a picture.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Dialog, Running } from "../dialogs/dialog";
import { Copy } from "../dialogs/share";
import { useTask } from "../engine/hooks";
import { local } from "../engine/local";
import { ErrorText } from "../parts/controls";
import type { SavedGame } from "../state/saved";
import { reasonOf } from "../words";
import { asPuzzle } from "./draft";

/** Each program's link, from the text in one of the engine's formats. */
const PROGRAMS = [
  {
    name: "SudokuPad",
    format: "fpuzzles",
    link: (text: string) => text.replace(/^.*?\?load=/, "https://sudokupad.app/fpuzzles"),
  },
  { name: "f-puzzles", format: "fpuzzles", link: (text: string) => text },
  {
    name: "Interactive Sudoku Solver",
    format: "iss",
    link: (text: string) =>
      `https://sigh.github.io/Interactive-Sudoku-Solver/?q=${encodeURIComponent(text)}`,
  },
];
/** A PNG has so many pixels for each of the SVG's. */
const SHARPNESS = 3;

function save(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function asPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * SHARPNESS, image.height * SHARPNESS);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function Export({ saved }: { saved: SavedGame }): JSX.Element {
  const { title, author } = saved.about;
  const puzzle = useMemo(() => asPuzzle(saved), [saved.game, title, author]);
  const [task, name] = [useTask(), title?.replace(/[^\p{L}\p{N}]+/gu, "-") ?? "puzzle"];
  const savePicture = (type: "svg" | "png"): void =>
    task.start(async (engine) => {
      const text = await engine.picture(puzzle, { title, caption: author && `By ${author}` });
      const svg = new Blob([text], { type: "image/svg+xml" });
      save(type === "png" ? await asPng(svg) : svg, `${name}.${type}`);
    });
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="quiet" onClick={(event) => event.detail < 2 && onClick()}>
      {label}
    </button>
  );
  const linkTo = ({ name, format, link }: (typeof PROGRAMS)[number]): JSX.Element => {
    try {
      return (
        <Copy key={name} label={name} noun="link" text={link(local().write(puzzle, format))} />
      );
    } catch (error) {
      return (
        <small key={name}>
          There is no link to {name}. {reasonOf(error)}
        </small>
      );
    }
  };
  return (
    <Dialog title="Export">
      <section>
        <div class="actions">
          {button("Save a file", () => save(new Blob([`${puzzle}\n`]), `${name}.json`))}
          {button("Save a PNG", () => savePicture("png"))}
          {button("Save an SVG", () => savePicture("svg"))}
        </div>
        <small>The file opens here and in the clew command, with every rule.</small>
      </section>
      <section>{PROGRAMS.map(linkTo)}</section>
      <Running task={task}>Drawing…</Running>
      <ErrorText text={task.error} />
    </Dialog>
  );
}
