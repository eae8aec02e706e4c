// The projector: in a window of its own, or over the teacher's page.

import { div, fill, h, refill, set, smallPrint, write } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { createStage } from "../common/stage.js";
import { invitationCard } from "./shared.js";

/** @import { Context, Mounted } from "../types.js" */
/** @import { Vote, VoteBar, ProjectorScene } from "../generated/tables.js" */

/** @type {(context: Context, vote: Vote) => HTMLElement[]} */
function tally({ t }, { clues, bars, voters, count, solution }) {
  /** @param {VoteBar} bar */
  const row = ({ text, count: votes, isRight }) =>
    h(
      "li",
      { style: `--share:${(100 * votes) / (voters || 1)}%`, "data-right": isRight },
      h("span", {}, text),
      isRight && h("span", { role: "img", "aria-label": t("Right") }, icon("tick")),
      h("b", {}, `${votes}`),
    );
  // A long list may run off the projector, so its right answers move to the top when they are shown.
  const isLong = bars.length > 6 || bars.map(({ text }) => text).join("").length > 150;
  const listed = isLong ? [...bars].sort((a, b) => Number(b.isRight) - Number(a.isRight)) : bars;
  const look = { "data-long": isLong, "data-brief": bars.every(({ text }) => text.length <= 16) };
  return [
    h("div", {}, ...clues.map((clue) => h("p", {}, clue))),
    smallPrint(count),
    h("p", { hidden: !solution || (isLong && listed[0].isRight) }, h("b", {}, solution)),
    h("ul", { class: "class-bars", ...look }, ...listed.map(row)),
  ];
}

/**
 * @param {Context} context
 * @returns {Mounted<ProjectorScene>}
 */
export function mount(context) {
  const { t } = context;
  const element = div("class-projector");
  const [heading, votes, welcome] = [h("h2"), div("sg-stack"), div("class-welcome")];
  /** @type {string | undefined} */
  let id;
  /** @type {ReturnType<typeof createStage> | undefined} */
  let coming;

  /** @param {ProjectorScene} scene */
  async function update({ projection, invitation }) {
    element.dataset.wall = projection.kind;
    const vote = projection.kind === "vote" ? projection : null;
    set(element, { "data-drill": vote && !vote.playsToWin, "data-deduction": vote?.isDeduction });
    if (projection.id !== id) {
      id = projection.id;
      coming =
        projection.kind === "invitation"
          ? undefined
          : createStage(context, projection.stage.game, { play: async () => {} });
    }
    const stage = await coming;
    if (projection.id !== id) return;
    const shown = stage?.element ?? welcome;
    if (shown.parentNode !== element) {
      fill(element, shown);
      stage?.side.prepend(projection.kind === "vote" ? votes : heading);
    }
    if (!stage || projection.kind === "invitation") {
      return refill(welcome, invitation, () => [
        invitationCard(context, invitation),
        h("p", {}, t("In the class: {n}", { n: invitation.pupils })),
      ]);
    }
    stage.show(projection.stage, () =>
      stage.board.drawOverlay("notes", projection.kind === "vote" ? projection.overlay : {}),
    );
    if (projection.kind === "vote") fill(votes, ...tally(context, projection));
    else write(heading, t("Table {number}", { number: projection.number }));
  }

  return { element, update };
}
