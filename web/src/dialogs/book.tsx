import type { Catalogue, Level } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../engine/hooks";
import { Choice } from "../parts/controls";
import { randomSeed } from "../state/open";
import { wishOf } from "../state/choices";
import { Dialog, TaskForm } from "./dialog";

const PAGES = { a4: "A4", a5: "A5", letter: "Letter" };

function download(name: string, pdf: Uint8Array<ArrayBuffer>): void {
  const KEEP_MS = 60_000;
  const href = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function Book({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const task = useTask();
  const [title, setTitle] = useState("Sudoku");
  const [level, setLevel] = useState<Level>("medium");
  const [count, setCount] = useState("12");
  const [perPage, setPerPage] = useState("2");
  const [page, setPage] = useState<keyof typeof PAGES>("a4");
  const [made, setMade] = useState(0);

  const make = (): void =>
    task.start(async (engine, printer) => {
      const [seed, puzzles] = [randomSeed(), [] as string[]];
      const wish = wishOf({ level, rules: {}, hasManyClues: true });
      for (let index = 0; index < Number(count); index++) {
        setMade(index);
        puzzles.push(await engine.generate({ ...wish, symmetry: "rotate-180", seed, index }));
      }
      download(
        "sudoku.pdf",
        await printer.book(puzzles, { title, page, perPage: Number(perPage) }),
      );
    });
  return (
    <Dialog title="Make a book">
      <TaskForm
        task={task}
        action="Download the PDF"
        progress={`Puzzle ${made + 1} of ${count}…`}
        onSubmit={make}
      >
        <label class="field">
          Title
          <input
            value={title}
            maxLength={80}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
        <Choice label="Level" options={catalogue.levels} value={level} onChange={setLevel} />
        <Choice
          label="Puzzles"
          options={["4", "12", "24", "48"]}
          value={count}
          onChange={setCount}
        />
        <Choice
          label="On a page"
          options={["1", "2", "4", "6"]}
          value={perPage}
          onChange={setPerPage}
        />
        <Choice
          label="Paper"
          options={["a4", "a5", "letter"]}
          name={(page) => PAGES[page]}
          value={page}
          onChange={setPage}
        />
      </TaskForm>
    </Dialog>
  );
}
