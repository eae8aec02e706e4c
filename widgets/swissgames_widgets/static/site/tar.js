// Reads the site's archives.

const BLOCK = 512;

/**
 * The files of a tar archive.
 * @param {Uint8Array<ArrayBuffer>} archive
 */
export function untar(archive) {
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
