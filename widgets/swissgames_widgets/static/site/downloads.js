// Fetches the site's packed parts, in a worker.

/** @import { Download, Downloads, Runtime } from "./types.js" */

const STALLED_MS = 30_000;
const TOLD_BYTES = 100_000; // the page shows tenths of a megabyte

/** The service worker's cache. What is put there now, it need not fetch again. */
const openCache = async (/** @type {string} */ address) => caches.open(`swissgames-site ${address}`);

/**
 * A part, unpacked. Unpacking fails if it is cut short or damaged.
 * @param {string} address of the site
 * @param {Download} part
 * @param {(bytes: number) => void} count
 */
async function download(address, part, count) {
  const url = address + part.url;
  const cache = await openCache(address).catch(() => undefined);
  const kept = await cache?.match(url).catch(() => undefined);
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALLED_MS);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  try {
    const response = kept ?? (await fetch(url, { signal: stop.signal }));
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    // eslint-disable-next-line compat/compat -- first.js has turned older browsers away
    const [counter, inflater] = [new TransformStream({ transform }), new DecompressionStream("gzip")];
    const unpacked = await new Response(
      response.body.pipeThrough(counter).pipeThrough(inflater),
    ).arrayBuffer();
    if (!kept) cache?.put(url, new Response(new Blob(chunks))).catch(() => {});
    return new Uint8Array(unpacked);
  } catch (error) {
    if (kept) await cache?.delete(url);
    throw error;
  } finally {
    clearTimeout(timer);
  }

  /** @type {(chunk: Uint8Array<ArrayBuffer>, next: TransformStreamDefaultController) => void} */
  function transform(chunk, next) {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALLED_MS);
    chunks.push(chunk);
    count(chunk.length);
    next.enqueue(chunk);
  }
}

/**
 * All that Python needs to start.
 * @param {string} address
 * @param {Downloads} parts
 * @param {(done: number, all: number) => void} tell
 * @returns {Promise<Runtime>}
 */
export async function downloadRuntime(address, parts, tell) {
  const all = parts.wasm.size + parts.runtime.size + parts.core.size;
  let [done, told] = [0, -Infinity];
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (done < all && done - told < TOLD_BYTES) return;
    told = done;
    tell(done, all);
  };
  const [wasm, runtime, core] = await Promise.all([
    download(address, parts.wasm, count).then(WebAssembly.compile),
    download(address, parts.runtime, count),
    download(address, parts.core, count),
  ]);
  return { wasm, runtime, core };
}

/**
 * A part, still packed, for an import that cannot wait otherwise.
 * @param {string} url
 */
export function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.timeout = 4 * STALLED_MS;
  try {
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}
