import type { JSX } from "preact";
import { openPhoto } from "../state/open";

/** A phone opens its camera, and a computer asks for a file. */
export function PhotoButton({ label }: { label: string }): JSX.Element {
  return (
    <label class="quiet">
      {label}
      <input
        type="file"
        accept="image/*"
        capture="environment"
        onChange={({ currentTarget: { files } }) => files?.[0] && openPhoto(files[0])}
      />
    </label>
  );
}
