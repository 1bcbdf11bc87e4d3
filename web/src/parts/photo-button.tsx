import type { JSX } from "preact";
import { openPhoto } from "../state/open";
import { FileButton } from "./controls";

/** A phone opens its camera, and a computer asks for a file. */
export function PhotoButton({ label }: { label: string }): JSX.Element {
  return <FileButton label={label} accept="image/*" capture="environment" onFile={openPhoto} />;
}
