"""What is in view without scrolling, and how large its text is."""

# Of the parts that are shown at all, those that reach past an edge of the page's first screen.
OUT_OF_VIEW = """(selectors) => selectors.flatMap((selector) => {
  const boxes = [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const shown = boxes.filter((box) => box.width > 1);
  if (!shown.length) return [`${selector} is missing`];
  const past = (box) => Math.max(box.bottom + scrollY - innerHeight, box.right - innerWidth, -box.left);
  return shown.filter((box) => past(box) > 0.5).map((box) => `${selector} is ${past(box)} px out`);
})"""

# Text in a drawing counts as it is scaled. A map's numbers are written by the styles.
SMALL_TEXT = """(least) => [...document.querySelectorAll(".sg *")].flatMap((element) => {
  const isSpace = element.matches(".gar-world[data-small] > button");
  const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const text = isSpace ? element.dataset.space : texts.map((node) => node.data).join("").trim();
  if (!text || element.closest(".sg-unseen") || element.getBoundingClientRect().width <= 1) return [];
  const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
  const size = parseFloat(getComputedStyle(element, isSpace ? "::after" : null).fontSize) * Math.hypot(a, b);
  return size < least - 0.01 ? [`“${text}” is ${size.toFixed(1)} px`] : [];
})"""

TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def misfits(page, selectors):
    """One line for each of these parts that is out of view, and for each text under 12 px."""
    for _ in range(2):  # the board follows the window, and the map follows the board
        page.evaluate(TWO_FRAMES)
    return page.evaluate(OUT_OF_VIEW, list(selectors)) + page.evaluate(SMALL_TEXT, 12)
