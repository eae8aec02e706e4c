// The rules, in a dialog over a game or a lesson.

import { openDialog } from "../common/dialog.js";
import { h, smallPrint } from "../common/dom.js";

/** @import { Rules } from "../generated/core.js" */
/** @import { Context } from "../types.js" */

/** @param {Context<(kind: "rules") => Promise<Rules | undefined>>} context */
export async function openRules(context) {
  const page = await context.send("rules");
  if (!page) return;
  const sections = page.rules.map(({ heading, text, drawing }) =>
    h(
      "section",
      { class: "play-rule" },
      drawing && h("img", { src: drawing, alt: "" }),
      h("div", {}, h("h3", {}, heading), h("p", {}, text)),
    ),
  );
  const title = context.t("The rules of {game}", { game: page.title });
  openDialog(context, title, ...sections, smallPrint(page.credit));
}
