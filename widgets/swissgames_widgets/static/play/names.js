// Giving the players of a game their names.

import { openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { form } from "../common/forms.js";
import { seatIcon } from "../common/icons.js";

/** @import { PlayScreen } from "../generated/play.js" */
/** @import { Context } from "../types.js" */

/** @param {Context<PlayScreen>} context */
export async function openNames(context) {
  const { send, t } = context;
  const asked = await send("names");
  if (!asked) return;
  const fields = asked.seats.map(([, seat, value]) =>
    h("input", {
      class: "sg-field",
      value,
      placeholder: seat,
      maxlength: asked.longest,
      autocomplete: "off",
      "aria-label": t("{seat}: name", { seat }),
    }),
  );
  async function submit() {
    if (await send("rename", { names: fields.map((field) => field.value) })) dialog.close();
  }
  const rows = asked.seats.map(
    ([seat, , , isPerson], index) =>
      isPerson && h("p", { class: "play-name" }, seatIcon(seat), fields[index]),
  );
  const confirm = h("button", { class: "sg-button sg-primary" }, t("Keep these names"));
  const dialog = openDialog(context, t("Names"), form({ class: "sg-stack" }, submit, ...rows, confirm));
  dialog.classList.add("play-names");
  fields.find((field) => field.isConnected)?.focus();
}
