// One lesson plan. The clicker starts its presentation, or carries it on.

import { aside, div, h, smallPrint } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { linkTo, without } from "../dashboard/navigation.js";
import { backButton } from "../lesson/card.js";
import { questionsOf } from "./notes.js";
import { PRINTER } from "./paper.js";
import { notesWindowButton } from "./presentation.js";
import { takePresses } from "./presses.js";
import { runOf } from "./running.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Context, Mounted } from "../types.js" */
/** @import { Shell } from "../generated/dashboard.js" */
/** @import { Link } from "../generated/core.js" */
/** @import { PlanRow, PlanScene } from "../generated/teach.js" */

const SCREEN = { path: "M3 4h18M5 4v11h14V4M12 15v3m-4 3 4-3 4 3" };

/**
 * @param {Context<Shell>} context
 * @param {PlanScene} plan
 * @returns {Mounted<PlanScene>}
 */
export function mount(context, { notes: plan, frame, start, sheets }) {
  const { send, t } = context;
  const { headings, background } = plan;
  const projected = (/** @type {string} */ address) => `${without(address, "projector")}&projector=1`;

  /** @type {(link: Link, picture: Parameters<typeof icon>[0], action?: string, isFirst?: boolean) => HTMLElement} */
  const link = ({ label, address }, picture, action, isFirst) =>
    h(
      "a",
      {
        class: `sg-button ${isFirst ? "sg-primary" : ""}`,
        "data-action": action,
        ...linkTo(context, address),
      },
      icon(picture),
      label,
    );

  const run = runOf(plan.name);
  const carryOn = run &&
    plan.steps[run.step - 1] && {
      label: t("Carry on at step {number}", { number: run.step }),
      address: projected(run.address),
    };
  const begin = {
    label: carryOn ? t("Start again") : t("Start the presentation"),
    address: projected(start),
  };
  const present = () => send("go", { query: (carryOn || begin).address });
  // The down arrow may be meant to scroll.
  const scrolls = () => document.documentElement.scrollHeight > innerHeight + 1;
  takePresses(
    context,
    present,
    (key) => ["PageDown", "ArrowRight"].includes(key) || (key === "ArrowDown" && !scrolls()),
  );

  /** @type {(heading: string, ...content: Child[]) => HTMLElement} */
  const part = (heading, ...content) =>
    h("section", { class: "sg-box sg-stack" }, h("h2", {}, heading), ...content);

  /** @param {PlanRow} step */
  const row = ({ duration, title, text, address, links }) =>
    h(
      "li",
      {},
      h("span", { class: "plan-minutes" }, duration),
      div(
        "sg-stack",
        h("p", {}, h("a", linkTo(context, projected(address)), title), ` ${text}`),
        links.length > 0 && div("sg-row", ...links.map((each) => link(each, "play"))),
      ),
    );

  /** @param {string[]} pair */
  const source = ([name, href]) => smallPrint(h("a", { href, target: "_blank", rel: "noreferrer" }, name));

  const howTo = t(
    "A clicker, Page Down or the right arrow starts it and leads through all the steps. The key N shows your notes and the clock.",
  );
  const element = div(
    "teach plan",
    div(
      "sg-row teach-head",
      backButton(context, { label: t("For teachers"), address: "?page=teach" }),
      h("h1", {}, plan.title),
      aside(frame),
    ),
    div(
      "sg-row plan-start",
      carryOn && link(carryOn, SCREEN, "carry-on", true),
      link(begin, carryOn ? "again" : SCREEN, "present", !carryOn),
      notesWindowButton(context, plan),
      smallPrint(howTo),
    ),
    div(
      "plan-pair",
      part(
        headings.aim,
        h("p", {}, plan.aim),
        h("h2", {}, headings.material),
        h("p", {}, plan.material),
        div("sg-row", ...sheets.map((each) => link(each, PRINTER))),
      ),
      part(background.title, h("p", {}, background.text), ...background.sources.map(source)),
    ),
    part(headings.steps, h("ol", { class: "plan-steps" }, ...plan.steps.map(row))),
    part(headings.questions, questionsOf(plan)),
  );
  return { element, update() {} };
}
