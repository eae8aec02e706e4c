// Python in a worker. The page starts one for the dashboard, and that starts a second for slow jobs.

import { downloadNow, downloadRuntime } from "./downloads.js";
import { frontEnd, startPython } from "./python.js";

/** @import { Python, Runtime, Settings, Status } from "./types.js" */

/** @type {(status: Status, done?: number, all?: number) => void} */
const tell = (status, done, all) => postMessage({ status, done, all });
/** @type {(bytes: Python) => Uint8Array<ArrayBuffer>} */
const copied = (bytes) => bytes.toJs();

/** @type {Promise<Python>} Python's function that takes each message. They wait for it in order. */
let started;
/** @type {(() => Worker) | undefined} */
let jobsWorker;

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

/** @type {(settings: Settings, runtime: Runtime) => Worker} */
function startJobsWorker(settings, runtime) {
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
  worker.postMessage({ kind: "start", settings, runtime });
  return worker;
}

/** @param {Settings} settings */
async function download(settings) {
  let hasFailed = false;
  try {
    return await downloadRuntime(settings.address, settings.downloads, (done, all) => {
      if (!hasFailed) done < all ? tell("loading", done, all) : tell("waiting");
    });
  } catch (error) {
    hasFailed = true;
    console.error(error);
    tell(error instanceof WebAssembly.CompileError ? "old" : "download");
    return undefined;
  }
}

/** @type {(settings: Settings, given?: Runtime) => Promise<Python>} */
async function start(settings, given) {
  const runtime = given ?? (await download(settings));
  if (!runtime) return undefined;
  if (!given) postMessage({ modules: frontEnd(runtime) });
  try {
    const { entries, unpack } = await startPython(runtime);
    if (given) return entries.jobs(servicesFor(settings, unpack));
    /** @type {Worker | undefined} */
    let second;
    jobsWorker = () => {
      second ??= startJobsWorker(settings, runtime);
      return second;
    };
    return entries.dashboard(servicesFor(settings, unpack));
  } catch (error) {
    console.error(error);
    tell("failed");
    return undefined;
  }
}

addEventListener("message", ({ data }) => {
  if (data.kind === "start") started = start(data.settings, data.runtime);
  else if (data.kind === "prepare") jobsWorker?.();
  else deliver(data.kind, data.content);
});
