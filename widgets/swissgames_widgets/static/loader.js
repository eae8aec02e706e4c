// anywidget loads one module. This one finds the others in the model's assets and links them, so they need no
// build step and no server. They import names by relative paths, never in a circle: see tests/lint.py.

/** @import { Json, Model } from "./types.js" */

/** @type {Record<string, (use: (path: string) => Json) => Json>} Each runs a module, and returns its exports. */
const bodies = {};
/** @type {Record<string, Json>} */
const exported = {};
const linked = new Set();
/** @type {Promise<unknown>} */
let compiled;

/** @param {string} path */
function use(path) {
  exported[path] ??= bodies[path](use);
  return exported[path];
}

/**
 * Adds the module's source as a function to `found`, with all that it imports and that is not linked yet.
 * @param {string} path such as "common/app.js"
 * @param {Model} model
 * @param {Map<string, string>} found
 */
function link(path, model, found) {
  if (linked.has(path) || found.has(path)) return found;
  const pack = `pack:${path.slice(0, path.lastIndexOf("/"))}`;
  /** @type {string} */
  const source = (model.get("_assets")[pack] ?? model.get("_base_assets")[pack]).modules[path];
  const names = [...source.matchAll(/^export (?:async )?\w+ (\w+)/gm)].map(([, name]) => name);
  const body = source.replace(/^import (\{[^}]*\}) from "(.+)";$/gm, (_, wanted, relative) => {
    const imported = new URL(relative, `file:///${path}`).pathname.slice(1);
    link(imported, model, found);
    return `const ${wanted.replace(/\bas\b/g, ":")} = $use("${imported}");`;
  });
  return found.set(path, `"${path}"($use) {\n${body.replace(/^export /gm, "")}\nreturn { ${names} };\n}`);
}

/**
 * One script for all that is new, since a browser takes milliseconds to fetch each, even from a blob.
 * @type {(path: string, model: Model) => Promise<Json>}
 */
export async function load(path, model) {
  const found = link(path, model, new Map());
  if (found.size) {
    for (const each of found.keys()) linked.add(each);
    const script = `export default {\n${[...found.values()].join(",\n")}\n};\n//# sourceURL=${path}`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const added = import(url).then((module) => Object.assign(bodies, module.default));
    compiled = Promise.allSettled([compiled, added]);
    await added;
  }
  await compiled;
  return use(path);
}

export default {
  /** @param {{ model: Model, el: HTMLElement }} view */
  async render({ model, el }) {
    const { start } = await load("common/app.js", model);
    return start(model, el, (/** @type {string} */ path) => load(path, model));
  },
};
