"""What the monkey does to a page. Each gesture returns its description, or nothing if it found no target."""

# By the share of the clicks that they get. A dialog takes all of them.
TARGETS = {
    "[data-legal], [data-move], [data-patrol], [data-action=uncover], [data-action=stay]": 9,
    "[data-action]:not(select)": 5,
    "button, a[href], summary, [data-square], [data-space], [type=checkbox]": 3,
}
IN_DIALOG = {
    "[data-consent]:not(:checked), [data-action=agreed], [data-action=explore], [data-action=edit]": 12
}
# These lead out of the dashboard, or to the computer's own dialogs.
AVOIDED = """a[href*='//'], a[target], [href*='page=class'], [href*='page=tables'], [href*='page=paper'],
  [data-action=print], [data-action=notes-window],
  label:has([type=file]), :disabled, [aria-disabled=true], [inert] *"""
KEPT_FIELDS = "[data-kept]:not([name=places])"
KEYS = ["Enter", "Enter", "Space", "ArrowLeft", "ArrowRight", "PageDown", "Control+z", "Tab", "Escape", "7"]

AIM = """([groups, inDialog, avoided, first, second]) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const within = dialog ?? document.querySelector(".dash");
  const isOpen = (it) => !it.matches(avoided) && it.checkVisibility();
  const found = Object.entries(dialog ? { ...groups, ...inDialog } : groups).flatMap(([selector, share]) => {
    const all = [...within.querySelectorAll(selector)].filter(isOpen);
    return all.length ? Array(share).fill(all) : [];
  });
  const all = found[Math.floor(first * found.length)];
  const target = all?.[Math.floor(second * all.length)];
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const at = [x + width / 2, y + height / 2];
  const hit = document.elementFromPoint(...at);
  if (!hit || hit.closest("a[href], label")?.matches(avoided)) return null;
  window.aimedAt = target;
  const label = target.ariaLabel || target.name || target.textContent.trim().slice(0, 30);
  return { at, name: `${target.localName} “${label}” ${JSON.stringify(target.dataset)}` };
}"""
CHOOSE = """(share) => {
  aimedAt.selectedIndex = Math.floor(share * aimedAt.length);
  for (const kind of ["input", "change"]) aimedAt.dispatchEvent(new Event(kind, { bubbles: true }));
  return aimedAt.value;
}"""
NOTE_DELETIONS = """addEventListener("click", ({ target }) => {
  const row = target.closest?.("[data-action=delete]")?.closest("[data-document]");
  if (row) traffic.note({ kind: "remove", id: row.dataset.document });
}, true)"""


def _aim(page, rng, groups, in_dialog=None):
    return page.evaluate(AIM, [groups, in_dialog or {}, AVOIDED, rng.random(), rng.random()])


def click(page, rng):
    if target := _aim(page, rng, TARGETS, IN_DIALOG):
        page.mouse.click(*target["at"])
        return f"click {target['name']}"
    return None


def double_click(page, rng):
    """With a pause in which Python may answer, so the second click can land on something new."""
    if target := _aim(page, rng, TARGETS):
        pause = rng.choice([0, 60, 200])
        page.mouse.click(*target["at"])
        page.wait_for_timeout(pause)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        return f"double click, {pause} ms apart, {target['name']}"
    return None


def hold_key(page, rng):
    target = _aim(page, rng, TARGETS)
    if target:
        page.evaluate("aimedAt.focus()")
    *modifiers, key = (name := rng.choice(KEYS)).split("+")
    for each in (*modifiers, key, key, key, key):
        page.keyboard.down(each)
        page.wait_for_timeout(30)
    for each in (key, *modifiers):
        page.keyboard.up(each)
    return f"hold {name} on {target['name'] if target else 'the page'}"


def choose(page, rng):
    if target := _aim(page, rng, {"select": 1}):
        return f"choose {page.evaluate(CHOOSE, rng.random())} in {target['name']}"
    return None


def type_text(page, rng):
    """Also returns the text, if it has gone into a field of a document."""
    target = _aim(page, rng, {KEPT_FIELDS: 5, "input.sg-field, textarea": 1})
    if not target:
        return None, ""
    text = f"é{rng.randrange(10**4)}<b>"
    page.evaluate("aimedAt.focus()")
    page.keyboard.type(text)
    is_kept = page.evaluate(
        "([kept, text]) => aimedAt.matches(kept) && aimedAt.value.includes(text)", [KEPT_FIELDS, text]
    )
    return f"type {text} into {target['name']}", text if is_kept else ""
