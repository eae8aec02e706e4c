// Python in a worker. The page starts one for the dashboard, and that starts a second for slow jobs.

import { startPython } from "./python.js";

/** @import { Arriving, Python, Settings, Status } from "./types.js" */

const LATE_PART_MS = 120_000;

/** @param {Status} status */
const tell = (status) => postMessage({ status });
/** @type {(bytes: Python) => Uint8Array<ArrayBuffer>} */
const copied = (bytes) => bytes.toJs();

/** @type {Promise<Python>} Python's function that takes each message. They wait for it in order. */
let started;
/** @type {(() => Worker) | undefined} */
let jobsWorker;

/** @type {Record<string, (content: unknown) => void>} */
const arrivals = {};
/** @type {(name: string) => Promise<Python>} */
const arriving = (name) => new Promise((resolve) => (arrivals[name] = resolve));
/** @type {Arriving} */
const parts = {
  scripts: arriving("scripts"),
  wasm: arriving("wasm"),
  library: arriving("library"),
  core: arriving("core"),
};

/** @type {(kind: string, content?: unknown) => Promise<void>} */
async function deliver(kind, content) {
  const receive = await started;
  try {
    receive?.(kind, content);
  } catch (error) {
    console.error(error);
    if (/** @type {Python} */ (error).name !== "PythonError" || !jobsWorker) tell("stopped");
  }
}

/**
 * A part, still packed, for an import that cannot wait otherwise.
 * @param {string} url
 */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.timeout = LATE_PART_MS;
  try {
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * What site/worker/start.py calls `js`.
 * @param {Settings} settings
 * @param {(archive: Uint8Array<ArrayBuffer>) => void} unpack
 */
const servicesFor = (settings, unpack) => ({
  ...settings,
  post: (/** @type {string} */ text) => postMessage(text),
  setTimer: (/** @type {number} */ seconds, /** @type {number} */ number) =>
    setTimeout(deliver, 1000 * seconds, "timer", number),
  handOver: (/** @type {Python} */ job) => jobsWorker?.().postMessage({ kind: "job", content: copied(job) }),
  finish: (/** @type {Python} */ outcome) => postMessage({ outcome: copied(outcome) }),
  unpack: (/** @type {Python} */ archive) => unpack(copied(archive)),
  tellFailure: () => tell("download"),
  download(/** @type {string} */ part) {
    tell("more");
    const packed = downloadNow(settings.address + settings.downloads[part].url);
    tell("");
    return packed;
  },
});

/** @param {Settings} settings */
function startJobsWorker(settings) {
  const worker = new Worker(location.href, { type: "module" });
  const giveUp = () => {
    worker.terminate();
    deliver("alone");
  };
  worker.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  worker.onmessage = ({ data }) => {
    if (data.outcome) deliver("outcome", data.outcome);
    else if (["failed", "stopped"].includes(data.status)) giveUp();
    else postMessage(data);
  };
  worker.postMessage({ kind: "start", settings, isForJobs: true });
  for (const [name, part] of Object.entries(parts))
    part.then((content) => worker.postMessage({ kind: "part", name, content }));
  return worker;
}

/** @type {(settings: Settings, isForJobs?: boolean) => Promise<Python>} */
async function start(settings, isForJobs) {
  try {
    const { entries, unpack } = await startPython(parts);
    if (isForJobs) return entries.jobs(servicesFor(settings, unpack));
    /** @type {Worker | undefined} */
    let second;
    jobsWorker = () => {
      second ??= startJobsWorker(settings);
      return second;
    };
    return entries.dashboard(servicesFor(settings, unpack));
  } catch (error) {
    console.error(error);
    tell("failed");
    return undefined;
  }
}

postMessage({}); // its scripts have arrived
addEventListener("message", ({ data }) => {
  if (data.kind === "start") started = start(data.settings, data.isForJobs);
  else if (data.kind === "part") arrivals[data.name](data.content);
  else if (data.kind === "prepare") jobsWorker?.();
  else deliver(data.kind, data.content);
});
