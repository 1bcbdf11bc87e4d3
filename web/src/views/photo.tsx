// From a photograph to a game: what was read is checked against the picture first.

import type { Cell, Scan } from "clewdoku";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { local } from "../engine/local";
import { PhotoButton } from "../parts/photo-button";
import { Waiting } from "../parts/controls";
import {
  forgetPhoto,
  keepChecked,
  keptChecked,
  photo,
  scanPicture,
  type Checked,
} from "../state/photo";
import { go, replaceWith } from "../state/route";
import { plural, reasonOf } from "../words";
import { TypeIn } from "./type-in";

function leave(): void {
  go("play");
  forgetPhoto();
}

/** After a reload the picture is gone, and what was read from it is still here. */
export function FromPhoto(): JSX.Element | undefined {
  const picture = photo.value;
  const kept = useMemo(keptChecked, [picture]);
  useLayoutEffect(() => {
    if (!picture && !kept) replaceWith("play");
  }, [picture, kept]);
  return picture ? (
    <Reading key={picture.key} file={picture.file} kept={kept} />
  ) : (
    kept && <Check start={kept} />
  );
}

function Reading({ file, kept }: { file: Blob; kept?: Checked }): JSX.Element {
  const [{ scan, error }, setResult] = useState<{ scan?: Scan; error?: string }>({});
  useEffect(() => {
    const cancel = new AbortController();
    scanPicture(file, cancel.signal).then(
      (scan) => setResult({ scan }),
      (error: unknown) => setResult({ error: reasonOf(error) }),
    );
    return () => cancel.abort();
  }, [file]);
  if (scan) return <Check start={kept ?? asRead(scan)} scan={scan} />;
  return (
    <section class="card photo-wait">
      <h1>{error ? "The picture was not read" : "Reading the picture"}</h1>
      {error ? <p role="alert">{error}</p> : <Waiting>It stays on this device.</Waiting>}
      <div class="actions">
        <button type="button" class="quiet" onClick={leave}>
          Cancel
        </button>
        {error && (
          <>
            <PhotoButton label="Take another" />
            <button type="button" class="quiet" onClick={() => go("play", ["type"])}>
              Type it in
            </button>
          </>
        )}
      </div>
    </section>
  );
}

function asRead({ rules, givens: clues, entries, doubts }: Scan): Checked {
  return { copy: { blank: local().blank(rules), clues, entries }, doubtful: doubts };
}

function Check({ start, scan }: { start: Checked; scan?: Scan }): JSX.Element {
  const [cursor, setCursor] = useState(start.doubtful[0] ?? 0);
  return (
    <TypeIn
      title="Check it"
      start={start.copy}
      doubtful={start.doubtful}
      onCursor={setCursor}
      onChange={(copy, doubtful) => keepChecked({ copy, doubtful })}
      onCancel={leave}
      onPlayed={leave}
    >
      {scan ? (
        <Straightened scan={scan} cursor={cursor} />
      ) : (
        <small>The picture is never stored, so check these against the paper.</small>
      )}
      {scan?.hasRival && <small>The picture has several grids. This is the largest.</small>}
    </TypeIn>
  );
}

/** The picture, with its doubts marked. Where room is short, it shows the rows by the cursor. */
function Straightened({ scan, cursor }: { scan: Scan; cursor: Cell }): JSX.Element {
  const { width, height, data } = scan.straightened;
  const [canvas, size] = [useRef<HTMLCanvasElement>(null), Math.sqrt(scan.givens.length)];
  useLayoutEffect(() => {
    const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
    canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [scan]);
  const frame = (cell: Cell, kind: string): JSX.Element => (
    <rect class={kind} x={cell % size} y={Math.floor(cell / size)} width={1} height={1} />
  );
  const side = size + 0.5;
  return (
    <div
      class="photo"
      role="img"
      aria-label={`Your picture, straightened, with ${plural(scan.doubts.length, "doubtful cell")}`}
      style={{ "--at": (Math.floor(cursor / size) + 0.75) / side }}
    >
      <div>
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`-0.25 -0.25 ${side} ${side}`}>
          {scan.doubts.map((cell) => frame(cell, "doubt"))}
          {frame(cursor, "cursor")}
        </svg>
      </div>
    </div>
  );
}
