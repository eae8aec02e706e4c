// JSON as it was meant, after a word processor or a chat has had it. Python's files/json_text.py does the same.

const QUOTE = '["“”„‟«»]';
const OTHER = '[^\\\\"“”„‟«»]*';
// A text ends at the first quotation mark that JSON could go on from. If none does, the rest is left alone.
const FOLLOWS = `\\s*(?:[:}\\]]|,\\s*(?:${QUOTE}(?![,}\\]])|[[{\\d-]|true|false|null))`;
const PIECE = new RegExp(
  `${QUOTE}(?:(${OTHER}(?:(?:\\\\.|${QUOTE})${OTHER})*?)${QUOTE}(?=${FOLLOWS})|[^]*)|\\s`,
  "g",
);
// After a letter of another alphabet, or an emoji, they are part of somebody's name.
const INVISIBLE = /([ -~\s“”„‟«»])[\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufffc]+/g;

/** @type {(piece: string, words?: string) => string} */
function straightened(piece, words) {
  if (words === undefined) return piece.trim();
  return `"${words.replace(/\\(.)/g, (pair, sign) => ("“”„‟«»".includes(sign) ? '\\"' : pair)).trim()}"`;
}

/**
 * The first object in the text, or nothing if it is damaged.
 * @param {string} text
 * @returns {unknown}
 */
export function jsonIn(text) {
  const seen = text.replace(INVISIBLE, "$1");
  const [fenced] = seen.slice(seen.search(`\\{\\s*${QUOTE}`)).split(/\n(?:```|~~~)/, 1);
  const json = fenced.slice(0, fenced.lastIndexOf("}") + 1);
  for (const spelt of [() => json, () => json.replace(PIECE, straightened)]) {
    try {
      return JSON.parse(spelt());
    } catch {}
  }
  return undefined;
}
