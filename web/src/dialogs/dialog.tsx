import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Task } from "../engine/hooks";
import { IconButton, ErrorText, Waiting } from "../parts/controls";
import { dialog } from "../state/dialog";

export function closeDialog(): void {
  dialog.value = undefined;
}

export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const [element, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const shown = element.current;
    // `showModal` restyles the whole page, so it gets a task of its own.
    const opening = setTimeout(() => {
      shown?.showModal();
      // The focus would go to Close, which Space or Enter would then press.
      shown?.focus();
    });
    return () => {
      clearTimeout(opening);
      // Closing it, and not just removing it, gives the focus back.
      shown?.close();
    };
  }, []);
  const onBackdrop = (event: MouseEvent): void => {
    if (event.target === element.current) closeDialog();
  };
  return (
    <dialog
      ref={element}
      tabIndex={-1}
      aria-labelledby={id}
      onCancel={closeDialog}
      onMouseDown={onBackdrop}
    >
      <div>
        <header>
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={closeDialog} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

/** A line that says what a task is doing, and ends it. */
export function Running({ task, children }: { task: Task; children: string }): JSX.Element | null {
  return task.isRunning ? (
    <Waiting>
      {children}{" "}
      <button type="button" class="inline-action" onClick={task.cancel}>
        Cancel
      </button>
    </Waiting>
  ) : null;
}

interface FormProps {
  task: Task;
  /** What the button says. While the task runs, it cancels. */
  action: string;
  progress: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function TaskForm({ task, action, progress, onSubmit, children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    (task.isRunning ? task.cancel : onSubmit)();
  };
  return (
    <form onSubmit={submit}>
      {children}
      <div class="actions">
        <button class="primary">{task.isRunning ? "Cancel" : action}</button>
        <div role="status">{task.isRunning && <Waiting>{progress}</Waiting>}</div>
      </div>
      <ErrorText text={task.error} />
    </form>
  );
}
