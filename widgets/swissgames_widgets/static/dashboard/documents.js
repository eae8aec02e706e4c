// The one library of all that a person makes in this browser.

import { transact } from "./database.js";
import { carryOver } from "./first_release.js";

/** @import { Access, Entry, Whole } from "./database.js" */
/** @import { SaveEvent } from "../generated/dashboard.js" */
/** @typedef {import("../generated/core.js").Summary} Summary */
/** @typedef {import("../generated/core.js").Saved["kind"]} Kind */

const UNSAVED = "swissgames/unsaved/1/";

/** Sends `trouble` when `trouble()` changes. */
export const library = new EventTarget();
/** @type {Map<string, Whole>} What the browser refused. Back and the export still find it here. */
const inMemory = new Map();
/** @type {Set<SaveEvent>} */
const underWay = new Set();
/** @type {"full" | "blocked" | "large" | undefined} */
let cause;
/** @type {Promise<unknown> | undefined} */
let latest;

export const trouble = () => cause;
/** @param {string} id */
export const isStored = (id) => !inMemory.has(id);

/** @param {typeof cause} next */
function tell(next) {
  if (next === cause) return;
  cause = next;
  library.dispatchEvent(new Event("trouble"));
}

/** @param {unknown} error */
const causeOf = (error) => (Object(error).name === "QuotaExceededError" ? "full" : "blocked");

/**
 * The same access with the memory in front. Without `stored`, the memory takes the writing too.
 * @param {Access} [stored]
 * @returns {Access}
 */
const withMemory = (stored) => ({
  all: async () => [...((await stored?.all()) ?? []).filter(({ id }) => isStored(id)), ...inMemory.values()],
  entry: async (id) => inMemory.get(id) ?? stored?.entry(id),
  packed: async (id) => inMemory.get(id)?.packed ?? stored?.packed(id),
  put(document) {
    const packed = document.packed ?? inMemory.get(document.id)?.packed;
    if (stored && isStored(document.id)) stored.put(document);
    else if (packed) inMemory.set(document.id, { ...document, packed });
  },
  remove(id) {
    inMemory.delete(id);
    stored?.remove(id);
  },
});

/**
 * One after the other, so that nothing is read before an earlier change is in.
 * @type {<Result>(work: () => Promise<Result>) => Promise<Result>}
 */
function inTurn(work) {
  latest ??= start();
  const result = latest.then(work);
  latest = result.catch(() => {});
  return result;
}

/** @type {<Result>(mode: IDBTransactionMode, work: (access: Access) => Promise<Result>) => Promise<Result>} */
const attempt = (mode, work) =>
  transact(mode, (stored) => work(withMemory(stored))).catch((error) => {
    tell(causeOf(error));
    return work(withMemory());
  });

async function start() {
  // A page that is closed abandons its transactions, but localStorage is written at once.
  addEventListener("pagehide", () => {
    try {
      if (underWay.size) localStorage.setItem(UNSAVED + Math.random(), JSON.stringify([...underWay]));
    } catch {
      // There is no other place.
    }
  });
  await carryOver(async (documents) => {
    await attempt("readwrite", (access) => merge(access, documents));
    return !cause;
  });
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(UNSAVED))) {
      for (const event of JSON.parse(localStorage.getItem(key) ?? "[]")) await write(event);
      if (!cause) localStorage.removeItem(key);
    }
  } catch {
    // It is switched off.
  }
}

/**
 * Where a writer goes on when another has changed the document. That may happen to the copy too.
 * @type {(id: string, writer: string) => string}
 */
const copyOf = (id, writer) =>
  id.startsWith(writer) ? `${writer}_${Number(id.split("_")[1] ?? 0) + 1}` : writer;

/**
 * Python hears of a copy only after a while, and names the earlier document until then.
 * @type {(access: Access, id: string, writer: string) => Promise<Entry | undefined>}
 */
async function lastCopy(access, id, writer) {
  const copy = await access.entry(copyOf(id, writer));
  return copy ? lastCopy(access, copy.id, writer) : access.entry(id);
}

/**
 * @param {Access} access
 * @param {SaveEvent} event
 * @returns {Promise<string>} the id that it went to: a copy's, if another has written meanwhile
 */
