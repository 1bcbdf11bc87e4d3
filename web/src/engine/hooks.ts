import type { Engine, Printer } from "clewdoku";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../words";
import { remote, remotePrinter, type Remote } from "./pool";

export type Question<T> = (engine: Remote<Engine>) => Promise<T>;

export interface Answer<T> {
  value?: T;
  error?: string;
  /** The answer is to earlier inputs, or there is none yet. */
  isStale: boolean;
  /** The user would not wait for it. It is then not stale, and has no value. */
  isCancelled: boolean;
  cancel: () => void;
  /** Asks again, after an error or `cancel`. */
  retry: () => void;
}

interface Outcome<T> {
  value?: T;
  error?: string;
  isCancelled?: boolean;
  inputs?: unknown[];
}

/** Asks again whenever the inputs change, and cancels the question that they make out of date. */
export function useAnswer<T>(question: Question<T>, given: unknown[]): Answer<T> {
  const [last, setLast] = useState<Outcome<T>>({});
  const [tries, setTries] = useState(0);
  const [asking, inputs] = [useRef<AbortController>(), [...given, tries]];
  useLayoutEffect(() => {
    const cancel = (asking.current = new AbortController());
    const settle = (answer: Outcome<T>): void => {
      if (!cancel.signal.aborted) setLast({ ...answer, inputs });
    };
    question(remote(cancel.signal)).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: reasonOf(error) }),
    );
    return () => cancel.abort();
  }, inputs);
  const isStale = !last.inputs?.every((input, index) => Object.is(input, inputs[index]));
  return {
    value: last.value,
    error: isStale ? undefined : last.error,
    isStale,
    isCancelled: !isStale && last.isCancelled === true,
    cancel: () => {
      asking.current?.abort();
      if (isStale) setLast({ isCancelled: true, inputs });
    },
    retry: () => setTries(tries + 1),
  };
}

/** Like `useAnswer`, for an answer that would mislead once it is stale. */
export function useFreshAnswer<T>(question: Question<T>, inputs: unknown[]): Answer<T> {
  const answer = useAnswer(question, inputs);
  return answer.isStale ? { ...answer, value: undefined } : answer;
}

type Work = (engine: Remote<Engine>, printer: Remote<Printer>) => Promise<void>;

export interface Task {
  isRunning: boolean;
  error?: string;
  start: (work: Work) => void;
  cancel: () => void;
}

/** Work that the user starts, and may cancel. It ends with its component. */
export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "isRunning" | "error">>({ isRunning: false });
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  const cancel = (): void => {
    running.current?.abort();
    setState({ isRunning: false });
  };
  const start = (work: Work): void => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const settle = (error?: string): void => {
      if (!signal.aborted) setState({ isRunning: false, error });
    };
    setState({ isRunning: true });
    work(remote(signal), remotePrinter(signal)).then(
      () => settle(),
      (error: unknown) => settle(reasonOf(error)),
    );
  };
  return { ...state, start, cancel };
}
