// The map editor: the sheet with its tools, and beside it what is wrong, the deck and the bots' trial.

import { div, h, plainButton, refill, set, smallPrint, write } from "../common/dom.js";
import { button, icon, iconButton } from "../common/icons.js";
import { openSetup } from "../dashboard/setup.js";
import { openCorners } from "./corners.js";
import { createDeck } from "./deck.js";
import { followKeys, ZOOM_STEP } from "./keyboard.js";
import { keyHelp, openFiles, openHelp } from "./menu.js";
import { readPhoto, receivePhotos } from "./photo.js";
import { followPointers } from "./pointers.js";
import { colourOf, createSheet, regionsOf } from "./sheet.js";
import { createSpaceForm, keepUp } from "./space_form.js";
import { BIN, createToolbar, suggestions } from "./toolbar.js";
import { createTools } from "./tools.js";
import { createTrial } from "./trial.js";

/** @import { Shell } from "../generated/dashboard.js" */
/** @import { MapNote, MapScene, MapScreen } from "../generated/maps.js" */
/** @import { Context, Mounted } from "../types.js" */

const PICTURE = { path: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1" };
const QUESTION = { path: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.3M12 18.5v.1" };
const MOST_LISTED = 12; // spaces of one note

/**
 * @param {Context<MapScreen & Shell>} context
 * @param {MapScene} first
 * @returns {Mounted<MapScene>}
 */
export function mount(context, first) {
  const { asset, send, t } = context;
  let scene = first;
  /** @type {number | undefined} */
  let selected;
  /** @type {Promise<number | undefined> | undefined} */
  let awaited;
  let pane = "map";

  const regions = suggestions();
  const sheet = createSheet(context);
  const { camera } = sheet;
  const toolbar = createToolbar(context, regions, () => {
    keys.giveUp();
    draw();
  });
  let unanswered = 0; // edits that can be undone, though the scene does not say so yet
  /** @type {(kind: string, fields?: object) => Promise<unknown>} */
  function edit(kind, fields) {
    unanswered++;
    return /** @type {typeof edit} */ (send)(kind, fields).finally(() => unanswered--);
  }
  const editing = { ...context, send: /** @type {typeof send} */ (edit) };
  const tools = createTools(editing, sheet, { ...toolbar, select, selectOnceMade });
  const said = h("p", { class: "sg-unseen", "aria-live": "polite" });
  const keys = followKeys(sheet, tools, (space) => (space === undefined ? write(said, "") : select(space)));
  followPointers(sheet, tools);
  const described = { "aria-label": t("Map"), "aria-description": keyHelp(context).join(" ") };
  set(sheet.element, { role: "application", tabindex: 0, ...described });

  /** @param {number | undefined} space */
  function select(space) {
    [selected, awaited] = [space, undefined];
    draw();
  }

  /** @param {Promise<number | undefined>} made A slow reply must not overrule what was chosen meanwhile. */
  async function selectOnceMade(made) {
    awaited = made;
    const space = await made;
    if (awaited === made) select(space);
  }

  /** @param {number} space */
  function spaceButton(space) {
    function show() {
      select(space);
      camera.reveal(sheet.pointOf(space) ?? [0, 0]);
      sheet.element.scrollIntoView({ block: "nearest" });
    }
    const attributes = {
      class: "map-chip",
      "data-show": space,
      "aria-label": t("Show space {space}", { space }),
    };
    return plainButton({ ...attributes, onclick: show }, `${space}`);
  }

  /** @param {MapNote} note */
  const noteItem = ({ text, spaces, isFault }) =>
    h(
      "li",
      { class: "sg-callout", "data-fault": isFault },
      `${text} `,
      ...spaces.slice(0, MOST_LISTED).map(spaceButton),
      spaces.length > MOST_LISTED && ` +${spaces.length - MOST_LISTED}`,
    );

  const photo = h("input", { type: "file", class: "sg-unseen", accept: "image/jpeg,image/png,image/webp" });
  photo.addEventListener("change", () => {
    const [file] = photo.files ?? [];
    photo.value = "";
    if (file) takePhoto(file);
  });

  /** @param {File} file */
  async function takePhoto(file) {
    context.notify("");
    const picture = await readPhoto(context, file);
    if (!picture || context.signal.aborted || context.root.querySelector(".map-corners")) return;
    openCorners(context, picture, sheet.drawnPart(), () => sheet.element.focus());
  }
  const addPhoto = h(
    "label",
    { class: "sg-button", "data-file": "photo" },
    photo,
    icon(PICTURE),
    t("Background…"),
  );
  const removePhoto = iconButton(
    BIN,
    t("Remove the background"),
    () => send("remove_background"),
    "no-photo",
  );
  const welcome = div(
    "map-welcome",
    h("p", {}, t("Tap anywhere to place the first space, or trace a photograph of a board or a plan.")),
    button(t("Choose a picture"), () => photo.click(), {}, PICTURE),
  );

  const undo = iconButton("undo", t("Undo"), () => (scene.canUndo || unanswered) && send("undo"), "undo");
  const redo = iconButton("redo", t("Redo"), () => scene.canRedo && send("redo"), "redo");
  const view = div(
    "map-view",
    undo,
    redo,
    iconButton({ path: "M5 12h14" }, t("Zoom out"), () => camera.zoom(1 / ZOOM_STEP), "zoom-out"),
    iconButton({ path: "M5 12h14M12 5v14" }, t("Zoom in"), () => camera.zoom(ZOOM_STEP), "zoom-in"),
    iconButton("corners", t("Show everything"), camera.fit, "fit"),
    iconButton(QUESTION, t("Keys and gestures"), () => openHelp(context), "help"),
  );

  /** @type {HTMLInputElement} */
  const title = h("input", {
    class: "sg-field map-title",
    name: "title",
    "data-kept": "title",
    "aria-label": t("Name of the map"),
    placeholder: t("My map"),
    maxlength: asset("mapChoices").longestTitle,
    autocomplete: "off",
    oninput: () => send("title", { text: title.value }),
  });
  const status = h("p", { class: "map-status", role: "status" }, h("span"), h("span"));
  const [notes, legend] = [h("ul", { class: "sg-stack map-notes" }), h("ul", { class: "sg-row map-legend" })];
  const passedOver = set(smallPrint(), { role: "status", "data-passed-over": true });
  const findings = div("sg-stack map-findings", passedOver, notes);
  const form = createSpaceForm(context, regions.id, select);
  const [deck, trial] = [createDeck(context), createTrial(context, spaceButton)];
  const panes = Object.entries({
    map: {
      label: t("Map"),
      content: div("sg-stack", div("map-picture", addPhoto, removePhoto), form.element, legend),
    },
    deck: { label: t("Deck"), content: deck.element },
    trial: { label: t("Is it fair?"), content: trial.element },
  }).map(([name, { label, content }]) => {
    function open() {
      pane = name;
      draw();
    }
    return { name, content, tab: button(label, open, { "data-tab": name }) };
  });

  async function play() {
    const own = await send("game_files");
    const game = { game: "garibaldi", title: scene.name || t("My map"), names: [], own };
    if (own) openSetup(context, game, (fields) => send("start", fields));
  }
  const playing = button(t("Play"), play, { class: "sg-primary", "data-action": "play" }, "play");
  const files = () => openFiles(context, scene.canPlay, camera.fit);

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    if (/** @type {Element} */ (event.target).closest("input, select") || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      (key === "y" || event.shiftKey ? redo : undo).click();
    } else if (/^[1-9]$/.test(key)) toolbar.choose(Number(key) - 1);
    else if (event.target !== sheet.element || (key !== "delete" && key !== "backspace")) return;
    else if (selected !== undefined && sheet.pointOf(selected) && !event.repeat)
      send("erase", { space: selected });
    event.preventDefault();
  }

  function draw() {
    const isInRegions = toolbar.tool() === "region";
    sheet.mark({ selected, halos: isInRegions ? "regions" : pane === "trial" ? "visits" : undefined });
    for (const { name, content, tab } of panes) {
      content.hidden = name !== pane;
      set(tab, { "aria-pressed": `${name === pane}` });
    }
    form.draw(scene, selected);
    const row = scene.spaces.find(([space]) => space === selected);
    const role = asset("mapChoices").roles.find(([name]) => name === row?.[4])?.[1];
    write(
      said,
      row ? [t("Space {space}", { space: row[0] }), row[1], role, row[5]].filter(Boolean).join(", ") : "",
    );
    const names = regionsOf(scene);
    toolbar.suggest(names);
    refill(legend, [isInRegions, names], () =>
      isInRegions ? names.map((name) => h("li", { style: `--colour:${colourOf(names, name)}` }, name)) : [],
    );
  }

  /** @param {MapScene} next */
  function update(next) {
    scene = next;
    sheet.show(scene);
    const isPlayable = !scene.notes.some(({ isFault }) => isFault);
    const counts = t("Spaces: {spaces}. Links: {links}.", {
      spaces: scene.spaces.length,
      links: scene.links.length,
    });
    write(status.children[0], `${counts} `);
    write(status.children[1], isPlayable ? t("The map can be played.") : t("The map cannot be played yet."));
    set(status, { "data-playable": isPlayable });
    refill(notes, scene.notes, () => scene.notes.map(noteItem));
    // On a phone, its own place is out of sight.
    if (scene.passedOver && scene.passedOver !== passedOver.textContent) context.notify(scene.passedOver);
    write(set(passedOver, { hidden: !scene.passedOver }), scene.passedOver);
    set(findings, { hidden: !scene.notes.length && !scene.passedOver });
    keepUp(title, scene.name);
    welcome.hidden = Boolean(scene.spaces.length || scene.background);
    removePhoto.hidden = !scene.background;
    set(undo, { "aria-disabled": `${!scene.canUndo}` });
    set(redo, { "aria-disabled": `${!scene.canRedo}` });
    set(playing, { hidden: !scene.canPlay, "aria-disabled": `${!isPlayable}` });
    deck.draw(scene.deck);
    trial.draw(scene);
    draw();
  }

  const work = div("sg-stack map-work", ...panes.map(({ content }) => content));
  const element = h(
    "div",
    { class: "map-editor", onkeydown: shortcut },
    h("h1", { class: "sg-unseen" }, t("Map editor")),
    div(
      "map-main",
      toolbar.element,
      div("map-frame", sheet.element, welcome),
      div("map-below", toolbar.help, view),
      said,
    ),
    div(
      "map-side",
      title,
      status,
      set(findings, { tabindex: 0, role: "group", "aria-label": t("What is wrong") }),
      div("map-tabs", ...panes.map(({ tab }) => tab)),
      set(work, { tabindex: 0, role: "group", "aria-label": t("Details") }),
      div("map-fields map-exits", button(t("Files"), files, { "data-action": "files" }, "more"), playing),
    ),
  );
  receivePhotos(element, takePhoto, context.signal);
  return { element, update };
}