async function apply(access, { document: { id, writer, base }, number, place, content }) {
  const old = await lastCopy(access, id, writer);
  const [oldWriter, oldNumber] = old?.revision.split(".") ?? [];
  const isLatest = !old || old.revision === base || oldWriter === writer;
  if (oldWriter === writer && Number(oldNumber) > number) return old?.id ?? id;
  if (!content?.packed) {
    if (old && isLatest && !content) access.put({ ...old, place });
    return old?.id ?? id;
  }
  // Two tabs that have come to the same point have nothing to settle.
  const isCopy = old && !isLatest && old.isMade && (await access.packed(old.id)) !== content.packed;
  const { packed } = content;
  const entry = { id, ...old, ...content, packed, place, revision: `${writer}.${number}`, time: Date.now() };
  const kept = isCopy ? { ...entry, id: copyOf(entry.id, writer), isCopy } : entry;
  access.put(kept);
  return kept.id;
}

/** @param {SaveEvent} event */
async function write(event) {
  if (!event.content) return attempt("readwrite", (access) => apply(access, event));
  try {
    const id = await transact("readwrite", (access) => apply(access, event));
    inMemory.delete(id);
    if (!event.content.packed) tell("large");
    else await storeMemory();
    return id;
  } catch (error) {
    tell(causeOf(error));
    return apply(withMemory(), event);
  }
}

/** There may be room again. */
async function storeMemory() {
  try {
    for (const document of inMemory.values()) {
      await transact("readwrite", async (access) => {
        const old = await access.entry(document.id);
        const isOurs = old?.revision.split(".")[0] === document.revision.split(".")[0];
        if (isOurs) access.put(document);
        else await merge(access, [document]);
      });
      inMemory.delete(document.id);
    }
    tell(undefined);
  } catch (error) {
    tell(causeOf(error));
  }
}

/**
 * Never in place of another: a different document with the same id comes in as a copy, once.
 * @param {Access} access
 * @param {Whole[]} documents
 * @returns {Promise<number>} how many were new
 */
async function merge(access, documents) {
  let added = 0;
  for (const document of documents) {
    for (let copy = 0; ; copy++) {
      const id = copy ? `${document.id}-${copy}` : document.id;
      const packed = await access.packed(id);
      if (packed === undefined) {
        access.put(copy ? { ...document, id, isCopy: true } : document);
        added++;
      }
      if (packed === undefined || packed === document.packed) break;
    }
  }
  return added;
}

/** @param {SaveEvent} event */
export function save(event) {
  underWay.add(event);
  return inTurn(() => write(event)).finally(() => underWay.delete(event));
}

/** @type {(access: Access, entry: Entry | undefined) => Promise<Whole | undefined>} */
async function whole(access, entry) {
  const packed = entry && (await access.packed(entry.id));
  return packed ? { ...entry, packed } : undefined;
}

/** @param {string} id */
export const find = (id) =>
  inTurn(() => attempt("readonly", async (access) => whole(access, await access.entry(id))));

/** What somebody has made, the newest first. */
export async function entries() {
  const all = await inTurn(() => attempt("readonly", (access) => access.all()));
  return all.filter((entry) => entry.isMade).sort((one, other) => other.time - one.time);
}

export async function everything() {
  const listed = await entries();
  const found = await inTurn(() =>
    attempt("readonly", (access) => Promise.all(listed.map((entry) => whole(access, entry)))),
  );
  return found.flatMap((document) => document ?? []);
}

/** @param {Whole[]} documents */
export const add = (documents) => inTurn(() => attempt("readwrite", (access) => merge(access, documents)));

/** @type {(id: string, fields: Partial<Entry>, onlyAt?: string) => Promise<void>} `onlyAt` is a revision. */
export const amend = (id, fields, onlyAt) =>
  inTurn(() =>
    attempt("readwrite", async (access) => {
      const entry = await access.entry(id);
      if (entry && entry.revision === (onlyAt ?? entry.revision)) access.put({ ...entry, ...fields });
    }),
  );

/**
 * @param {string} id
 * @returns {Promise<Whole | undefined>} what `add` needs to bring it back
 */
export const remove = (id) =>
  inTurn(async () => {
    const removed = await attempt("readwrite", async (access) => {
      const document = await whole(access, await access.entry(id));
      access.remove(id);
      return document;
    });
    if (cause === "full") await storeMemory();
    return removed;
  });

/**
 * A page that was only looked at is kept for its address alone, and not for ever.
 * @param {number} before a time
 */
export const dropUnmade = (before) =>
  inTurn(() =>
    attempt("readwrite", async (access) => {
      for (const { id, isMade, time } of await access.all()) if (!isMade && time < before) access.remove(id);
    }),
  );
