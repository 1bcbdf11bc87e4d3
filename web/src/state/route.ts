import { signal } from "@preact/signals";
import { dismissPassing } from "./notice";

export const VIEWS = { play: "Play", walk: "Walk through", learn: "Learn", set: "Set" };

export type View = keyof typeof VIEWS;

export interface Route {
  view: View;
  /** What follows the view's name, as in `#learn/x-wing/practice`. */
  path: string[];
}

export const route = signal<Route>({ view: "play", path: [] });

/** The route in a fragment. Any other fragment may be a link to a puzzle. */
export function routeOf(fragment: string): Route | undefined {
  const [name, ...path] = (fragment.slice(1) || "play").split("/");
  const view = (Object.keys(VIEWS) as View[]).find((view) => view === name);
  return view && { view, path };
}

export function arrive(at: Route): void {
  if (at.view !== route.value.view) dismissPassing();
  route.value = at;
}

/** It arrives before the address changes, so that a notice given next belongs to the new view. */
export function go(view: View, path: string[] = []): void {
  if (route.value.view === view && route.value.path.join() === path.join()) return;
  arrive({ view, path });
  location.hash = [view, ...path].join("/");
}
