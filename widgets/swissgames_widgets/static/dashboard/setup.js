// The form for a new game. It sends the same query that an address would hold.

import { openDialog } from "../common/dialog.js";
import { aside, div, fill, h, set, smallPrint } from "../common/dom.js";
import { fileButton } from "../common/files.js";
import { form, select } from "../common/forms.js";
import { button, icon } from "../common/icons.js";
import { entries, find } from "./documents.js";
import { linkTo, savedOf } from "./navigation.js";

/** @import { Context } from "../types.js" */
/** @import { GameTitle, NamedSeat, SetUpForm, SetUpOption, Shell } from "../generated/dashboard.js" */
/** @typedef {Record<string, string>} Files by the option that each stands for */

/** @type {(option: { label: string, help: string }, control: HTMLElement) => HTMLElement} */
export const labelled = ({ label, help }, control) =>
  h("label", { class: "setup-option" }, h("span", {}, h("b", {}, label), aside(help)), control);

/**
 * @param {Context<SetUpForm>} context
 * @param {GameTitle & { names?: string[], own?: Files }} game with the `names` to suggest, the form is the
 *   dashboard's and asks for them. `own` are files that it begins with, under the `title`.
 * @param {(fields: { query: string, files: Record<string, string>, names?: string[] }) => unknown} start
 * @param {HTMLElement[]} more controls of the caller's, above the button
 */
