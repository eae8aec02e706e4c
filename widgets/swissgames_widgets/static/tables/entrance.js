// The way in: a class's code, a nickname, waiting for the teacher, or a link that leads nowhere.

import { h } from "../common/dom.js";
import { form } from "../common/forms.js";
import { button } from "../common/icons.js";
import { drawingUrl, pupilsKey } from "./frame.js";

/** @import { Attributes, Child } from "../common/dom.js" */
/** @import { Context, Mounted } from "../types.js" */
/** @import { CodeScreen, EntranceScene, JoinScreen } from "../generated/tables.js" */

// With the same ticket, asking twice lets a pupil in once.
const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string | undefined} key */
const enter = (key) => key && location.replace(`#${key}`);

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {string} action
 * @param {(text: string) => unknown} submit
 */
function oneField(label, attributes, action, submit) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go" };
  const input = h("input", { class: "sg-field", required: true, ...plain, ...attributes });
  requestAnimationFrame(() => input.focus({ preventScroll: true }));
  const go = h("button", { class: "sg-button sg-primary" }, action);
  return form({}, () => submit(input.value), h("label", {}, h("b", {}, label), input), go);
}

/** @type {Record<EntranceScene["step"], (context: Context<CodeScreen & JoinScreen>, scene: EntranceScene) => Child[]>} */
const STEPS = {
  code: ({ send, t }) => [
    h("h1", {}, t("Join your class")),
    h("p", {}, t("Type the code that your teacher is showing.")),
    oneField(
      t("Code"),
      { name: "code", maxlength: 20, autocapitalize: "characters" },
      t("Next"),
      async (code) => enter(await send("code", { code })),
    ),
  ],

  join({ send, t }, { longest }) {
    const again = h("div");
    const known = `${pupilsKey.read()}`;
    send("recall", { key: known }).then((name) => {
      if (name) again.append(button(t("Carry on as {name}", { name }), () => enter(known), {}, "play"));
    });
    /** @param {string} nickname */
    async function join(nickname) {
      enter(await send("join", { nickname, ticket }));
    }
    return [
      h("h1", {}, t("What shall we call you?")),
      again,
      oneField(t("Nickname"), { name: "nickname", maxlength: longest }, t("Join the class"), join),
      h("p", {}, t("Your class will see it. It need not be your real name.")),
    ];
  },

  waiting: ({ t }, { nickname = "" }) => [
    h("h1", {}, t("Hello, {name}!", { name: nickname })),
    h("p", { role: "status" }, t("You are in. Keep this page open: your teacher will start in a moment.")),
  ],

  loading: ({ t }) => [h("h1", { role: "status" }, t("One moment…"))],

  notice: ({ t }, { text }) => [
    h("h1", { class: "tab-notice" }, text),
    h("a", { class: "sg-button", href: "./" }, t("Type a class’s code")),
  ],
};

/**
 * @param {Context<CodeScreen & JoinScreen>} context
 * @param {EntranceScene} scene
 * @returns {Mounted<EntranceScene>}
 */
export function mount(context, scene) {
  const element = h(
    "div",
    { class: "tab-card", "data-step": scene.step },
    h("img", { src: drawingUrl(context, scene.drawing), alt: "" }),
    ...STEPS[scene.step](context, scene),
  );
  return { element, update() {} };
}
