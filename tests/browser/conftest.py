"""Fixtures for a real Chromium and real servers. Without a browser the tests fail; they never skip."""

import contextlib
import uuid

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.browser import chromium
from tests.support.browser.devices import LAPTOP
from tests.support.browser.notebooks import Notebook, start_lab, write_notebook
from tests.support.browser.servers import PATIENCE, Server, serve_command
from tests.support.browser.site import GIVEN_SITE, WebHost, wait_for_the_live_page

TIMEOUT_MS = PATIENCE * 1000 / 2
expect.set_options(timeout=TIMEOUT_MS)


def pytest_collection_modifyitems(items):
    """Against a site, a test that has a server or a notebook of its own would show nothing new."""
    if GIVEN_SITE:
        for item in items:
            if "dashboard_url" not in item.fixturenames and not item.path.name.startswith("check_site"):
                item.add_marker(pytest.mark.skip(reason="it does not use the site"))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def page_problems():
    """Page errors and requests to other hosts. A test that expects one checks this list and clears it."""
    problems = []
    yield problems
    assert not problems, "\n".join(problems)


@pytest.fixture
def new_page(browser, page_problems, request):
    """`new_page(**context_options)` opens a page with its own storage, as on another device."""
    contexts = []

    def open_page(**options):
        context = browser.new_context(**{**LAPTOP, "locale": "en", **options})
        context.set_default_timeout(TIMEOUT_MS)
        chromium.watch(context, page_problems)
        contexts.append(context)
        page = context.new_page()
        if "dashboard_url" in request.fixturenames:
            wait_for_the_live_page(page)
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:
            with contextlib.suppress(Error):  # a crashed page cannot leave
                page.goto("about:blank")  # leaving ends the page's kernel at once
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def dashboard_url(tmp_path_factory):
    """The address of a shared `swissgames serve`, or of the given site, ending in a slash."""
    folder = tmp_path_factory.mktemp("dashboard")
    with WebHost(GIVEN_SITE) if GIVEN_SITE else Server(serve_command(), folder) as server:
        yield server.url


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(cells=None, port=0, env=None)` gives the test a `Server` of its own.

    It serves the dashboard, or `cells` as a notebook. To restart one: `start_server(port=old.port)`.
    """
    with contextlib.ExitStack() as servers:

        def start(cells=None, port=0, env=None):
            folder = tmp_path_factory.mktemp("server")
            notebook = cells and write_notebook(folder / "page.ipynb", cells)
            return servers.enter_context(Server(serve_command(notebook, port), folder, env))

        yield start


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    with start_lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def open_notebook(lab_server, new_page):
    """`open_notebook(cells, app="lab" or "notebook", **context_options)` returns a `Notebook`."""
    with contextlib.ExitStack() as notebooks:

        def open_cells(cells, app="lab", on_socket=None, **options):
            path = write_notebook(lab_server.work / f"test-{uuid.uuid4().hex[:8]}.ipynb", cells)
            page = new_page(**options)
            if on_socket:
                page.on("websocket", on_socket)
            notebook = Notebook(page, lab_server, path, app)
            notebooks.callback(notebook.close)
            return notebook

        yield open_cells
