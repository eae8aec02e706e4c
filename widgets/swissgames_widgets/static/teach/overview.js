// The teachers' first page.

import { aside, h } from "../common/dom.js";
import { linkTo } from "../dashboard/navigation.js";
import { page } from "../dashboard/page.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { PageCard, Shell } from "../generated/dashboard.js" */
/** @import { OverviewScene } from "../generated/teach.js" */

/**
 * @param {Context<Shell>} context
 * @param {OverviewScene} scene
 * @returns {Mounted<OverviewScene>}
 */
export function mount(context, { plans, paper, onScreen }) {
  const { t } = context;

  /** @param {PageCard} offer */
  const card = ({ address, title, blurb, drawing }) =>
    h(
      "a",
      { class: "teach-offer sg-box", ...linkTo(context, address) },
      h("img", { src: drawing, alt: "" }),
      h("b", {}, title),
      aside(blurb),
    );

  /** @type {(kind: string, heading: string, offers: PageCard[]) => HTMLElement} */
  const section = (kind, heading, offers) =>
    h(
      "section",
      { class: "teach-section", "data-section": kind },
      h("h2", {}, heading),
      h("div", {}, ...offers.map(card)),
    );

  const idea = h(
    "section",
    { class: "teach-section teach-idea", "data-section": "idea" },
    h("h2", {}, t("An idea for a double lesson")),
    h(
      "details",
      { class: "sg-box" },
      h("summary", {}, t("Map your own town, and make it fair")),
      h(
        "ol",
        {},
        ...[
          t("Play one game of Garibaldi together. Then give each pair a plan of your town to photograph."),
          t("They place about 30 spaces on it, link them, and mark starts, exits and five patrols."),
          t("They guess who will win, write that down, and let the bots play."),
          t(
            "They change one thing at a time and note each result, until Garibaldi wins 40 to 60 per cent of the games.",
          ),
          t(
            "Pairs swap maps and play them. Which change mattered most? Is a map that is fair for bots fair for people?",
          ),
        ].map((step) => h("li", {}, step)),
      ),
      h("a", { class: "sg-button", ...linkTo(context, "?page=map") }, t("Map editor")),
    ),
  );

  const element = page(
    "learn",
    t("For teachers"),
    t("You need not know the games. Choose a plan, print its sheets, and follow its steps."),
    section("plans", t("Lessons of 45 minutes"), plans),
    idea,
    section("paper", t("To print"), paper),
    section("screen", t("On the screen"), onScreen),
  );
  return { element, update() {} };
}
