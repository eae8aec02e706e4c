"""What is in view without scrolling, and how large its text is."""

from tests.support.browser import traffic
from tests.support.browser.pages import go

UPRIGHT = ({"width": 390, "height": 720}, {"width": 768, "height": 1024})
_AROUND = [".play-goal", ".sg-status", *(f"[data-action={tool}]" for tool in ("hint", "undo", "rules"))]
GAME_PARTS = {
    "labyrinth": [*_AROUND, ".sg-table", ".lab-card", ".lab-spare-tools"],
    "garibaldi": [*_AROUND, ".sg-table", ".gar-card", ".gar-actions", ".gar-prompt"],
}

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
  const isSpace = element.matches(".gar-world[data-small]:not([data-far]) > button");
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


def misfits_upright(page, selectors):
    """On the tablet, and then on the phone, where the page is left."""
    found = []
    for viewport in reversed(UPRIGHT):
        page.set_viewport_size(viewport)
        found += [f"at {viewport['width']} px, {each}" for each in misfits(page, selectors)]
    return found


def lesson_parts(page):
    """What the open step needs."""
    game, kind = page.locator(".lesson").evaluate("({ dataset }) => [dataset.game, dataset.kind]")
    hand = ".lab-hand" if game == "labyrinth" else ".gar-hand"
    if page.locator(".lesson-clues li").count():  # they take the place of the cards
        hand = ".lesson-clues"
    help = "[data-action=follow]" if kind == "game" else "[data-action=hint]"
    own = {"choice": [".lesson-choices button"], "place": [], "places": ["[data-action=check]"]}
    needed = own.get(kind, [hand])
    return [
        ".lesson-card",
        ".sg-table",
        ".lesson-buttons > *",
        "[data-action=rules]",
        "[data-action=undo]",
        help,
        *needed,
    ]


def open_address(page, query):
    """Another page of a dashboard that `traffic` listens to, once its board is drawn."""
    traffic.come_to_rest(page)
    visit = "traffic.model.get('_scene').page.visit"
    before = page.evaluate(visit)
    go(page, query)
    page.wait_for_function(f"{visit} !== {before}", polling=20)
    traffic.come_to_rest(page)
    page.wait_for_selector("[data-game]")
