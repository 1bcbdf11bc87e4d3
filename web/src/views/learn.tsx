import type { Catalogue } from "clewdoku";
import type { JSX } from "preact";
import { Board } from "../board/board";
import { needsMarks } from "../board/paint";
import { sceneOf } from "../board/scene";
import { useAnswer } from "../engine/hooks";
import { ErrorText, Waiting } from "../parts/controls";
import { Icon } from "../parts/icon";
import { LevelTag, StepText } from "../parts/step";
import { Practice } from "./practice";

type Entry = Catalogue["techniques"][number];

export function Learn({ catalogue, path }: { catalogue: Catalogue; path: string[] }): JSX.Element {
  const [id, part] = path;
  const index = catalogue.techniques.findIndex((technique) => technique.id === id);
  const technique = catalogue.techniques[index];
  if (!technique) return <Index catalogue={catalogue} />;
  const heading = (
    <div class="heading">
      <a class="round" href="#learn" aria-label="All techniques" title="All techniques">
        <Icon name="back" />
      </a>
      <h1>
        {technique.name} <LevelTag level={technique.level} />
      </h1>
    </div>
  );
  return part === "practice" ? (
    <Practice key={id} technique={technique.id} heading={heading} />
  ) : (
    <Lesson
      key={id}
      technique={technique}
      next={catalogue.techniques[index + 1]}
      heading={heading}
    />
  );
}

function Index({ catalogue: { levels, techniques } }: { catalogue: Catalogue }): JSX.Element {
  return (
    <div class="index">
      <h1>Learn</h1>
      <p>
        {techniques.length} techniques, easiest first. Each has a lesson, an example, and positions
        to practise on.
      </p>
      {levels.map((tier) => (
        <section key={tier}>
          <h2>
            <LevelTag level={tier} />
          </h2>
          <ul>
            {techniques
              .filter(({ level }) => level === tier)
              .map(({ id, name }) => (
                <li key={id}>
                  <a href={`#learn/${id}`}>{name}</a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

interface LessonProps {
  technique: Entry;
  next?: Entry;
  heading: JSX.Element;
}

function Lesson({ technique, next, heading }: LessonProps): JSX.Element {
  const { value, error } = useAnswer(async (engine) => {
    const lesson = await engine.lesson(technique.id);
    return { ...lesson, scene: sceneOf(lesson.game, lesson.step) };
  }, []);
  if (!value) return error ? <ErrorText text={error} /> : <Waiting>Laying out…</Waiting>;
  const { paragraphs, step, scene } = value;
  return (
    <div class="desk">
      {heading}
      <Board
        scene={scene}
        marks={needsMarks(step) ? scene.survey.candidates : undefined}
        isNumbered
      />
      <div class="panel">
        <div class="prose">
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        <section class="card">
          <h2>In this example</h2>
          <StepText step={step} />
        </section>
        <div class="actions">
          <a class="primary" href={`#learn/${technique.id}/practice`}>
            Practise
          </a>
          {next && (
            <a class="quiet" href={`#learn/${next.id}`}>
              Next: {next.name}
            </a>
          )}
        </div>
      </div>
    </div>
  );
}
