"""A seeded monkey uses the dashboard in one or two tabs, and is checked after every step."""

import contextlib
import itertools
import time
from collections import Counter
from random import Random
from urllib.parse import parse_qs

from playwright.sync_api import Error

from swissgames import labyrinth
from swissgames.words import LANGUAGES, _
from swissgames_widgets.explorer.links import link
from tests.support.browser import traffic
from tests.support.browser.library import documents
from tests.support.browser.pages import go
from tests.support.monkey import gestures, losses
from tests.support.monkey.leaks import Onlookers
from tests.support.monkey.sight import Sight

PLACES = [
    "?game=garibaldi&seats=human,human&map=teaching&seed={seed}",
    "?page=explore&game=labyrinth&seed={seed}",
    "?game=labyrinth&seats=human,human&seed={seed}",
    link("exercise", labyrinth.new_game(seed=7)),
    "?game=labyrinth&seats=human,easy&cards_each=1&seed={seed}",
    "?page=editor&game=labyrinth",
    "?page=learn&lesson=labyrinth/game",
    "?page=games",
    "?game=garibaldi&seats=easy,human&map=teaching&seed={seed}",
    "?page=explore&game=garibaldi&map=teaching&seed={seed}",
    "?game=garibaldi&seats=human,easy,human&seed={seed}",
    "?page=learn&lesson=garibaldi/moving",
    "?game=labyrinth&seats=human,easy,human&seed={seed}",
    "?page=editor&game=garibaldi",
    "?page=learn&lesson=labyrinth/building",
    "?page=games",
]
# How often each is taken.
GESTURES = {"click": 50, "double_click": 12, "hold_key": 8, "type_text": 8, "choose": 4}
QUICK_STEPS = GESTURES | {"back": 5, "forward": 5, "other_tab": 8}
ALL_STEPS = QUICK_STEPS | {"reload": 1.5, "second_tab": 1.5}
HASTE = 0.3  # the share of interruptions that follow a gesture without waiting for its answer
STEPS_SHOWN = 25
PATIENCE = 10  # seconds for the library and the board to catch up with Python
FAULT = _("Something went wrong in swissgames ({cause}).", cause="*")
FAULTS = [FAULT.say(lang).partition("*")[0] for lang in LANGUAGES]


