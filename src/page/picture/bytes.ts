import { show } from '../../base/check.ts';

/** The limit on a picture's file, packed or not. */
export const MOST_BYTES = 32 * 1024 * 1024;
const FETCH_SECONDS = 60;

export function fail(cause: string, Kind = Error): never {
  throw new Kind(`snowsettle: the picture ${cause}`);
}

export function checkBytes(size: number): void {
  if (size > MOST_BYTES) fail(`is too large: the limit is ${MOST_BYTES / 2 ** 20} MiB`, RangeError);
}

export async function fetchPicture(url: string, cache?: RequestCache): Promise<Blob> {
  const unreachable = (why: string) => fail(`at ${show(url)} is unreachable: ${why}`);
  const lost = ({ name }: Error) =>
    unreachable(
      name === 'TimeoutError'
        ? `it did not arrive in ${FETCH_SECONDS} seconds`
        : 'the address is wrong, the network is down, or CORS or a content security policy forbids reading it',
    );
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(FETCH_SECONDS * 1000) }).catch(lost);
  if (!response.ok) unreachable(`the server answered ${response.status}`);
  return collect(response.body, lost, response.headers.get('content-type') ?? '');
}

/** Counts the bytes as they arrive, so that an endless stream is cut off. */
async function collect(stream: ReadableStream | null, onError: (error: Error) => never, type = ''): Promise<Blob> {
  const reader = stream?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; reader; ) {
    const { value } = await reader.read().catch(onError);
    if (!value) break;
    size += value.length;
    if (size > MOST_BYTES) await reader.cancel();
    checkBytes(size);
    chunks.push(value);
  }
  return new Blob(chunks, { type });
}

export function gunzip(file: Blob): Promise<Blob> {
  if (!globalThis.DecompressionStream) fail('is in an unsupported format: this browser cannot unpack gzip');
  const stream = file.stream().pipeThrough(new DecompressionStream('gzip'));
  return collect(stream, () => fail('is broken: its gzip data cannot be unpacked'));
}
