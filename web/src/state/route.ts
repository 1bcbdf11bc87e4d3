import { signal } from "@preact/signals";
import { dismissPassing } from "./notice";
import { attempt } from "./storage";

export const VIEWS = { play: "Play", walk: "Walk through", learn: "Learn", set: "Set" };

export type View = keyof typeof VIEWS;

export interface Route {
  view: View;
  /** What follows the view's name, as in `#learn/x-wing/practice`. */
  path: string[];
  /** The place within that, as in `#walk?step=12`. */
  query: Query;
}

export type Query = Partial<Record<string, string>>;

/** Browsers refuse to change the address very often, as a key that is held down would have it. */
const RETRY_MS = 500;
let retry: ReturnType<typeof setTimeout> | undefined;

export const route = signal<Route>({ view: "play", path: [], query: {} });

/** The route in a fragment. Any other fragment may be a link to a puzzle. */
export function routeOf(fragment: string): Route | undefined {
  const [place = "", search] = (fragment.slice(1) || "play").split("?", 2);
  const [name, ...path] = place.split("/");
  const view = (Object.keys(VIEWS) as View[]).find((view) => view === name);
  return view && { view, path, query: Object.fromEntries(new URLSearchParams(search)) };
}

/** An empty value is left out. */
export function fragmentOf({ view, path, query }: Route): string {
  const fields = Object.entries(query).filter((field): field is [string, string] => !!field[1]);
  const search = new URLSearchParams(fields).toString();
  return `#${[view, ...path].join("/")}${search && `?${search}`}`;
}

export function arrive(at: Route): void {
  clearTimeout(retry);
  if (at.view !== route.value.view) dismissPassing();
  route.value = at;
}

/** It arrives before the address changes, so that a notice given next belongs to the new view. */
export function go(view: View, path: string[] = []): void {
  if (route.value.view === view && route.value.path.join() === path.join()) return;
  arrive({ view, path, query: {} });
  location.hash = [view, ...path].join("/");
}

/** Leaves a place that has nothing to show, so that Back does not come to it. */
export function replaceWith(view: View): void {
  arrive({ view, path: [], query: {} });
  showAddress(fragmentOf(route.value));
}

/** Changes the place within a view. The address follows, and Back still leaves the view. */
export function moveTo(change: Query): void {
  arrive({ ...route.value, query: { ...route.value.query, ...change } });
  showAddress(fragmentOf(route.value));
}

function showAddress(fragment: string): void {
  attempt(() => history.replaceState(history.state, "", fragment));
  if (location.hash !== fragment) retry = setTimeout(() => showAddress(fragment), RETRY_MS);
}

/** A field that counts from 1, as an index. Whatever else was typed there is no index. */
export function indexIn(field: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}$/.test(field ?? "") ? Number(field) - 1 : undefined;
}

export function fieldFor(index: number | undefined): string | undefined {
  return index === undefined ? undefined : String(index + 1);
}
