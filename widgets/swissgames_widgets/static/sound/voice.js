// Reading aloud. It reads what the page shows and nothing else, and only with a voice on the device itself:
// any other would send the words to a server.

/** @import { Context } from "../types.js" */

const PARTS = [
  ".play-goal",
  ".play-curtain h2",
  ".sg-stage:not(.lesson) .sg-status > :last-child",
  ".play-advice",
  ".lesson-say",
  ".lesson-task > :first-child",
  ".lesson-choices button",
  ".lesson-note",
  "[data-spoken]",
  ".sg-notice span",
];
const SETTLING_MS = 300; // words that pass sooner, such as a quick bot's "is thinking", are not read
const PACE = 0.9;

/**
 * The device's own voice for a language, if it has one.
 * @param {string} lang
 */
export function localVoice(lang) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang,
  );
  const isOurs = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang === navigator.language;
  return voices.find((voice) => voice.default) ?? voices.find(isOurs) ?? voices[0];
}

/** @param {Context} context */
export function createVoice({ root, signal }) {
  let isOn = false;
  let timer = 0;
  /** @type {string[]} What has been read, of all that the page shows. */
  let read = [];
  let hasBeenHeard = false;

  function shownWords() {
    if (root.querySelector("[data-private]")) return [];
    const parts = PARTS.flatMap((part) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(part)]));
    return parts.flatMap((part) => (part.offsetWidth > 1 && part.textContent?.trim()) || []);
  }

  function hush() {
    clearTimeout(timer);
    timer = 0;
    window.speechSynthesis?.cancel();
  }

  /** What is new on the page, in place of whatever is still being read. */
  function readNews() {
    timer = 0;
    const [before, voice] = [read, localVoice(root.lang)];
    read = shownWords();
    const news = read.filter((words) => !before.includes(words));
    if (!voice || !news.length || document.hidden) return;
    hush();
    for (const words of news) {
      const utterance = new SpeechSynthesisUtterance(words);
      Object.assign(utterance, { voice, lang: voice.lang, rate: PACE, onstart: () => (hasBeenHeard = true) });
      speechSynthesis.speak(utterance);
    }
  }

  function readSoon() {
    if (isOn && !timer) timer = setTimeout(readNews, SETTLING_MS);
  }

  function readAll() {
    read = [];
    if (isOn) readNews();
  }

  /** @param {MouseEvent} event */
  function click({ target }) {
    const isAsked = target instanceof Element && target.closest(".sg-status, .lesson-task, [data-next]");
    // A browser says nothing before the first gesture.
    if (isOn && (isAsked || !hasBeenHeard)) {
      hasBeenHeard = true;
      readAll();
    }
  }

  root.addEventListener("click", click, { signal });
  document.addEventListener("visibilitychange", () => isOn && document.hidden && hush(), { signal });
  addEventListener("pagehide", () => isOn && hush(), { signal });
  signal.addEventListener("abort", () => turn(false));

  /** @param {boolean} wanted */
  function turn(wanted) {
    if (isOn && !wanted) hush();
    if (!isOn && wanted) read = [];
    isOn = wanted;
    readSoon();
  }

  return { turn, readSoon };
}
