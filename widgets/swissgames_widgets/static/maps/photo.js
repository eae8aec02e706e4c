// A photograph on its way to a background. Only its pixels are used, so no note of the camera's comes along.

import { h, hasFocus, set } from "../common/dom.js";
import { perspective } from "./geometry.js";

/** @import { Context, Point } from "../types.js" */

const MAX_BYTES = 40_000_000;
const MAX_MEGAPIXELS = 120;
const LONGEST = 3000; // pixels that are worked with; an iPad has no larger canvas than 4096 by 4096
const QUALITIES = [0.85, 0.7, 0.55, 0.4];
// The first bytes of JPEG, PNG, GIF, WebP, and of HEIC and AVIF. An SVG could refer to other things.
const RASTER = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp)/s;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function whiteCanvas(width, height) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side)));
  const canvas = h("canvas", { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, across, down);
  return pen;
}

/** @type {(picture: HTMLImageElement | HTMLCanvasElement, scale: number) => HTMLCanvasElement} */
function scaled(picture, scale) {
  const pen = whiteCanvas(picture.width * scale, picture.height * scale);
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/**
 * Upright, as its camera was held. A refusal is shown, and gives nothing.
 * @type {(context: Context, file: File) => Promise<HTMLCanvasElement | void>}
 */
export async function readPhoto({ notify, t }, file) {
  if (file.size > MAX_BYTES) {
    return notify(t("The file is too large: the limit is {limit} MB.", { limit: MAX_BYTES / 1e6 }));
  }
  const url = URL.createObjectURL(file);
  try {
    const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
    if (!RASTER.test(head)) throw new TypeError("no photograph");
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    if (image.width * image.height > MAX_MEGAPIXELS * 1e6) {
      return notify(
        t("The picture is too large: the limit is {limit} megapixels.", { limit: MAX_MEGAPIXELS }),
      );
    }
    return scaled(image, Math.min(1, LONGEST / Math.max(image.width, image.height)));
  } catch {
    return notify(t("This is no picture that can be used here. Save it as JPEG or PNG."));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * A file that is dropped on the editor, which the browser would open in its place, or that is pasted.
 * @type {(element: HTMLElement, take: (file: File) => unknown, signal: AbortSignal) => void}
 */
export function receivePhotos(element, take, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function claim(event, data) {
    if (!data?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // a notebook would make an attachment of it
    if (event.type !== "dragover" && data.files.length) take(data.files[0]);
  }
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const isOurs = hasFocus(element) || element.closest("[data-whole-page]");
    // Words that are copied from a spreadsheet come with a picture of themselves.
    if (isOurs && !document.activeElement?.matches("input:not([type=file])"))
      claim(event, event.clipboardData);
  }
  const hear = (/** @type {DragEvent} */ event) => claim(event, event.dataTransfer);
  set(element, { ondragover: hear, ondrop: hear });
  addEventListener("paste", paste, { capture: true, signal });
}

/** @type {(photo: HTMLCanvasElement) => HTMLCanvasElement} A quarter turn to the right. */
export function turned(photo) {
  const pen = whiteCanvas(photo.height, photo.width);
  pen.setTransform(0, 1, -1, 0, photo.height, 0);
  pen.drawImage(photo, 0, 0);
  return pen.canvas;
}

/**
 * What lies between the corners, as a rectangle of this size.
 * @type {(photo: HTMLCanvasElement, corners: Point[], width: number, height: number) => HTMLCanvasElement}
 */
export function squared(photo, corners, width, height) {
  const pen = whiteCanvas(width, height);
  const target = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const reader = /** @type {CanvasRenderingContext2D} */ (photo.getContext("2d"));
  const { data, width: across, height: down } = reader.getImageData(0, 0, photo.width, photo.height);
  const [sourceOf, { data: pixels, width: columns, height: rows }] = [perspective(corners), target];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 4) {
      const source = sourceOf((column + 0.5) / columns, (row + 0.5) / rows);
      const x = Math.max(0, Math.min(across - 1, source[0] - 0.5));
      const y = Math.max(0, Math.min(down - 1, source[1] - 0.5));
      const first = (Math.floor(y) * across + Math.floor(x)) * 4;
      const [right, below] = [x % 1, y % 1];
      const [next, nextRow] = [right ? 4 : 0, below ? across * 4 : 0];
      for (let from = first; from < first + 3; from++) {
        const upper = data[from] * (1 - right) + data[from + next] * right;
        const lower = data[from + nextRow] * (1 - right) + data[from + nextRow + next] * right;
        pixels[at + from - first] = upper * (1 - below) + lower * below;
      }
    }
  }
  pen.putImageData(target, 0, 0);
  return pen.canvas;
}

/** @type {(picture: HTMLCanvasElement, mostBytes: number) => string} As JPEG in base 64, coarser or smaller if need be. */
export function encoded(picture, mostBytes) {
  for (const quality of QUALITIES) {
    const [, jpeg] = picture.toDataURL("image/jpeg", quality).split(",");
    if (jpeg.length * 0.75 <= mostBytes) return jpeg;
  }
  return encoded(scaled(picture, 0.75), mostBytes);
}
