"""Links to the dashboard that are meant for someone else. static/link/box.js shows them."""

import os
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlsplit

from swissgames import InputError
from swissgames.errors import excerpt
from swissgames.words import _

SITE_VARIABLE = "SWISSGAMES_SITE"  # the address of a static site, to which links then lead
DASHBOARD_NOTEBOOK = "notebooks/app.ipynb"
BINDER_PAGE = f"voila/render/{DASHBOARD_NOTEBOOK}"
MAX_LAUNCH_LINK = 8_000  # nginx, which stands before a BinderHub, refuses a longer line by default


def for_others(query: str) -> str | None:
    """The link that opens the dashboard at `query`, which begins with "?". None if it would be too long.

    A link to a site has the query after its "#", which no host sees. On Binder a link launches a session of
    the reader's own. Elsewhere only the page knows its address, so the link is the query alone.
    Raises `InputError` if the environment names a site by something that is no address.
    """
    if site := os.environ.get(SITE_VARIABLE):
        try:
            return f"{site_address(site)}#{query}"
        except ValueError:
            raise InputError(
                _(
                    "{name} must be the site’s plain address, beginning with https://. It is “{text}”.",
                    name=SITE_VARIABLE,
                    text=excerpt(site),
                )
            ) from None
    if not (launcher := binder_launcher()):
        return query
    # BinderHub decodes `urlpath` once, puts it after the new session's address, and adds that one's token.
    link = f"{launcher}?urlpath={quote(BINDER_PAGE + query, safe='/:,')}"
    return link if len(link) <= MAX_LAUNCH_LINK else None


def site_address(text: str) -> str:
    """The address of a site's folder, ending in a slash. Raises ValueError if `text` is no such address."""
    address = urlsplit(text.strip())
    if address.scheme not in ("http", "https") or not address.hostname or " " in address.geturl():
        raise ValueError(f"a site's address begins with https:// and a host, unlike {text!r}")
    if address.query or address.fragment or address.username:
        raise ValueError("give the site's address without a user's name, a ? or a #")
    return f"{address.scheme}://{address.netloc}{address.path.removesuffix('/index.html').rstrip('/')}/"


def binder_launcher() -> str | None:
    """The address that launched this Binder session, if it is one and its repository has the dashboard."""
    host, request, folder = map(os.environ.get, ("BINDER_LAUNCH_HOST", "BINDER_REQUEST", "REPO_DIR"))
    if not (host and request) or (folder and not Path(folder, DASHBOARD_NOTEBOOK).is_file()):
        return None
    return f"{host.rstrip('/')}/{request.lstrip('/')}"


def dashboard_query(query: str) -> str:
    """The dashboard's own part of a link's query: in a launch link, that is inside `urlpath`."""
    for name, value in parse_qsl(query):
        if name.removeprefix("amp;") == "urlpath":
            return value.partition("?")[2]
    return query
