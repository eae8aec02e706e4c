// The first page.

import { aside, div, fill, h, smallPrint } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { button, icon } from "../common/icons.js";
import { allSolved, day } from "../common/progress.js";
import { entries } from "./documents.js";
import { keepFresh } from "./fresh.js";
import { loadLate } from "./late.js";
import { addressOf, go, linkTo } from "./navigation.js";
import { page } from "./page.js";
import { openSetup } from "./setup.js";
import { timeInWords } from "./time.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { ChildStart, Lobby, LobbyGame, LobbyScene, PageCard, Shell } from "../generated/dashboard.js" */

const GAMES_TO_CARRY_ON = 3;

/** @type {(page: PageCard, link: import("../common/dom.js").Attributes) => HTMLElement} */
export const pageLink = ({ title, blurb, drawing }, link) =>
  h(
    "a",
    { class: "lobby-link sg-box", ...link },
    h("img", { src: drawing, alt: "" }),
    h("span", {}, h("b", {}, title), aside(blurb)),
  );

/**
 * @param {Context<Lobby & Shell>} context
 * @param {LobbyScene} scene
 * @returns {Mounted<LobbyScene>}
 */
export function mount(context, { games, main, pages }) {
  const { send, t } = context;

  /** @type {(game: string) => string[]} Those of its newest game that has any. */
  let namesIn = () => [];

  /** @param {LobbyGame} game */
  const setUp = (game) =>
    openSetup(context, { ...game, names: namesIn(game.game) }, (fields) => send("start", fields));

  /** @param {ChildStart} start */
  function childButton({ query, drawing }) {
    const attributes = { class: "lobby-child", "data-action": "child" };
    const made = button(t("For little ones"), () => send("start", { query }), attributes);
    made.prepend(h("img", { src: drawing, alt: "" }));
    return made;
  }

  /** @param {LobbyGame} game */
  const gameCard = (game) =>
    h(
      "section",
      { class: "lobby-game", "data-choice": game.game },
      h("img", { src: game.cover, alt: "", width: 320, height: 180 }),
      h(
        "div",
        {},
        div("lobby-title", h("h2", {}, game.title), aside(game.players)),
        h("p", {}, game.tagline),
        div(
          "sg-row",
          ...game.starts.map(([label, query]) =>
            button(label, () => send("start", { query }), { class: "sg-primary" }, "play"),
          ),
          game.child && childButton(game.child),
          button(t("Players and options"), () => setUp(game), { class: "lobby-options" }),
        ),
      ),
    );

  /** @param {import("./database.js").Entry} entry */
  function carryOnButton(entry) {
    const { name, summary } = entry;
    const game = name || games.find((each) => each.game === summary.game)?.title || "";
    const time = timeInWords(context.root.lang, entry.time);
    const label = t("{game}, move {ply}, {time}", { game, ply: summary.ply ?? 0, time });
    return button(label, () => go(context, addressOf(entry)), { "data-action": "continue" }, "play");
  }

  const carryOn = h("section", { class: "lobby-saves" });
  let drawn = "";

  async function drawCarryOn() {
    const all = await entries();
    const played = all.filter(({ kind }) => kind === "game");
    const dailies = Object.keys(allSolved()).filter((key) => key.startsWith("daily/"));
    namesIn = (game) =>
      all.find(({ summary }) => summary.game === game && summary.names?.some(Boolean))?.summary.names ?? [];
    const now = JSON.stringify([
      played.map(({ id, revision, name }) => [id, revision, name]),
      dailies,
      day(),
    ]);
    if (now === drawn) return;
    drawn = now;
    const list = h("ul", { class: "sg-row" });
    /** @param {HTMLElement[]} offers */
    function add(offers) {
      if (now !== drawn) return;
      list.append(...offers.map((each) => h("li", {}, each)));
      if (!list.children.length) fill(carryOn);
      else if (list.parentNode !== carryOn) fill(carryOn, h("h2", {}, t("Carry on")), list);
    }
    const unfinished = played.filter(({ summary }) => summary.ply && !summary.over);
    add(unfinished.slice(0, GAMES_TO_CARRY_ON).map(carryOnButton));
    if (!dailies.length && !played.some(({ summary }) => summary.over)) return;
    const record = /** @type {typeof import("../record/record.js")} */ (
      await loadLate(context, "record", "record.js")
    );
    add(await record.suggestions(context, games));
  }
  drawCarryOn();
  keepFresh(context.signal, drawCarryOn);

  const element = page(
    "lobby",
    t("What shall we play?"),
    t("Two board games to play against the computer or with friends. No account is needed."),
    div("lobby-games", ...games.map(gameCard)),
    h("nav", { class: "lobby-links" }, ...main.map((each) => pageLink(each, linkTo(context, each.address)))),
    carryOn, // it comes late, and must not move a way in from under a finger
    h(
      "nav",
      { class: "lobby-more", "aria-label": t("More") },
      ...pages.map(({ address, title, blurb, drawing }) =>
        h(
          "a",
          { class: "lobby-link", title: blurb, ...linkTo(context, address) },
          h("img", { src: drawing, alt: "" }),
          title,
        ),
      ),
    ),
    div(
      "lobby-foot",
      smallPrint(games.map((game) => game.credit).join(" ")),
      fileButton(context, [icon("open"), t("Open a record")], (data) => send("open_record", { data })),
    ),
  );
  return { element, update() {} };
}
