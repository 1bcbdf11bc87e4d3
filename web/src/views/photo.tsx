// From a photograph to a game: what was read is checked against the picture first.

import type { Cell, Scan } from "clewdoku";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { local } from "../engine/local";
import { PhotoButton } from "../parts/photo-button";
import { Waiting } from "../parts/controls";
import { photo, scanPicture } from "../state/photo";
import { go } from "../state/route";
import { plural, reasonOf } from "../words";
import { TypeIn } from "./type-in";

function leave(): void {
  go("play");
  photo.value = undefined;
}

export function FromPhoto({ file }: { file: Blob }): JSX.Element {
  const [{ scan, error }, setResult] = useState<{ scan?: Scan; error?: string }>({});
  useEffect(() => {
    const cancel = new AbortController();
    scanPicture(file, cancel.signal).then(
      (scan) => setResult({ scan }),
      (error: unknown) => setResult({ error: reasonOf(error) }),
    );
    return () => cancel.abort();
  }, [file]);
  if (scan) return <Check scan={scan} />;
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

function Check({ scan }: { scan: Scan }): JSX.Element {
  const { rules, givens: clues, entries, doubts } = scan;
  const [cursor, setCursor] = useState(doubts[0] ?? 0);
  return (
    <TypeIn
      title="Check it"
      start={{ blank: local().blank(rules), clues, entries }}
      doubtful={doubts}
      onCursor={setCursor}
      onCancel={leave}
      onPlayed={leave}
    >
      <Straightened scan={scan} cursor={cursor} />
      {scan.hasRival && <small>The picture has several grids. This is the largest.</small>}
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
