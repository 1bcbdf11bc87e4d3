import type { Digit, Grid, Layout } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS } from "../board/paint";
import { capital } from "../words";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** An idle button keeps its place in the tab order, and so does not drop the focus. */
  isIdle?: boolean;
  isPressed?: boolean;
  isExpanded?: boolean;
}

export function IconButton({ icon, label, onClick, isIdle }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Tool(props: ButtonProps): JSX.Element {
  const { icon, label, onClick, isIdle, isPressed, isExpanded } = props;
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface FileProps {
  label: string;
  accept?: string;
  capture?: "environment";
  onFile: (file: File) => void;
}

export function FileButton({ label, onFile, ...limits }: FileProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Else the same file could not be chosen again, once it is mended.
    input.value = "";
  };
  return (
    <label class="quiet">
      {label}
      <input type="file" {...limits} onChange={({ currentTarget }) => take(currentTarget)} />
    </label>
  );
}

export interface History {
  canUndo: boolean;
  canRedo: boolean;
  undo: () => void;
  redo: () => void;
}

interface ToolsProps {
  saved: History;
  isErasing?: boolean;
  onErase: () => void;
  children: ComponentChildren;
}

export function Tools({ saved, isErasing, onErase, children }: ToolsProps): JSX.Element {
  return (
    <div class="tools" role="group" aria-label="Tools">
      <Tool icon="undo" label="Undo" isIdle={!saved.canUndo} onClick={() => saved.undo()} />
      <Tool icon="redo" label="Redo" isIdle={!saved.canRedo} onClick={() => saved.redo()} />
      <Tool icon="erase" label="Erase" isPressed={isErasing ? true : undefined} onClick={onErase} />
      {children}
    </div>
  );
}

interface KeypadProps {
  layout: Layout;
  /** The digits on the board. Each key counts those that are left to place, and fades at none. */
  digits?: Grid;
  isForNotes?: boolean;
  isForColours?: boolean;
  /** The key that stays down. */
  held?: Digit;
  /** The keys whose marks the chosen cells have. */
  marked?: Digit[];
  onDigit: (digit: Digit) => void;
}

export function Keypad(props: KeypadProps): JSX.Element {
  const { layout, digits, isForNotes, isForColours, held, marked = [], onDigit } = props;
  const { size, symbols } = layout;
  const style = {
    "--square": Math.ceil(Math.sqrt(size)),
    "--flat": Math.ceil(size / Math.ceil(size / 9)),
  };
  const key = (symbol: string, at: number): JSX.Element => {
    const [digit, colour] = [at + 1, isForColours ? COLOURS[at] : undefined];
    const placed = digits?.filter((each) => each === digit).length;
    const left = placed === undefined || isForColours ? undefined : size - placed;
    const classes = [
      left !== undefined && left <= 0 && "spent",
      marked.includes(digit) && "marked",
      isForColours && !colour && "unused",
    ];
    return (
      <button
        key={at}
        type="button"
        class={classes.filter(Boolean).join(" ")}
        style={colour && `background:var(--${colour}-colour)`}
        aria-label={colour ? capital(colour) : symbol}
        aria-description={left === undefined ? undefined : `${Math.max(0, left)} left`}
        data-corner={colour ? symbol : left !== undefined && left > 0 ? left : undefined}
        aria-pressed={digit === held ? true : undefined}
        onClick={() => onDigit(digit)}
      >
        {!colour && symbol}
      </button>
    );
  };
  const use = isForColours ? " for-colours" : isForNotes ? " for-notes" : "";
  return (
    <div class={`keypad${use}`} style={style} role="group" aria-label="Digits">
      {symbols.map(key)}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  name?: (option: T) => string;
  hidesLabel?: boolean;
}

/** Radio buttons that look like one strip. */
export function Choice<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, value, onChange, name = capital, hidesLabel } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "unseen" : ""}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, help, isOn, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input type="checkbox" role="switch" checked={isOn} onChange={() => onChange(!isOn)} />
    </label>
  );
}

/** The text fades in late, so that a quick answer causes no flicker. */
export function Waiting({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="waiting">{children}</p>;
}

export function ErrorText({ text }: { text?: string }): JSX.Element | null {
  const element = useRef<HTMLParagraphElement>(null);
  // At the foot of a long dialog it would not be seen.
  useLayoutEffect(() => {
    if (element.current?.closest("dialog")) element.current.scrollIntoView({ block: "nearest" });
  }, [text]);
  return text ? (
    <p ref={element} class="error" role="alert">
      {text}
    </p>
  ) : null;
}
