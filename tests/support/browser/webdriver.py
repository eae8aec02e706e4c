"""Firefox and WebKit, driven by Selenium. They and their drivers must be installed: none is fetched."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser.servers import PATIENCE

NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.TimeoutException,  # WebKit has left a script's promise unanswered
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # with no proxy either, no name leads anywhere
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "intl.accept_languages": "en",
}
WATCH = """
window.problems = [];
addEventListener("error", (event) => problems.push(`${event.message} at ${event.filename}:${event.lineno}`));
addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}\\n${event.reason?.stack}`));
"""


def program(*names):
    """The first of these on PATH, or where .ci/browsers puts what Debian lacks."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "drivers", "bin"))])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"{names[0]} is not installed; .ci/browsers installs it"
    return found


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for argument in ("--headless", "--width=1280", "--height=860"):
        options.add_argument(argument)
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Given its driver, Selenium does not start its manager, which would look for one on the web.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Browser(driver)


@contextlib.contextmanager
def webkit():
    """WebKitGTK's MiniBrowser, which calls no host by itself. It needs a display."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = {
                **os.environ,
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "LANGUAGE": "en",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # far quicker without a graphics card
            }
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, service) as driver:
                yield Browser(driver, environment["DISPLAY"])
        finally:
            display.terminate()


class Browser:
    """One window. Elements are named by CSS selectors, and every method waits for its element."""

    def __init__(self, driver, display=None):
        self.driver, self._display = driver, display
        driver.command_executor.client_config.timeout = PATIENCE / 2  # a browser that hangs fails the test
        driver.set_script_timeout(PATIENCE / 8)

    def open(self, url):
        self.driver.get(url)
        self.watch()

    def watch(self):
        """From now on, `problems` lists this page's uncaught errors."""
        self.run(WATCH)

    def problems(self):
        return self.run("return problems")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def evaluate(self, expression):
        """Its value, awaited, as from Playwright's method of this name."""
        return self.run(f"return {expression}")

    def until(self, condition, what):
        """The first true value of `condition()`."""
        wait = WebDriverWait(self.driver, PATIENCE / 2, poll_frequency=0.05, ignored_exceptions=NOT_YET)
        return wait.until(lambda _: condition(), f"gave up waiting for {what}")

    def all(self, selector):
        """What matches now."""
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"a click on {selector}")

    def is_in_sight(self, selector):
        """Whether it has a size, and lies wholly in the window."""
        script = """const box = arguments[0].getBoundingClientRect();
            return box.width > 0 && box.height > 0 && box.left >= 0 && box.top >= 0
              && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1"""
        return self.run(script, self.find(selector))

    def screenshot(self, path):
        """After the next frame. WebKit's driver never answers this request, so its display is asked."""
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        if self._display:
            ImageGrab.grab(xdisplay=self._display).save(path)
        else:
            self.driver.save_screenshot(path)

    @contextlib.contextmanager
    def second_window(self, url):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")
        try:
            self.open(url)
            yield
            assert not self.problems()
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)
