// The dialogs of the teacher's page.

import { openDialog } from "../common/dialog.js";
import { h, set, write } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { button, icon } from "../common/icons.js";
import { labelled, openSetup } from "../dashboard/setup.js";
import { QR, showLink } from "../tables/links.js";
import { seatControls, watchButton } from "../tables/seating.js";
import { dateOf } from "./shared.js";

/** @import { Context } from "../types.js" */
/** @import { GameTitle, NewGame } from "../generated/dashboard.js" */
/** @import { ListedPupil, SentLesson, TeacherScene, TeacherScreen } from "../generated/tables.js" */

/** @type {(context: Context<TeacherScreen>, scene: TeacherScene, game: GameTitle) => Promise<void>} */
export async function openDeal(context, { pupils, tables, task, switches }, game) {
  const { t } = context;
  const isSomebodyAway = pupils.some((pupil) => pupil.isAway);
  const isSomebodyWaiting = pupils.some((pupil) => !pupil.isAway && !pupil.table);
  const who = h(
    "select",
    { class: "sg-field", name: "who" },
    tables.length > 0 && isSomebodyWaiting && h("option", { value: "waiting" }, t("Those without a table")),
    isSomebodyAway && h("option", { value: "connected" }, t("Those who are connected")),
    h("option", { value: "all" }, t("Everybody")),
  );
  function help() {
    if (who.value === "waiting") {
      return task
        ? t("Their table waits, like the others, until the lesson is over.")
        : t("Nothing changes for the others.");
    }
    const consequences = [
      tables.length
        ? t("Seating pupils anew ends their games. The records are kept.")
        : t("Pupils are seated by lot. Bots take the seats that are left over."),
      task && t("The lesson ends for everybody. You can go on with it later."),
      switches.paused && t("The pause ends."),
    ];
    return consequences.filter(Boolean).join(" ");
  }
  /** @param {NewGame} game */
  async function start(game) {
    if (await context.send("start", { ...game, who: who.value })) who.closest("dialog")?.close();
  }
  const title = t("Each table of {game}", { game: game.title });
  const choice = set(labelled({ label: t("Who plays"), help: help() }, who), {
    class: "setup-option class-who",
  });
  const note = /** @type {HTMLElement} */ (choice.querySelector(".sg-quiet"));
  who.addEventListener("change", () => write(note, help()));
  await openSetup(context, { ...game, title }, start, choice);
  choice.parentElement?.prepend(choice); // it can end games, so it must not be scrolled out of sight
}

/** @param {Context<TeacherScreen>} context */
export async function openLibrary(context) {
  const { send, t } = context;
  const promise = t("It opens on every pupil’s device at once.");
  const progress = h("p", { role: "status", class: "sg-quiet" }, t("One moment…"));
  /** @param {() => Promise<unknown>} request */
  async function handOut(request) {
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    write(progress, t("Checking it…"));
    if (await request()) dialog.close();
    write(progress, promise);
    dialog.ariaBusy = null;
  }
  /** @type {(heading: string, items: [string, string][]) => HTMLElement} */
  const section = (heading, items) =>
    h(
      "section",
      { class: "class-choices", hidden: !items.length },
      h("h3", {}, heading),
      ...items.map(([source, title]) =>
        button(title, () => handOut(() => send("send", { source })), { "data-source": source }),
      ),
    );
  /** @param {SentLesson} lesson */
  const resume = ({ id, title, sent }) =>
    button(
      sent ? `${title}\n${dateOf(context, sent)}` : title,
      () => handOut(() => send("resume", { task: id })),
      { "data-action": "resume" },
    );
  const dialog = openDialog(context, t("Send a lesson or puzzle"), progress);
  dialog.classList.add("class-library");
  const [games, earlier = []] = await Promise.all([send("library"), send("earlier_lessons")]);
  if (!games) return dialog.close();
  write(progress, promise);
  progress.after(
    h(
      "section",
      { class: "class-choices class-resume", hidden: !earlier.length },
      h("h3", {}, t("Go on where the pupils left off")),
      ...earlier.map(resume),
    ),
    ...games.flatMap(({ title, lessons, puzzles }) => [
      section(t("{game}: lessons", { game: title }), lessons),
      section(t("{game}: a new puzzle", { game: title }), puzzles),
    ]),
    fileButton(context, [icon("open"), t("Send an exercise of your own")], (data) =>
      handOut(() => send("send_file", { data })),
    ),
  );
}

/** @type {(context: Context<TeacherScreen>, scene: TeacherScene, number: number) => Promise<void>} */
export async function openSeats(context, { pupils }, number) {
  const { send, t } = context;
  const seating = await send("seating", { number });
  if (!seating) return;
  /** @type {(seat: string, sitter: string) => void} */
  function handOver(seat, sitter) {
    dialog.close();
    send("hand_over", { number, seat, sitter });
  }
  function end() {
    if (!confirm(t("End this game? Its record is kept."))) return;
    dialog.close();
    send("close_tables", { number });
  }
  /** @type {[string, string][]} */
  const waiting = pupils.filter(({ table }) => !table).map(({ id, nickname }) => [id, nickname]);
  const dialog = openDialog(
    context,
    t("Table {number}", { number }),
    ...seatControls(context, seating, waiting, handOver),
    watchButton(context, seating.watch),
    button(t("Close the table"), end, {}, "close"),
  );
  dialog.classList.add("tab-menu");
}

/** @type {(context: Context<TeacherScreen>, pupil: ListedPupil) => void} */
export function openPupil(context, { id, nickname }) {
  const { send, t } = context;
  async function move() {
    dialog.close();
    const link = await send("pupil_link", { pupil: id });
    const text = t("This link is for {name} alone. The old device is shut out.", { name: nickname });
    const byCode = t("Without a camera: within five minutes, type the class’s code and the same nickname.");
    if (link) showLink(context, nickname, `${text} ${byCode}`, link);
  }
  function remove() {
    if (!confirm(t("Remove {name} and their results?", { name: nickname }))) return;
    dialog.close();
    send("remove", { pupil: id });
  }
  const dialog = openDialog(
    context,
    nickname,
    button(t("Move to another device"), move, {}, QR),
    button(t("Remove from the class"), remove, {}, "close"),
  );
  dialog.classList.add("sg-menu");
}
