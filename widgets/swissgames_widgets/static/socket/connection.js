// A stand-in for the widget model, over a WebSocket that mends itself.

import { standInModel } from "../stand-in.js";

/** @import { Hello, SceneMessage, SessionScene } from "../generated/tables.js" */
/** @typedef {SceneMessage | Emitted["connection"] | { kind: "reply", id: number }} Incoming */

const RETRY_MS = [100, 300, 700, 1500];
const QUIET_MS = 10_000; // before the server is asked whether it is still there
const PATIENCE_MS = 5000;
const PING = 0; // the screens' own requests count from 1

/**
 * @param {() => Hello} hello says where the page is, each time that it connects
 * @param {(scene: SessionScene) => void} onScene told at once, before the scene's assets have come
 */
export function openConnection(hello, onScene) {
  const { model, tell, show } = standInModel(send);
  /** @type {Map<string, Promise<unknown>>} */
  const fetched = new Map();
  /** @type {Set<number>} */
  const unanswered = new Set();
  /** @type {WebSocket | undefined} */
  let socket;
  let [failures, timer, isAsking, release] = [0, 0, false, ""];
  let inOrder = Promise.resolve();

  /** @type {(act: () => void, delay: number) => void} */
  function next(act, delay) {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  /** @param {string} path */
  function asset(path) {
    if (!fetched.has(path)) {
      const coming = fetch(path, { signal: AbortSignal.timeout?.(60_000) }).then((reply) => reply.json());
      coming.catch(() => fetched.delete(path));
      fetched.set(path, coming);
    }
    return fetched.get(path);
  }

  /** @param {Incoming} message */
  async function take(message) {
    if (message.kind !== "scene") return tell(message);
    const named = Object.entries(message.assets).map(async ([name, path]) => [name, await asset(path)]);
    const assets = Object.fromEntries(await Promise.all(named));
    failures = 0;
    show(message.scene, assets);
    tell({ kind: "connection", isUp: true });
  }

  /** @param {Incoming} message */
  function queue(message) {
    inOrder = inOrder.then(() => take(message)).catch(drop);
  }

  /** @param {MessageEvent} event */
  function hear({ data }) {
    /** @type {Incoming} */
    const message = JSON.parse(data);
    isAsking = false;
    next(check, QUIET_MS);
    if (message.kind === "reply") unanswered.delete(message.id);
    if (message.kind === "scene") {
      release ||= message.release;
      if (release !== message.release) location.reload(); // the server was updated, and so were the modules
      onScene(message.scene);
    }
    queue(message);
  }

  /** A socket can look open long after its network has gone. */
  function check() {
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) send({ kind: "ping", id: PING });
  }

  /** Nothing is sent again later: the next scene shows what the server has taken. */
  function hangUp() {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    [socket, isAsking] = [undefined, false];
    for (const id of unanswered) queue({ kind: "reply", id });
    unanswered.clear();
  }

  function drop() {
    hangUp();
    queue({ kind: "connection", isUp: false });
    next(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (1 + Math.random()));
  }

  function connect() {
    hangUp();
    const made = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    made.onopen = () => made.send(JSON.stringify({ kind: "hello", ...hello() }));
    made.onmessage = hear;
    made.onclose = drop;
    socket = made;
    next(drop, 3 * PATIENCE_MS);
  }

  /** @param {{ kind: string, id?: number }} message */
  function send(message) {
    if (message.id === undefined) return; // the browser's languages, which went with the hello
    if (socket?.readyState !== WebSocket.OPEN) return queue({ kind: "reply", id: message.id });
    unanswered.add(message.id);
    socket.send(JSON.stringify(message));
    if (!isAsking) next(drop, PATIENCE_MS);
    isAsking = true;
  }

  addEventListener("online", check);
  addEventListener("offline", check);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", hangUp);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  connect();

  return { model, reconnect: connect };
}
