import type { Catalogue, Level, TechniqueEntry } from "clewdoku";
import type { JSX } from "preact";
import { Icon } from "../parts/icon";
import { LevelTag } from "../parts/step";
import { positionsWith } from "../state/learning";
import { moveTo, route } from "../state/route";
import { plural } from "../words";
import { Lesson, spelledOut } from "./lesson";
import { Practice } from "./practice";

export function Learn({ catalogue, path }: { catalogue: Catalogue; path: string[] }): JSX.Element {
  const [id, part] = path;
  const index = catalogue.techniques.findIndex((technique) => technique.id === id);
  const technique = catalogue.techniques[index];
  if (!technique) return <Index catalogue={catalogue} />;
  const isPractice = part === "practice";
  const back = isPractice ? "The lesson" : "All techniques";
  const heading = (
    <div class="heading">
      <a
        class="round"
        href={isPractice ? `#learn/${technique.id}` : "#learn"}
        aria-label={back}
        title={back}
      >
        <Icon name="back" />
      </a>
      <h1>
        {technique.name} <LevelTag level={technique.level} />
      </h1>
      {!isPractice && (
        <a class="primary" href={`#learn/${technique.id}/practice`}>
          Practise
        </a>
      )}
    </div>
  );
  return isPractice ? (
    <Practice key={id} technique={technique.id} heading={heading} />
  ) : (
    <Lesson
      key={id}
      technique={technique}
      next={catalogue.techniques
        .slice(index + 1)
        .find(({ needsRules }) => needsRules === technique.needsRules)}
      heading={heading}
    />
  );
}

/** A name as the engine compares it: without case, spaces or punctuation. */
function letters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

interface Match {
  technique: TechniqueEntry;
  /** The other name by which it was found. */
  alias?: string;
  isExact: boolean;
}

function search(techniques: TechniqueEntry[], words: string): Match[] {
  const wanted = letters(words);
  const has = (name: string): boolean => letters(name).includes(wanted);
  return techniques.flatMap((technique) => {
    const { id, name, aliases } = technique;
    const isExact = [id, name, ...aliases].map(letters).includes(wanted);
    if (has(name) || has(id)) return [{ technique, isExact }];
    const alias = aliases.find(has);
    return alias === undefined ? [] : [{ technique, alias, isExact }];
  });
}

function Index({ catalogue: { levels, techniques } }: { catalogue: Catalogue }): JSX.Element {
  const words = route.value.query.search ?? "";
  const matches = search(techniques, words);
  const openBest = (event: Event): void => {
    event.preventDefault();
    const best = matches.find(({ isExact }) => isExact) ?? matches[0];
    if (best) location.hash = `learn/${best.technique.id}`;
  };
  const classic = matches.filter(({ technique }) => !technique.needsRules);
  const ofRules = matches.filter(({ technique }) => technique.needsRules);
  return (
    <div class="index">
      <header>
        <h1>Learn</h1>
        <form class="field" role="search" onSubmit={openBest}>
          <input
            type="search"
            aria-label="Find a technique"
            placeholder="Find one by any name"
            value={words}
            onInput={({ currentTarget }) => moveTo({ search: currentTarget.value })}
          />
        </form>
      </header>
      <p role="status">
        {words
          ? `${matches.length > 0 ? plural(matches.length, "technique") : "No technique"} by that name.`
          : `${techniques.length} techniques, easiest first. Each has a lesson, examples, and positions to practise on.`}
      </p>
      <Shelf title="For every puzzle" levels={levels} matches={classic} />
      <Shelf title="For cages, lines and other rules" levels={levels} matches={ofRules} />
    </div>
  );
}

interface ShelfProps {
  title: string;
  levels: Level[];
  matches: Match[];
}

function Shelf({ title, levels, matches }: ShelfProps): JSX.Element | null {
  const tier = (level: Level): JSX.Element | null => {
    const found = matches.filter(({ technique }) => technique.level === level);
    return found.length === 0 ? null : (
      <section key={level}>
        <h3>
          <LevelTag level={level} />
        </h3>
        <ul>
          {found.map((match) => (
            <Entry key={match.technique.id} {...match} />
          ))}
        </ul>
      </section>
    );
  };
  return matches.length === 0 ? null : (
    <section>
      <h2>{title}</h2>
      {levels.map(tier)}
    </section>
  );
}

function Entry({ technique: { id, name }, alias }: Match): JSX.Element {
  const found = positionsWith("found", id).length;
  return (
    <li>
      <a href={`#learn/${id}`}>
        {name}
        {alias && <small> or {spelledOut(alias)}</small>}
        {found > 0 && <small class="found"> {found} found</small>}
      </a>
    </li>
  );
}
