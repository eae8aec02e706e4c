"""The static site beside a cold visit to the dashboard under Voilà, on the same computer.

The two take turns, so that a busy machine slows them alike. The exit status is 1 if a target is missed.
Run it as `python -m benchmarks.site`.
"""

import argparse
import contextlib
import tempfile
import threading
import time
from itertools import pairwise, product
from pathlib import Path
from statistics import mean, median

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.dashboard import LABYRINTH, PAINTED, click_ms, wait_for_quiet
from swissgames.registry import game_names
from swissgames_widgets.core.host import WATCHING_PAUSE
from tests.support.browser import chromium
from tests.support.browser.devices import LAPTOP, STILL
from tests.support.browser.servers import Server, serve_command
from tests.support.browser.site import WebHost, built_site, wait_until_kept

FIRST_PAGE_RATIO, FIRST_MOVE_RATIO, CLICK_RATIO, FIRST_MOVE_MB, EXPERT_MS = 0.25, 1.25, 2, 7, 1000
SLOW_MEGABITS, SLOW_TIMES = 10, 4
PLAY_NOW = '[data-choice="labyrinth"] button'
# A visitor who clicks "Play now" as soon as it has been drawn.
VISITOR = f"""{PAINTED}
window.firstPage = painted(() => document.querySelector({PLAY_NOW!r}));
window.firstMove = painted(() => document.querySelector({LABYRINTH.ready!r}));
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
Promise.all([firstPage, parsed]).then(() => document.querySelector({PLAY_NOW!r})?.click());"""
# Notes when each new ply comes from Python.
PLIES = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...given) { window.python = this; post.apply(this, given); };
window.plies = [];
addEventListener("DOMContentLoaded", () => python.addEventListener("message", ({ data }) => {
  const stage = typeof data === "string" && JSON.parse(data).scene?.page?.stage;
  if (stage && stage.ply !== plies.at(-1)?.[0]) plies.push([stage.ply, performance.now()]);
}));"""


@contextlib.contextmanager
def visitor(browser, script=VISITOR, **options):
    """A page with nothing cached."""
    with browser.new_context(**LAPTOP, locale="en", **options) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.add_init_script(script)
        yield page
        page.goto("about:blank")


def arrive(page, address):
    """The milliseconds until the first page shows, and until the first move can be made."""
    page.goto(address, wait_until="commit")
    page.wait_for_selector(LABYRINTH.ready)
    return page.evaluate("Promise.all([firstPage, firstMove])")


def renderers():
    """The processes of our own Chromium that run pages and their workers."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


@contextlib.contextmanager
def slowed(times):
    """Pauses the pages' processes for most of every 20 ms. DevTools' own throttling leaves workers alone."""
    is_over = threading.Event()

    def pause_again_and_again():
        while not is_over.is_set():
            processes = renderers()  # a navigation may start another
            for act, share in 10 * ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with contextlib.suppress(psutil.Error):
                        act(process)
                time.sleep(0.02 * share / times)

    thread = threading.Thread(target=pause_again_and_again)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def memory_mb():
    return max(process.memory_info().rss for process in renderers()) / 1e6


def answers_ms(browser, address, game, level, moves):
    """Watches a bot play itself. The first answer also starts the second worker and NumPy."""
    with visitor(browser, PLIES, **STILL) as page:
        page.goto(f"{address}?game={game}&seed=7&seats={level},{level}")
        page.wait_for_function(f"plies.length > {moves} || document.querySelector('[data-over]')")
        times = [at for _ply, at in page.evaluate("plies")]
        answers = [later - earlier - 1000 * WATCHING_PAUSE for earlier, later in pairwise(times)]
        return answers, memory_mb()


def row(what, figure, unit, most=None, baseline=None):
    """Print a figure, and return whether it, or its ratio to Voilà's, is within `most`."""
    judged = figure / baseline if baseline else figure
    is_met = most is None or judged <= most
    beside = f"Voilà {baseline:6.0f}  {judged:5.2f}×" if baseline else ""
    target = "" if most is None else f"{'within' if is_met else 'MISSES'} {most}{'×' if baseline else ''}"
    print(f"{what:46}{figure:9.{2 if figure < 100 else 0}f} {unit:3} {beside:21} {target}", flush=True)
    return is_met


def measure(browser, host, server, options):
    times = {host: [], server: []}
    for _ in range(options.loads):
        for each, found in times.items():
            wait_for_quiet([server])
            with visitor(browser) as page:
                found.append(arrive(page, each.url))
    ours, voilas = ([median(column) for column in zip(*found, strict=True)] for found in times.values())
    yield row("first page", ours[0], "ms", FIRST_PAGE_RATIO, voilas[0])
    yield row("first move possible", ours[1], "ms", FIRST_MOVE_RATIO, voilas[1])

    with visitor(browser) as page:
        host.sent.clear()
        arrive(page, host.url)
        yield row("sent before that move", sum(size for _, size in host.sent) / 1e6, "MB", FIRST_MOVE_MB)
        yield row("the page's memory then", memory_mb(), "MB")
        wait_until_kept(page)
        yield row("sent in all, for use offline", sum(size for _, size in host.sent) / 1e6, "MB")
        page.goto("about:blank")
        host.sent.clear()
        yield row("second visit: first move possible", arrive(page, host.url)[1], "ms")
        sent = sum(size for path, size in host.sent if not path.endswith("/sw.js"))
        yield row("second visit: sent, but for the update check", sent, "B", 0)

    with visitor(browser, PAINTED) as on_site, visitor(browser, PAINTED) as on_voila:
        for page, each in ((on_site, host), (on_voila, server)):
            page.goto(each.url + LABYRINTH.query)
            page.wait_for_selector(LABYRINTH.ready)
        wait_for_quiet([server])
        clicks = [[click_ms(page, LABYRINTH) for page in (on_site, on_voila)] for _ in range(options.clicks)]
    click, voilas_click = map(median, zip(*clicks, strict=True))
    yield row("click to repaint", click, "ms", CLICK_RATIO, voilas_click)

    for game, (level, most) in product(game_names(), (("expert", EXPERT_MS), ("master", None))):
        answers, memory = answers_ms(browser, host.url, game, level, options.moves)
        yield row(f"{level} in {game}: mean of {len(answers)} answers", mean(answers), "ms", most)
        yield row("  the first, with its worker's start", answers[0], "ms")
        yield row("  the slowest of the others", max(answers[1:]), "ms")
        yield row("  the page's memory", memory, "MB")

    host.megabits = SLOW_MEGABITS
    with visitor(browser) as page:
        page.goto(host.url + "sw.js")  # so that the page's process exists
        with slowed(SLOW_TIMES):
            slow = arrive(page, host.url)
    for what, milliseconds in zip(("first page", "first move possible"), slow, strict=True):
        yield row(f"{SLOW_MEGABITS} Mbit/s, CPU ÷ {SLOW_TIMES}: {what}", milliseconds, "ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=3, help="first visits to each (default: 3)")
    parser.add_argument("--clicks", type=int, default=7, help="clicks on each (default: 7)")
    parser.add_argument("--moves", type=int, default=12, help="moves of a bot in each game (default: 12)")
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = stack.enter_context(WebHost(built_site(folder / "site")))
        server = stack.enter_context(Server(serve_command(), folder))
        browser = stack.enter_context(chromium.launch(stack.enter_context(sync_playwright())))
        verdicts = list(measure(browser, host, server, options))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    raise SystemExit(main())
