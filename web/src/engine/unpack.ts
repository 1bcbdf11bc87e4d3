// The browser has gzip, and zstd is fetched when it is needed. The engine's own decoders would
// add 54 kB, gzipped, to the first load.

type Bytes = Uint8Array<ArrayBuffer>;

const MOST_BYTES = 16 << 20;
const [GZIP, ZSTD] = ["31,139,", "40,181,47,253"];

/** Passes bytes on, and fails as soon as there are too many. */
function limit(): (bytes: Bytes) => Bytes {
  let total = 0;
  return (bytes) => {
    total += bytes.length;
    if (total <= MOST_BYTES) return bytes;
    throw new Error(
      `it is over ${MOST_BYTES >> 20} MiB; the clew command takes files of any length`,
    );
  };
}

async function unzstd(): Promise<TransformStream<Bytes, Bytes>> {
  const [decoder, pass] = [new (await import("fzstd")).Decompress(), limit()];
  return new TransformStream({
    start: (out) => void (decoder.ondata = (bytes) => out.enqueue(pass(bytes.slice()))),
    transform: (bytes) => void decoder.push(bytes),
    flush: () => void decoder.push(new Uint8Array(), true),
  });
}

/** The contents of a file or a text, which may be compressed. */
export async function unpack(input: Blob | string): Promise<Uint8Array> {
  const blob = new Blob([input]);
  const start = new Uint8Array(await blob.slice(0, 4).arrayBuffer()).join();
  let stream = blob.stream();
  if (start.startsWith(GZIP)) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  if (start === ZSTD) stream = stream.pipeThrough(await unzstd());
  const [parts, reader, pass] = [[] as Bytes[], stream.getReader(), limit()];
  for (let part = await reader.read(); !part.done; part = await reader.read())
    parts.push(pass(part.value));
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
