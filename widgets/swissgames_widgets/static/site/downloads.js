// Inside index.html, with first.js's limits. It fetches and unpacks what Python needs, while the worker starts.

/** @import { Download, Parts } from "./types.js" */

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
  const stop = new AbortController();
  // "Try again" reloads, and must get past a damaged copy that the browser has kept.
  const isReload = performance
    .getEntriesByType("navigation")
    .some((entry) => entry.toJSON().type === "reload");
  // At once, since the cache answers only after the page has been drawn.
  const fetching = fetch(url, { signal: stop.signal, cache: isReload ? "no-cache" : "default" });
  fetching.catch(() => {});
  const cache = await openCache(address).catch(() => undefined);
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) stop.abort();
  let timer = setTimeout(() => stop.abort(), STALLED_MS);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  try {
    const response = kept ?? (await fetching);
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
 * Hands each part to the page's worker as it arrives. Returns the one with our own code, unless one fails.
 * @param {string} address of the site
 * @param {Worker} worker
 * @param {import("./types.js").FirstPage["tell"]} tell
 */
// biome-ignore lint/correctness/noUnusedVariables: first.js calls it
async function downloadParts(address, worker, tell) {
  /** @type {(keyof Parts)[]} */
  const names = ["scripts", "wasm", "library", "core"];
  const all = names.reduce((sum, name) => sum + SITE.downloads[name].size, 0);
  let [done, told] = [0, -Infinity];
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (done < all && done - told < TOLD_BYTES) return;
    told = done;
    done < all ? tell("loading", done, all) : tell("waiting");
  };
  const handOver = async (/** @type {keyof Parts} */ name) => {
    const bytes = await download(address, SITE.downloads[name], count);
    const content = name === "wasm" ? await WebAssembly.compile(bytes) : bytes;
    worker.postMessage({ kind: "part", name, content });
    return bytes;
  };
  try {
    await Promise.all(names.filter((name) => name !== "core").map(handOver));
    return await handOver("core"); // while Python starts from the others
  } catch (error) {
    console.error(error);
    tell(error instanceof WebAssembly.CompileError ? "old" : "download");
    return undefined;
  }
}
