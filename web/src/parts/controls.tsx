import type { Digit, Grid, Layout } from "clewdoku";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { SavedGame } from "../state/saved";
import { capital } from "../words";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** An idle button keeps its place in the tab order, and so does not drop the focus. */
  isIdle?: boolean;
  isPressed?: boolean;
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

export function Tool({ icon, label, onClick, isIdle, isPressed }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface ToolsProps {
  saved: SavedGame;
  onErase: () => void;
  children: ComponentChildren;
}

export function Tools({ saved, onErase, children }: ToolsProps): JSX.Element {
  return (
    <div class="tools" role="group" aria-label="Tools">
      <Tool icon="undo" label="Undo" isIdle={!saved.canUndo} onClick={() => saved.undo()} />
      <Tool icon="redo" label="Redo" isIdle={!saved.canRedo} onClick={() => saved.redo()} />
      <Tool icon="erase" label="Erase" onClick={onErase} />
      {children}
    </div>
  );
}

interface KeypadProps {
  layout: Layout;
  /** The digits on the board. The key of one that is all there fades. */
  digits?: Grid;
  isForNotes?: boolean;
  onDigit: (digit: Digit) => void;
}

export function Keypad({ layout, digits = [], isForNotes, onDigit }: KeypadProps): JSX.Element {
  const { size, symbols } = layout;
  const isSpent = (digit: Digit): boolean => digits.filter((d) => d === digit).length >= size;
  const style = {
    "--square": Math.ceil(Math.sqrt(size)),
    "--flat": Math.ceil(size / Math.ceil(size / 9)),
  };
  return (
    <div
      class={isForNotes ? "keypad for-notes" : "keypad"}
      style={style}
      role="group"
      aria-label="Digits"
    >
      {symbols.map((symbol, at) => (
        <button
          key={at}
          type="button"
          class={isSpent(at + 1) ? "spent" : ""}
          onClick={() => onDigit(at + 1)}
        >
          {symbol}
        </button>
      ))}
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
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}