export async function openSetup(context, { game, title, names, own }, start, ...more) {
  const { send, t } = context;
  const choices = await send("choices", { game });
  if (!choices) return;
  const { sitters, usual } = choices;
  const perSeat = choices.options.find((option) => option.kind === "per_seat");
  const rows = div("sg-stack");
  /** @type {{ sitter: HTMLSelectElement, number: HTMLInputElement, name: HTMLInputElement }[]} */
  let seated = [];

  /** @type {typeof seated} Also the seats that have gone, for when they come back. */
  const known = [];
  let hasOwnNumbers = false;
  let total = Number(perSeat?.default);

  /**
   * Even shares, until somebody has typed a number. Then a new seat has its neighbour's, if so many are left.
   * @type {(index: number, players: number) => number}
   */
  function numberFor(index, players) {
    if (!hasOwnNumbers) return Math.floor(total / players);
    const before = known.slice(0, index).map(({ number }) => Number(number.value));
    const left = before.reduce((rest, each) => rest - each, total);
    return Math.max(1, Math.min(before[index - 1], Math.floor(left / (players - index))));
  }

  /** @param {NamedSeat[]} seats */
  function seat(seats) {
    for (const each of counts) set(each, { "aria-pressed": `${each.textContent === `${seats.length}`}` });
    for (const [index, { name }] of seats.entries()) {
      const isNew = !known[index];
      const oninput = () => (hasOwnNumbers = true);
      known[index] ??= {
        sitter: select({}, sitters, index ? usual : "human"),
        number: h("input", { class: "sg-field", type: "number", min: 1, required: true, oninput }),
        name: h("input", {
          class: "sg-field setup-name",
          value: names?.[index],
          placeholder: t("Name (optional)"),
          maxlength: choices?.longestName,
          autocomplete: "off",
        }),
      };
      set(known[index].sitter, { "aria-label": name });
      set(known[index].name, { "aria-label": t("{seat}: name", { seat: name }) });
      if (isNew || !hasOwnNumbers) known[index].number.value = `${numberFor(index, seats.length)}`;
    }
    seated = known.slice(0, seats.length);
    const row = (/** @type {NamedSeat} */ { seat, name }, /** @type {number} */ index) =>
      h(
        "div",
        { class: "setup-seat", "data-seat": seat },
        h("b", {}, name),
        seated[index].sitter,
        perSeat && h("label", {}, seated[index].number, aside(perSeat.label)),
      );
    const lines = seats.flatMap((each, index) => [row(each, index), seated[index].name]);
    fill(rows, ...lines, perSeat && smallPrint(perSeat.help));
    showNames();
  }

  /** Only people have names, and a table on several devices goes by its seats. */
  function showNames() {
    const isHere = names && seated.every(({ sitter }) => sitter.value !== "remote");
    for (const { sitter, name } of seated) name.hidden = !isHere || sitter.value !== "human";
  }
  rows.addEventListener("change", showNames);

  const counts = choices.seats.map((seats) =>
    button(`${seats.length}`, () => chooseCount(seats), { class: "sg-round" }),
  );
  seat(choices.seats.find((seats) => seats.length === 2) ?? choices.seats[0]);

  const others = choices.options.filter((option) => option !== perSeat);
  const controls = others.map((option) =>
    option.kind === "flag"
      ? h("input", { type: "checkbox", checked: Boolean(option.default) })
      : select({ "aria-label": option.label }, option.choices, option.default),
  );

  /** @type {Set<EventTarget | null>} A suggestion never overrules what somebody has chosen. */
  const touched = new Set();
  for (const control of controls) control.addEventListener("change", ({ target }) => touched.add(target));

  /** @param {NamedSeat[]} seats */
  function chooseCount(seats) {
    seat(seats);
    for (const [index, { suggestedFrom }] of others.entries()) {
      const flag = controls[index];
      if (suggestedFrom && "checked" in flag && !touched.has(flag))
        flag.checked = seats.length >= suggestedFrom;
    }
  }

  // A small board has fewer cards. Typed numbers stay, if there are enough.
  for (const [index, { totals }] of others.entries()) {
    controls[index].addEventListener("change", () => {
      if (!(controls[index].value in totals)) return;
      total = totals[controls[index].value];
      hasOwnNumbers &&= seated.reduce((sum, { number }) => sum + Number(number.value), 0) <= total;
      if (!hasOwnNumbers) for (const { number } of seated) number.value = `${numberFor(0, seated.length)}`;
    });
  }

  /** @type {Map<Element, Promise<Files | undefined>>} What each choice of the user's own stands for. */
  const uploads = new Map();
  /** @type {Map<string, HTMLOptionElement>} The latest for each option. */
  const fileChoices = new Map();

  /** @type {(name: string, label: string, files: Files) => void} */
  function chooseFile(name, label, files) {
    const choice = fileChoices.get(name) ?? h("option", { value: "*" });
    fileChoices.set(name, choice);
    uploads.set(choice, Promise.resolve(files));
    controls[others.findIndex((option) => option.name === name)].append(fill(choice, label));
    choice.selected = true;
  }

  /**
   * An editor's files become the choices of their options. Its own option takes those that are no option.
   * @type {(option: SetUpOption, label: string, files: Files) => Files}
   */
  function share(option, label, files) {
    const rest = { ...files };
    for (const { name } of others.filter((other) => other !== option && other.name in files)) {
      chooseFile(name, label, { [name]: files[name] });
      delete rest[name];
    }
    return rest;
  }

  /** @type {(option: SetUpOption, control: HTMLElement) => Promise<void>} What was made in its editor. */
  async function offerDocuments(option, control) {
    for (const { id, kind, name, isCopy, summary } of await entries()) {
      if (kind !== option.editor) continue;
      const called = name || summary.title || option.label;
      const label = isCopy ? t("{name} (copy)", { name: called }) : called;
      const choice = h("option", { value: `*${id}` }, label);
      const fetchFiles = async () => {
        const document = await find(id);
        const files = document && (await send("files_of", { saved: savedOf(document) }));
        if (!files && choice.selected) Object.assign(control, { value: option.default });
        return files && choice.selected ? share(option, label, files) : undefined;
      };
      control.append(choice);
      control.addEventListener("change", () => choice.selected && uploads.set(choice, fetchFiles()));
    }
  }

  /**
   * A file of the user's becomes one more choice.
   * @param {SetUpOption} option
   * @param {HTMLElement} control
   */
  function withFile(option, control) {
    const passedOver = h("p", { class: "setup-passed-over", role: "status" });
    /** @type {(data: string, name: string) => Promise<void>} */
    async function take(data, name) {
      const notes = await send("check_file", { game, option: option.name, data });
      if (!notes) return;
      passedOver.textContent = notes.length ? `${name}: ${notes.join(" ")}` : "";
      chooseFile(option.name, name, { [option.name]: data });
    }
    const label = [icon("open"), t("{option} from a file", { option: option.label })];
    const ways = div("sg-row", set(fileButton(context, label, take), { "data-file": option.name }));
    if (option.editor && own) chooseFile(option.name, title, share(option, title, own));
    else if (option.editor) offerDocuments(option, control);
    if (option.editor && names && !own) {
      const link = linkTo(/** @type {Context<SetUpForm & Shell>} */ (context), `?page=${option.editor}`);
      const attributes = { class: "sg-button", "data-action": "draw", ...link };
      ways.prepend(h("a", attributes, icon("pencil"), t("Draw your own")));
    }
    return div("setup-with-file", labelled(option, control), ways, passedOver);
  }

  async function submit() {
    const query = new URLSearchParams({ game, seats: seated.map(({ sitter }) => sitter.value).join() });
    if (perSeat) query.set(perSeat.name, seated.map(({ number }) => number.value).join());
    /** @type {Files} */
    const files = {};
    for (const [index, control] of controls.entries()) {
      const upload = "selectedOptions" in control && uploads.get(control.selectedOptions[0]);
      if (!upload)
        query.set(others[index].name, "checked" in control ? `${Number(control.checked)}` : control.value);
      else if (await upload) Object.assign(files, await upload);
      else return;
    }
    const given = names && { names: seated.map(({ name }) => (name.hidden ? "" : name.value)) };
    start({ query: `${query}`, files, ...given });
  }

  const players = t("Players");
  const dialog = openDialog(
    context,
    title,
    form(
      { class: "setup", id: "sg-setup" },
      submit,
      h("div", { class: "sg-row", role: "group", "aria-label": players }, h("b", {}, players), ...counts),
      rows,
      ...others.map((option, index) => (option.takesFile ? withFile : labelled)(option, controls[index])),
      ...more,
    ),
  );
  // Below the part that scrolls, so that it is always in sight and covers no option.
  dialog.append(
    h("button", { class: "sg-button sg-primary setup-start", form: "sg-setup" }, t("Start the game")),
  );
}
