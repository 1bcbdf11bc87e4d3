import type { TechniqueEntry } from "clewdoku";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { needsMarks } from "../board/paint";
import { Sentences } from "../board/rules";
import { sceneOf } from "../board/scene";
import { useAnswer } from "../engine/hooks";
import { Pending } from "../parts/pending";
import { FollowedBoard, FollowedText, Study } from "../parts/study";
import { moveTo, route } from "../state/route";
import { useShown } from "../state/shown";

/** An alias in words. A hyphen stays after a short part, as in `y-wing`. */
export function spelledOut(alias: string): string {
  return alias.replace(/(?<=[a-z]{2})-(?!wing)/g, " ");
}

/** A variety's name in the address, which stays right when others are added. */
function idOf(name: string): string {
  return name.toLowerCase().replace(/\W+/g, "-");
}

interface Props {
  technique: TechniqueEntry;
  next?: TechniqueEntry;
  heading: JSX.Element;
}

export function Lesson({ technique: { id, aliases }, next, heading }: Props): JSX.Element {
  const answer = useAnswer((engine) => engine.lesson(id), []);
  const { paragraphs: [idea, ...details] = [], varieties = [] } = answer.value ?? {};
  const chosen =
    varieties.find(({ name }) => idOf(name) === route.value.query.variety) ?? varieties[0];
  const example = chosen ?? answer.value;
  const scene = useMemo(() => example && sceneOf(example.game, example.step), [example]);
  useShown(example?.game);
  if (!example || !scene) {
    return (
      <Study>
        {heading}
        <Pending answer={answer}>Laying out…</Pending>
      </Study>
    );
  }
  return (
    <Study>
      {heading}
      <FollowedBoard scene={scene} showsMarks={needsMarks(example.step)} />
      <div class="panel">
        <p class="prose">{idea}</p>
        {chosen && (
          <fieldset class="chips">
            <legend>Varieties</legend>
            <div>
              {varieties.map(({ name }) => (
                <label key={name}>
                  <input
                    type="radio"
                    name="variety"
                    checked={name === chosen.name}
                    onChange={() => moveTo({ variety: idOf(name), line: undefined })}
                  />
                  {name}
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <section class="card" aria-label="Example">
          <h2>In this example{chosen && <small> {chosen.name}</small>}</h2>
          <FollowedText step={example.step} />
        </section>
        <div class="prose">
          {details.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {aliases.length > 0 && <small>Other names: {aliases.map(spelledOut).join(", ")}.</small>}
        </div>
        {next && (
          <div class="actions">
            <a class="quiet" href={`#learn/${next.id}`}>
              Next: {next.name}
            </a>
          </div>
        )}
        <Sentences layout={scene.layout} />
      </div>
    </Study>
  );
}
