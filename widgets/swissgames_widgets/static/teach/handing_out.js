// Sends a slide to the devices of the class that this browser has open, as the class's own page would.

import { openDialog } from "../common/dialog.js";
import { div, h, refill, smallPrint } from "../common/dom.js";
import { button, iconButton } from "../common/icons.js";
import { stored } from "../common/storage.js";
import { ownsPage } from "../dashboard/navigation.js";

/** @import { Context } from "../types.js" */
/** @import { SceneMessage, TeacherScene } from "../generated/tables.js" */
/** @import { HandingOut, Presentation } from "../generated/teach.js" */

const DEVICE = { path: "M7 3h10v18H7zM11 18h2" };
const lastClass = stored("class/1");

/**
 * The teacher's socket, for as long as the dialog is open.
 * @param {Context} context
 * @param {HandingOut} way
 * @param {(scene: TeacherScene | null) => void} onScene null if the class cannot be reached
 */
function joinClass({ root }, { folder, staff }, onScene) {
  const socket = new WebSocket(new URL(`${folder}socket`, location.href).href.replace(/^http/, "ws"));
  /** @type {Map<number, (reply: { value?: unknown, error?: string }) => void>} */
  const waiting = new Map();
  socket.onopen = () =>
    socket.send(JSON.stringify({ kind: "hello", key: `${lastClass.read()}`, languages: root.lang, staff }));
  socket.onclose = () => onScene(null);
  socket.onmessage = ({ data }) => {
    /** @type {SceneMessage | { kind: "reply", id: number }} */
    const message = JSON.parse(data);
    if (message.kind === "reply") waiting.get(message.id)?.(/** @type {object} */ (message));
    if (message.kind !== "scene") return;
    const page = /** @type {unknown} */ (message.scene.page);
    onScene(Object(page).screen === "classroom/teacher.js" ? /** @type {TeacherScene} */ (page) : null);
  };
  return {
    close: () => socket.close(),
    /** @type {(kind: string, fields: object) => Promise<{ value?: unknown, error?: string }>} */
    ask: (kind, fields) =>
      new Promise((resolve) => {
        waiting.set(waiting.size + 1, resolve);
        socket.send(JSON.stringify({ ...fields, kind, id: waiting.size }));
      }),
  };
}

/**
 * It may be on the wall, so it names no pupil.
 * @param {Context} context
 * @param {HandingOut} way
 */
function openHandingOut(context, way) {
  const { notify, t } = context;
  const { handout } = way;
  const body = div("sg-stack", smallPrint(t("Connecting…")));
  const page = h(
    "a",
    { href: `${way.folder}?page=class${way.staff && `#staff=${way.staff}`}`, target: "_blank" },
    t("Open the class’s page"),
  );
  const dialog = openDialog(context, t("The pupils’ devices"), body, h("p", {}, page));
  const { ask, close } = joinClass(context, way, (scene) =>
    refill(body, factsOf(scene), () => controls(scene)),
  );
  dialog.addEventListener("close", close);

  /** @param {TeacherScene | null} scene */
  const factsOf = (scene) =>
    scene && [connected(scene), scene.switches.paused, scene.task, scene.tables.length > 0];
  /** @param {TeacherScene} scene */
  const connected = ({ pupils }) => pupils.filter(({ isAway }) => !isAway).length;

  /** @type {(label: string, action: string, request: [string, object], done: string, isFirst?: boolean) => HTMLElement} */
  function offer(label, action, request, done, isFirst) {
    async function act() {
      made.disabled = true;
      const { error } = await ask(...request);
      made.disabled = false;
      if (!error) dialog.close(); // so that the clicker works again
      notify(error ?? done);
    }
    const made = button(label, act, { "data-action": action, class: isFirst ? "sg-primary" : "" });
    return made;
  }

  /** @param {TeacherScene | null} scene */
  function controls(scene) {
    if (!scene) return [h("p", {}, t("The class cannot be reached. It may have been deleted."))];
    const { invitation, switches, task, tables } = scene;
    const isGame = handout?.kind === "game";
    /** @type {[string, object]} */
    const request = isGame
      ? ["start", { query: handout.text, who: "connected" }]
      : ["send", { source: handout?.text }];
    return [
      h(
        "p",
        {},
        t("Class {code}. Pupils connected: {count}.", { code: invitation.code, count: connected(scene) }),
      ),
      task &&
        smallPrint(
          t("{lesson}. Solved, step by step: {counts}", {
            lesson: task.title,
            counts: task.steps.map(({ solved }) => solved).join(", "),
          }),
        ),
      isGame &&
        tables.length > 0 &&
        h("p", { class: "sg-callout" }, t("This ends the games at the class’s tables.")),
      handout
        ? offer(
            isGame ? t("Start this game for everybody") : t("Send this slide"),
            "hand-out",
            request,
            t("It is on the pupils’ devices."),
            true,
          )
        : smallPrint(t("This slide has nothing to send.")),
      offer(
        switches.paused ? t("Let the devices go on") : t("Pause the devices"),
        "pause",
        ["switch", { name: "paused", to: !switches.paused }],
        "",
      ),
    ];
  }
}

/**
 * It shows once this browser has opened a class, on a server that has classes.
 * @param {Context<Presentation>} context
 * @param {boolean} hasClasses
 */
export function handingOutButton(context, hasClasses) {
  const { send, signal, t } = context;
  const open = () => send("hand_out").then((way) => way && openHandingOut(context, way));
  const made = iconButton(DEVICE, t("The pupils’ devices"), open, "devices");
  const draw = () => (made.hidden = !(hasClasses && ownsPage() && lastClass.read()));
  addEventListener("storage", draw, { signal });
  draw();
  return made;
}
