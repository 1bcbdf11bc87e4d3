// Starts the page, and listens for puzzles that arrive from outside it.

import { effect } from "@preact/signals";
import type { Engine } from "clewdoku";
import { render } from "preact";
import { catalogue } from "virtual:prepared";
import { App } from "./app";
import { loadLocal, local } from "./engine/local";
import { remote, warmUp, type Remote } from "./engine/pool";
import { isInForm } from "./parts/keys";
import { guardDoubleClicks, keepKeysOnBoard } from "./parts/pointer";
import { closeDialogsOnBack } from "./state/dialog";
import { drafts, games } from "./state/lists";
import { migrate } from "./state/migrate";
import { startFirstGame } from "./state/make";
import { dismissNews, notify } from "./state/notice";
import { openDraft, openGame, openLink, startDraft } from "./state/open";
import { arrive, route, routeOf } from "./state/route";
import { settings } from "./state/settings";
import "./styles/index.css";
import { reasonOf } from "./words";

async function open<T>(
  input: T,
  what: string,
  how: (engine: Remote<Engine>, input: T) => Promise<void> | void,
): Promise<void> {
  try {
    await how(remote(), input);
  } catch (error) {
    notify({ text: `${what} was not opened. ${reasonOf(error)}`, isError: true });
  }
}

async function followAddress(): Promise<void> {
  const [link, known] = [location.href, routeOf(location.hash)];
  arrive(known ?? { view: "play", path: [], query: {} });
  if (known) return;
  // A reload must show the game in play, which may by then be another than the link's.
  history.replaceState(null, "", "#play");
  await open(link, "The link", link.includes("#clewdoku=") ? openLink : openGame);
}

function receive(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const input = file ?? data?.getData("text/plain");
  if (!input || (!file && isInForm(event))) return;
  event.preventDefault();
  void open(
    input,
    file ? "The file" : "The text",
    route.value.view === "set" ? openDraft : openGame,
  );
}

function keepForOffline(): void {
  // There is no service worker on a page that is served without encryption from another machine.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("offline.js").catch((error: unknown) => {
    console.warn("The page will not work offline.", error);
  });
}

async function start(root: HTMLElement): Promise<void> {
  await loadLocal();
  await games.load();
  await drafts.load();
  migrate();
  await followAddress();
  if (!games.current) startFirstGame();
  if (!drafts.current) startDraft(local().blank());

  addEventListener("hashchange", () => void followAddress());
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest(".notices")) dismissNews();
  });
  guardDoubleClicks();
  keepKeysOnBoard();
  closeDialogsOnBack();
  root.replaceChildren();
  render(<App catalogue={catalogue} />, root);
  // The rest is fetched in the order of need. A call that lacks the engine says so itself.
  warmUp().then(keepForOffline, () => addEventListener("online", keepForOffline));
}

effect(() => void (document.documentElement.dataset.theme = settings.value.theme));
start(document.body).catch((error: unknown) => {
  const message = Object.assign(document.createElement("p"), {
    className: "splash",
    role: "alert",
  });
  message.textContent = `Clewdoku could not start. ${reasonOf(error)}`;
  document.body.replaceChildren(message);
});
