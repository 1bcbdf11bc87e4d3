import type { Catalogue } from "clewdoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Book } from "./dialogs/book";
import { FilePuzzles } from "./dialogs/file";
import { List } from "./dialogs/list";
import { NewGame, NewGrid } from "./dialogs/new";
import { Settings } from "./dialogs/settings";
import { Share, SharePage } from "./dialogs/share";
import { BestTimes } from "./dialogs/times";
import { IconButton } from "./parts/controls";
import { onDemand } from "./parts/on-demand";
import { dialog } from "./state/dialog";
import { drafts, games } from "./state/lists";
import { dismiss, notices, spoken, type Action, type Notice } from "./state/notice";
import { openFile } from "./state/open";
import { route, VIEWS } from "./state/route";
import { shown } from "./state/shown";
import { Play } from "./views/play";

const FromPhoto = onDemand(async () => (await import("./views/photo")).FromPhoto);
const TypeInFromPaper = onDemand(async () => (await import("./views/type-in")).TypeInFromPaper);
const Learn = onDemand(async () => (await import("./views/learn")).Learn);
const Walk = onDemand(async () => (await import("./views/walk")).Walk);
const Setter = onDemand(async () => (await import("./views/set")).Setter);

interface Props {
  catalogue: Catalogue;
}

export function App({ catalogue }: Props): JSX.Element {
  const { view, path } = route.value;
  const [main, place] = [useRef<HTMLElement>(null), [view, ...path].join("/")];
  // A puzzle that is being typed in is no game yet, and the one behind it is out of sight.
  const isTyping = view === "play" && ["type", "photo"].includes(path[0] ?? "");
  useLayoutEffect(() => {
    document.title = `${VIEWS[view]} · Clewdoku`;
    scrollTo(0, 0);
    // A link that led here may have gone with the view that it was in.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [place]);
  return (
    <>
      <header class="top">
        <a class="brand" href="#play" aria-label="Clewdoku">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Clewdoku</span>
        </a>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, label]) => (
            <a key={name} href={`#${name}`} aria-current={name === view ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <div>
          <IconButton
            icon="share"
            label="Share and print"
            isIdle={isTyping}
            onClick={() => !isTyping && (dialog.value = "share")}
          />
          <IconButton
            icon="settings"
            label="Settings"
            onClick={() => (dialog.value = "settings")}
          />
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Notices />
        <CurrentView catalogue={catalogue} />
        <p class="unseen" aria-live="polite">
          {spoken}
        </p>
      </main>
      <OpenDialog catalogue={catalogue} />
    </>
  );
}

function CurrentView({ catalogue }: Props): JSX.Element | undefined {
  const { view, path } = route.value;
  const [game, draft] = [games.current, drafts.current];
  switch (view) {
    case "play":
      if (path[0] === "photo") return <FromPhoto />;
      if (path[0] === "type") return <TypeInFromPaper variants={catalogue.variants} />;
      return game && <Play key={game.key} saved={game} />;
    case "walk":
      return game && <Walk saved={game} />;
    case "learn":
      return <Learn catalogue={catalogue} path={path} />;
    case "set":
      return draft && <Setter key={draft.key} saved={draft} catalogue={catalogue} />;
  }
}

function OpenDialog({ catalogue }: Props): JSX.Element | undefined {
  switch (dialog.value) {
    case "new":
      return <NewGame catalogue={catalogue} />;
    case "file":
      return openFile.value && <FilePuzzles file={openFile.value} />;
    case "times":
      return <BestTimes />;
    case "grid":
      return <NewGrid catalogue={catalogue} />;
    case "games":
      return <List list={games} />;
    case "drafts":
      return <List list={drafts} />;
    case "share": {
      if (["learn", "walk"].includes(route.value.view)) {
        const saved = shown.value && { game: shown.value, command: undefined, about: {} };
        if (!saved) return <SharePage />;
        return <Share saved={saved} isDraft={false} isStudied formats={catalogue.formats} />;
      }
      const isDraft = route.value.view === "set";
      const saved = (isDraft ? drafts : games).current;
      return saved && <Share saved={saved} isDraft={isDraft} formats={catalogue.formats} />;
    }
    case "book":
      return <Book catalogue={catalogue} />;
    case "settings":
      return <Settings />;
    // Set shows its own.
    case "rules":
    case "details":
    case "export":
    case undefined:
      return undefined;
  }
}

function Notices(): JSX.Element {
  const button = (notice: Notice, action?: Action): JSX.Element | undefined => {
    const act = (): void => {
      dismiss(notice);
      action?.run();
    };
    return (
      action && (
        <button type="button" class="quiet" onClick={act}>
          {action.label}
        </button>
      )
    );
  };
  return (
    <div class="notices" role="log" aria-label="Messages">
      {notices.value.map((notice) => (
        <div key={notice.text} class={notice.isError ? "error" : ""}>
          <p>{notice.text}</p>
          {button(notice, notice.action)}
          {button(notice, notice.otherAction)}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
