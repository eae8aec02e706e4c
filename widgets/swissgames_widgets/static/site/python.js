// Starts Pyodide from what has been downloaded.

import { untar } from "./tar.js";

/** @import { Arriving, Python } from "./types.js" */

/** @param {Arriving} parts Each is awaited only when it is needed, so that work and downloads overlap. */
export async function startPython({ scripts, wasm, library, core }) {
  const files = untar(await scripts);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }))),
    ),
  );
  // Pyodide wants to fetch and compile its files itself, and would only log a failure. It gets ours.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? await library : "");
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const module = await wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  const indexURL = new URL(".", location.href).href;
  /** @type {Python} */
  const python = await Promise.race([
    failed,
    loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule }),
  ]);
  const boot = python.pyimport("sitecustomize");
  const folder = boot.PACKAGES;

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

  unpack(await core);
  boot.finish();
  return { entries: python.pyimport("swissgames_widgets.site.worker.start"), unpack };
}
