import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reasonOf } from "../words";
import { ErrorText, Waiting } from "./controls";

/** A view whose code is fetched when it is first shown, and so not before the first board. */
export function onDemand<P extends object>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  const loaded = signal<{ View?: ComponentType<P>; error?: string }>({});
  return function OnDemand(props: P): JSX.Element {
    const { View, error } = loaded.value;
    useLayoutEffect(() => {
      if (View) return;
      load().then(
        (View) => (loaded.value = { View }),
        (error: unknown) => (loaded.value = { error: reasonOf(error) }),
      );
    }, []);
    if (View) return <View {...props} />;
    return error ? <ErrorText text={error} /> : <Waiting>Loading…</Waiting>;
  };
}
