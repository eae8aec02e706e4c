// Starts Pyodide from what has been downloaded.

/** @import { Python, Runtime } from "./types.js" */

const BLOCK = 512;

/**
 * The files of a tar archive.
 * @param {Uint8Array<ArrayBuffer>} archive
 */
function untar(archive) {
  const decoder = new TextDecoder();
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  for (let at = 0; archive[at]; ) {
    /** @type {(from: number, length: number) => string} */
    const field = (from, length) =>
      decoder.decode(archive.subarray(at + from, at + from + length)).split("\0")[0];
    const size = Number.parseInt(field(124, 12), 8);
    const name = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    files[name] = archive.subarray(at + BLOCK, at + BLOCK + size);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

/**
 * The front end's modules, by their path in static/.
 * @param {Runtime} downloaded
 */
export function frontEnd({ core }) {
  const decoder = new TextDecoder();
  const modules = Object.entries(untar(core)).filter(([path]) => /\/static\/.+\/.+\.js$/.test(path));
  return Object.fromEntries(
    modules.map(([path, bytes]) => [path.split("/static/")[1], decoder.decode(bytes)]),
  );
}

/** @param {Runtime} downloaded */
export async function startPython({ wasm, runtime, core }) {
  const files = untar(runtime);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }))),
    ),
  );
  // Pyodide wants to fetch and compile its files itself, and would only log a failure. It gets ours.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? files["python_stdlib.zip"] : "");
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
  });
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  const indexURL = new URL(".", location.href).href;
  /** @type {Python} */
  const python = await Promise.race([
    failed,
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule }),
  ]);
  const folder = python.runPython("import sys; sys.path[-1]");

  /** @param {Uint8Array<ArrayBuffer>} archive */
  function unpack(archive) {
    let made = "";
    for (const [name, content] of Object.entries(untar(archive))) {
      const path = `${folder}/${name}`;
      const parent = path.slice(0, path.lastIndexOf("/"));
      if (parent !== made) python.FS.mkdirTree(parent);
      made = parent;
      python.FS.writeFile(path, content, { canOwn: true });
    }
  }

  unpack(core);
  python.runPython(`
    import os, sitecustomize
    with open(path := "${folder}/modules.marshal", "rb") as file:
        sitecustomize.add_modules("${folder}", file.read())
    os.remove(path)
    for name in sitecustomize.PUT_OFF:
        sys.modules.pop(name, None)
    sys.path_importer_cache.clear()`);
  return { entries: python.pyimport("swissgames_widgets.site.worker.start"), unpack };
}