class Monkey:
    """`problems` is the list that gets the page errors of `page`'s context."""

    def __init__(self, page, url, seed, problems):
        self.failures, self.counts = [], Counter()
        self._tabs, self._url, self._rng, self._problems = [page], url, Random(seed), problems
        self._steps, self._library, self._onlookers = [], {}, Onlookers()
        self._typed = self._asked = ""  # in this step: a text for a document, and the document of an address
        self._places = itertools.cycle(PLACES)
        traffic.listen(page.context)
        page.context.add_init_script(gestures.NOTE_DELETIONS)

    @property
    def _page(self):
        return self._tabs[0]

    def visit_next_place(self, steps, choices, also=()):
        """Take so many steps there, with those named in `also` in the middle. Stops at a failure."""
        names = self._rng.choices(list(choices), list(choices.values()), k=steps)
        names[steps // 2 : steps // 2] = also
        if not all(map(self._take, ["arrive", *names])):
            self._begin_anew()

    def _take(self, name):
        self._typed = self._asked = ""
        try:
            if name in ("back", "forward", "reload") and self._rng.random() < HASTE:
                self._do(self._rng.choice(["click", "type_text"]), "without waiting, ")
            self._do(name)
            found = self._check()
        except Error as error:
            found = [f"stuck: {error.message.splitlines()[0]} at {self._page.url[:200]}"]
        if found:
            first = max(0, len(self._steps) - STEPS_SHOWN)
            steps = [f"  {number}. {step}" for number, step in enumerate(self._steps[first:], first + 1)]
            self.failures.append("\n".join([*found, *steps]))
            print(self.failures[-1], flush=True)
        return not found

    def _do(self, name, how=""):
        own = getattr(self, f"_{name}", None)
        if said := own() if own else getattr(gestures, name)(self._page, self._rng):
            self._steps.append(how + said)
            self.counts[name] += 1

    def _check(self):
        """The library and the board may be a moment behind Python, so a loss must last to count."""
        deeds, found = [], []
        deadline = time.monotonic() + PATIENCE
        while True:
            traffic.come_to_rest(self._page)
            sight = Sight.of(self._page)
            deeds += sight.deeds
            self._onlookers.hear(self._page, sight)
            library = {each["id"]: each for each in documents(self._page)}
            found += [f"fault: {text}" for text in sight.errors if any(map(text.__contains__, FAULTS))]
            found += self._onlookers.leaks(self._page, sight)
            behind = [
                *losses.unsaved(sight, library, self._typed),
                *losses.gone_back(sight),
                *losses.misled(self._asked, sight, library),
                *losses.lost(self._library, library, deeds),
            ]
            if not behind or time.monotonic() > deadline:
                break
            self._page.wait_for_timeout(100)
        self.counts[sight.screen] += 1
        self._library = library
        found += self._problems
        self._problems.clear()
        return list(dict.fromkeys([*found, *behind]))

    def _begin_anew(self):
        """In a fresh tab, so that one failure is reported once."""
        old, self._tabs = self._tabs, [self._page.context.new_page()]
        self._library = {}
        for page in old:
            _close(page)

    def _arrive(self):
        query = next(self._places).replace("{seed}", str(self._rng.randrange(1000)))
        if self._page.url == "about:blank":
            self._page.goto(self._url + query)
        else:
            go(self._page, query)
        return f"open {query[:80]}"

    def _type_text(self):
        said, self._typed = gestures.type_text(self._page, self._rng)
        return said

    def _expect_document_of(self, address):
        query = address.partition("?")[2]  # on the static site, it may follow a "#"
        self._asked = parse_qs(query).get("doc", [""])[0]
        return query[-80:]

    def _travel(self, by):
        address = self._page.evaluate(
            """async (by) => {
              const entry = navigation.entries()[navigation.currentEntry.index + by];
              if (!entry?.sameDocument) return null;
              const { url } = entry;
              const arrived = new Promise((done) => addEventListener("popstate", done, { once: true }));
              history.go(by);
              await Promise.race([arrived, new Promise((done) => setTimeout(done, 2000))]);
              return navigation.currentEntry.key === entry.key ? url : location.href;
            }""",
            by,
        )
        return address and f"{'Back' if by < 0 else 'Forward'} to ?{self._expect_document_of(address)}"

    def _back(self):
        return self._travel(-1)

    def _forward(self):
        if said := self._travel(1):
            return said
        return self._travel(-1) and f"Back, and at once {self._travel(1)}"

    def _reload(self):
        self._page.reload()
        address = self._page.evaluate("performance.getEntriesByType('navigation')[0].name")
        return f"reload ?{self._expect_document_of(address)}"

    def _second_tab(self):
        """The first one stays as it is, and the tab before it is closed."""
        address = self._page.url
        for page in self._tabs[1:]:
            _close(page)
        self._tabs = [self._page.context.new_page(), self._page]
        self._page.goto(address)
        return f"second tab ?{self._expect_document_of(address)}"

    def _other_tab(self):
        """A window beside the first gets no focus before it is clicked, so it may not have caught up."""
        if len(self._tabs) < 2:
            return None
        self._tabs.reverse()
        self._page.evaluate("() => { traffic.saved &&= { ...traffic.saved, isOld: true }; }")
        if self._rng.random() < 0.5:
            return "other tab, unnoticed"
        self._page.evaluate("dispatchEvent(new Event('focus'))")
        return "other tab"


def _close(page):
    with contextlib.suppress(Error):
        page.goto("about:blank")  # leaving ends the page's kernel at once
    page.close()
