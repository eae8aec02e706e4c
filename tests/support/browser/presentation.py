"""A plan's presentation, as a clicker uses it."""

# The page tells a doubled press by its time, so the test's presses come a second apart on that clock.
UNHURRIED = """let now = 0;
addEventListener("keydown", (event) => {
  if (!window.isHurried) Object.defineProperty(event, "timeStamp", { value: (now += 1000) });
}, true);"""
AT_REST = ".show[data-moment]:not(:has([aria-busy=true], .slide-game:not([data-waiting])))"


def moment(page):
    return page.locator(AT_REST).get_attribute("data-moment")


def press(page, key, on=None):
    before = moment(page)
    (on or page).keyboard.press(key)
    page.wait_for_selector(f"{AT_REST}:not([data-moment='{before}'])")
    return moment(page)


def walk_there_and_back(page, slides):
    """From the opening, with both kinds of clicker. Returns the moments on the way there."""
    there = [moment(page)]
    while page.get_attribute(".show", "data-slide") != str(slides - 1):
        there.append(press(page, ("PageDown", "ArrowRight")[len(there) % 2]))
    back = [there[-1]]
    while back[-1] != there[0]:
        back.append(press(page, ("PageUp", "ArrowLeft")[len(back) % 2]))
    assert set(back) <= set(there)
    assert list(map(int, back)) == sorted(map(int, back), reverse=True)
    return there
