import type { BookDesign, Catalogue, Engine, Level, Wish } from "clewdoku";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../engine/hooks";
import type { Remote } from "../engine/pool";
import { Choice, Switch } from "../parts/controls";
import { GENERATOR, wishOf, type Kind } from "../state/choices";
import { forAnySeed, makePuzzle, randomSeed } from "../state/make";
import { Dialog, TaskForm } from "./dialog";
import { KindFields } from "./rules";

const PAGES = { a4: "A4", a5: "A5", letter: "Letter" };
/** Each in its own words. */
const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
};
/** After so many isomorphs in a row, a small grid has no more puzzles to give. */
const MOST_REPEATS = 500;

interface Order {
  title: string;
  labels: "grades" | "levels";
  grade: string;
  level: Level;
  kind: Kind;
  count: string;
  perPage: string;
  page: keyof typeof PAGES;
  language: string;
  rules: boolean;
  hints: boolean;
}

const FIRST_ORDER: Order = {
  title: "Sudoku",
  labels: "grades",
  grade: "3",
  level: "medium",
  kind: { rules: {} },
  count: "12",
  perPage: "auto",
  page: "a4",
  language: "en",
  rules: false,
  hints: false,
};

function download(name: string, pdf: Uint8Array<ArrayBuffer>): void {
  const KEEP_MS = 60_000;
  const href = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

function wishFor({ labels, grade, level, kind }: Order): Wish {
  const wish =
    labels === "grades"
      ? { ...kind, grade: Number(grade), generator: GENERATOR }
      : forAnySeed(wishOf({ ...kind, level, hasManyClues: true }));
  // Cages, lines and regions that must lie symmetrically take far longer to make, and no symmetric
  // 6x6 of the highest grade is known.
  const isOutOfReach = kind.rules.size === 6 && wish.grade === 9;
  return kind.with?.length || kind.rules.regions || isOutOfReach
    ? wish
    : { ...wish, symmetry: "rotate-180" };
}

function designFor({ title, page, perPage, labels, language, rules, hints }: Order): BookDesign {
  return { title, page, labels, language, rules, hints, perPage: Number(perPage) || undefined };
}

/** Puzzles of which no two are isomorphs, since a book takes no others. */
async function makePuzzles(
  engine: Remote<Engine>,
  order: Order,
  onMade: (count: number) => void,
): Promise<string[]> {
  const [seed, wish, puzzles] = [randomSeed(), wishFor(order), new Map<string, string>()];
  for (let [index, repeats] = [0, 0]; puzzles.size < Number(order.count); index++) {
    onMade(puzzles.size);
    const puzzle = await makePuzzle(engine, wish, seed, index);
    const fingerprint = await engine.fingerprint(puzzle);
    repeats = puzzles.has(fingerprint) ? repeats + 1 : 0;
    if (repeats === MOST_REPEATS) {
      throw new Error(`only ${puzzles.size} different puzzles like this were found; ask for fewer`);
    }
    puzzles.set(fingerprint, puzzle);
  }
  return [...puzzles.values()];
}

export function Book({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [task, [order, setOrder], [made, setMade]] = [
    useTask(),
    useState(FIRST_ORDER),
    useState(0),
  ];
  const [printed, setPrinted] = useState<Printed>();
  const change = (change: Partial<Order>): void => {
    setOrder({ ...order, ...change });
    task.cancel();
  };
  const field = <K extends keyof Order>(key: K) => ({
    value: order[key],
    onChange: (value: Order[K]) => change({ [key]: value }),
  });

  const make = (): void =>
    task.start(async (engine, printer) => {
      const puzzles = await makePuzzles(engine, order, setMade);
      const pdf = await printer.book(puzzles, designFor(order));
      setPrinted({ puzzles, order });
      download("sudoku.pdf", pdf);
    });
  return (
    <Dialog title="Make a book">
      <TaskForm
        task={task}
        action="Download the PDF"
        progress={`Puzzle ${made + 1} of ${order.count}…`}
        onSubmit={make}
      >
        <label class="field">
          Title
          <input
            value={order.title}
            maxLength={80}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        <Choice
          label="Difficulty by"
          options={["grades", "levels"] as const}
          {...field("labels")}
        />
        {order.labels === "grades" ? (
          <Choice label="Grade" options={catalogue.grades.map(String)} {...field("grade")} />
        ) : (
          <Choice label="Level" options={catalogue.levels} {...field("level")} />
        )}
        <KindFields kind={order.kind} catalogue={catalogue} onChange={(kind) => change({ kind })} />
        <Choice label="Puzzles" options={["4", "12", "24", "48"]} {...field("count")} />
        <details class="fold">
          <summary>
            Pages: {PAGES[order.page]}, {LANGUAGES[order.language as keyof typeof LANGUAGES]}
          </summary>
          <section>
            <Choice
              label="Paper"
              options={["a4", "a5", "letter"] as const}
              name={(page) => PAGES[page]}
              {...field("page")}
            />
            <Choice
              label="On a page"
              options={["auto", "1", "2", "4", "6"]}
              {...field("perPage")}
            />
            <label class="field inline">
              Language
              <select
                value={order.language}
                onChange={({ currentTarget }) => change({ language: currentTarget.value })}
              >
                {Object.entries(LANGUAGES).map(([tag, name]) => (
                  <option key={tag} value={tag} lang={tag}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <Switch
              label="A page of rules"
              isOn={order.rules}
              onChange={(rules) => change({ rules })}
            />
            <Switch
              label="Hints before the answers"
              isOn={order.hints}
              onChange={(hints) => change({ hints })}
            />
          </section>
        </details>
      </TaskForm>
      {printed && <Cover {...printed} />}
    </Dialog>
  );
}

/** The book that was downloaded last. */
interface Printed {
  puzzles: string[];
  order: Order;
}

/** A cover comes after its book, since the spine must fit the pages. */
function Cover({ puzzles, order }: Printed): JSX.Element {
  const task = useTask();
  const [background, setBackground] = useState("#14375a");
  const [back, setBack] = useState("");
  const make = (): void =>
    task.start(async (_, printer) => {
      const pdf = await printer.cover(puzzles, designFor(order), { background, back });
      download("sudoku-cover.pdf", pdf);
    });
  return (
    <section>
      <TaskForm task={task} action="Download its cover" progress="Laying out…" onSubmit={make}>
        <label class="field inline">
          Colour of the cover
          <input
            type="color"
            value={background}
            onInput={({ currentTarget }) => setBackground(currentTarget.value)}
          />
        </label>
        <label class="field">
          On the back
          <textarea
            rows={2}
            maxLength={600}
            value={back}
            onInput={({ currentTarget }) => setBack(currentTarget.value)}
          />
        </label>
      </TaskForm>
    </section>
  );
}
