// The teacher's page: let the pupils in, give them something to do, and watch.

import { div, h, refill, set, write } from "../common/dom.js";
import { button } from "../common/icons.js";
import { stored } from "../common/storage.js";
import { drawingUrl } from "../tables/frame.js";
import { QR, reachNote } from "../tables/links.js";
import { createBoards } from "./boards.js";
import { openDeal, openLibrary, openSeats } from "./dialogs.js";
import { createMore } from "./more.js";
import { mount as mountProjector } from "./projector.js";
import { createKeeper, earlierResults } from "./results.js";
import { createRoster, taskProgress } from "./roster.js";
import { activity, dateOf, invitationCard, spaced } from "./shared.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Context, Mounted } from "../types.js" */
/** @import { TeacherScene, TeacherScreen } from "../generated/tables.js" */

/**
 * @param {Context<TeacherScreen>} context
 * @param {TeacherScene} first
 * @returns {Mounted<TeacherScene>}
 */
export function mount(context, first) {
  const { send, signal, t } = context;
  let shown = first;
  stored("class/1").write(first.id);
  const project = (/** @type {string} */ show) => () => send("project", { show });

  const switchPause = () => send("switch", { name: "paused", to: !shown.switches.paused });
  const more = createMore(context, first);
  const pause = h("span");
  const bar = div(
    "sg-row class-bar",
    h("h1", {}, t("Class {code}", { code: spaced(first.invitation.code) })),
    button(t("Show the code"), project("invitation"), { "data-action": "invitation" }, QR),
    pause,
    button(t("Results and more"), more.open, { "data-action": "more" }, "more"),
  );

  const activities = div(
    "class-activities",
    ...first.games.map((game) => {
      const label = t("Play {game}", { game: game.title });
      return activity(
        drawingUrl(context, `cover-${game.game}`),
        label,
        () => openDeal(context, shown, game),
        game.game,
      );
    }),
    activity(
      drawingUrl(context, "back-signposts"),
      t("Send a lesson or puzzle"),
      () => openLibrary(context),
      "lesson",
    ),
  );
  const [welcome, task] = [h("section", { class: "sg-stack" }), h("section", { class: "sg-stack" })];
  const next = h("h2");
  const state = h("p", { class: "sg-callout tab-warning", role: "status" });
  const trouble = h("p", { class: "sg-callout tab-warning", role: "alert", "data-rewritten": true });
  const boards = createBoards(context, (number) => openSeats(context, shown, number));
  const roster = createRoster(context);
  const main = div("class-main", trouble, state, welcome, next, activities, task, boards.element);
  const keeper = createKeeper(context);
  if (first.reach.session) {
    const limits = /** @type {HTMLElement} */ (reachNote(context, first.reach));
    limits.classList.add("class-limits");
    limits.append(" ", keeper.element);
    main.prepend(limits);
    main.append(earlierResults(context, first.reach.session));
  }
  const overview = div("class-overview", bar, main, roster.element);

  const projector = mountProjector(context);
  const projectorBar = div("class-projector-bar sg-row");
  const element = div("class", projectorBar, projector.element, overview);
  const stopProjecting = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" && overview.hidden && send("project", { show: "" });
  addEventListener("keydown", stopProjecting, { signal });

  /** @type {(scene: TeacherScene) => Child[]} */
  function projectorControls({ projection, hasProjectorWindow }) {
    return [
      projection.kind === "vote" &&
        button(
          projection.reveals ? t("Hide the answer") : t("Show the answer"),
          project(`${projection.reveals ? "vote" : "answer"}/${projection.step}`),
          { "data-action": "reveal" },
          "eye",
        ),
      button(
        hasProjectorWindow ? t("Clear the wall") : t("Back to the class"),
        project(""),
        { "data-action": "back" },
        "close",
      ),
    ];
  }

  /** @param {TeacherScene} scene */
  function update(scene) {
    const { invitation, reach, switches, tables } = scene;
    const isIdle = !tables.length && !scene.task;
    const isCovered = Boolean(scene.projected) && !scene.hasProjectorWindow;
    const movesFocus = isCovered !== overview.hidden;
    shown = scene;
    more.update(scene);
    if (scene.copy) keeper.update(scene.copy);
    set(overview, { hidden: isCovered, "data-idle": isIdle });
    set(projector.element, { hidden: !isCovered });
    refill(projectorBar, [scene.projected, scene.hasProjectorWindow], () =>
      scene.projected ? projectorControls(scene) : [],
    );
    if (isCovered) projector.update(scene);
    if (movesFocus) (isCovered ? projectorBar : bar).querySelector("button")?.focus();

    const label = switches.paused ? t("Carry on") : t("Pause everybody");
    const look = { class: switches.paused ? "sg-primary" : "", "data-action": "pause" };
    const hadFocus = pause.matches(":focus-within");
    refill(pause, label, () => [button(label, switchPause, look, switches.paused ? "play" : "pause")]);
    if (hadFocus) pause.querySelector("button")?.focus();
    const closed = switches.open ? "" : t("The class is closed to newcomers.");
    write(
      state,
      switches.paused ? t("The class is paused. Every device says so, and takes no move.") : closed,
    );
    set(state, { hidden: !state.textContent });
    const mended = t(
      "The file of the classes was deleted or replaced ({time}). swissgames has written it again, and nothing is lost.",
      { time: dateOf(context, scene.rewritten ?? 0) },
    );
    write(set(trouble, { hidden: !scene.rewritten }), scene.rewritten ? mended : "");

    set(welcome, { hidden: !isIdle });
    refill(welcome, [invitation.href, reach], () => [
      h("h2", {}, t("1. Let the pupils in")),
      reach.to !== "room" && !reach.session && reachNote(context, reach),
      div("sg-box", invitationCard(context, invitation), reach.to === "room" && reachNote(context, reach)),
    ]);
    set(next, { class: isIdle ? "" : "sg-unseen" });
    write(next, isIdle ? t("2. Choose what they do") : t("What the class is doing"));
    set(task, { hidden: !scene.task });
    refill(task, [scene.task, scene.pupils.length, tables.length], () =>
      scene.task ? taskProgress(context, scene.task, scene) : [],
    );
    set(boards.element, { hidden: Boolean(scene.task) });
    if (!isCovered && !scene.task) boards.update(tables);
    roster.update(scene.pupils);
  }

  return { element, update };
}
