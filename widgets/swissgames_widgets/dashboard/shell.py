"""The frame around every page of the dashboard: the address, the language, saving and opening."""

from collections.abc import Callable, Mapping
from typing import Literal, NotRequired, cast

from swissgames import InputError
from swissgames.errors import excerpt
from swissgames.registry import load
from swissgames.words import LANGUAGES, _
from swissgames_widgets.core import address, new_game
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import Document, DocumentScreen, Saved, Summary
from swissgames_widgets.core.language import read_language
from swissgames_widgets.core.names import give_names
from swissgames_widgets.core.records import REMOTE
from swissgames_widgets.core.scenes import Scene, Stage
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.keeper import Keeper, OpenDocument
from swissgames_widgets.dashboard.lobby import Lobby
from swissgames_widgets.dashboard.pages import PAGES
from swissgames_widgets.play.screen import PlayScreen, opened_record

LatePack = Literal["record", "sound"]  # only the browser knows whether it needs them


class InnerPage(Scene):
    """A page's whole scene, of which the frame reads only this."""

    visit: int | str  # changes with each new page
    step: NotRequired[int]
    stage: NotRequired[Stage]
    guide: NotRequired[str]  # in a child's game


class FrameScene(Scene):
    lang: str
    languages: Mapping[str, str]


class ShellScene(FrameScene):
    address: str
    projecting: bool
    ticket: int  # of the last `go`. Until the page's latest has come back, the address is not ours to set.
    loaded: list[LatePack]
    document: OpenDocument | None
    page: InnerPage | None


class Shell(Screen):
    """The outlet of the page inside it. It shows none until the browser has said where it is."""

    def __init__(self, speak: Callable[[str], None]) -> None:
        self._speak = speak
        self._page: Screen | None = None
        self._keeper: Keeper | None = None  # if the page is a document's
        self._query = ""  # that opened the page
        self._visit = 0  # counts the pages shown, so that the browser knows a new one from a change
        self._ticket = 0
        self._is_projecting = False
        self._loaded: list[LatePack] = []

    @property
    def _address(self) -> str:
        page = self._page
        if self._keeper and isinstance(page, DocumentScreen):
            return f"{f'?page={page.page}' if page.parent else page.address}&doc={self._keeper.document.id}"
        return (page and page.address) or self._query

    def assets(self) -> Mapping[str, object]:
        own = packs(self.lang, "dashboard", *self._loaded)
        return {**own, **(self._page.assets() if self._page else {})}

    def scene(self) -> ShellScene:
        return {
            "screen": "dashboard/shell.js",
            "lang": self.lang,
            "languages": LANGUAGES,
            "address": self._address,
            "ticket": self._ticket,
            "loaded": list(self._loaded),
            "document": self._keeper.name if self._keeper else None,
            "projecting": self._is_projecting,
            "page": cast(InnerPage, {**self._page.scene(), "visit": self._visit}) if self._page else None,
        }

    def handler(self, kind: str) -> Callable[..., object] | None:
        return (self._page and self._page.handler(kind)) or super().handler(kind)

    def has_left(self, visit: object) -> bool:
        return visit != self._visit

    def close(self) -> None:
        if self._page:
            self._page.close()

    def changed(self) -> None:
        # The browser has a change before it shows it, so a reload never loses what has been seen.
        if self._keeper and (event := self._keeper.change(self.lang)):
            self.emit(**event)
        self.outlet.changed()

    def emit(self, kind: str, **fields: object) -> None:
        self.outlet.emit(kind, **fields)

    def replace(self, screen: Screen) -> None:
        self._show(screen)

    def _show(self, page: Screen, query: str = "", restored: Keeper | None = None) -> None:
        self.close()
        if not isinstance(page, DocumentScreen):
            self._keeper = None
        elif not (self._keeper and self._keeper.document.root is page.root):
            self._keeper = restored or Keeper(Document(page.root))
        self._page, self._query = page, query
        self._visit += 1
        page.project(self._is_projecting)
        page.open(self)
        self.changed()

    def on_go(self, query: str, saved: Saved | None = None, ticket: int | None = None) -> None:
        """Open an address, with the browser's document for it. A bad one leads to the first page."""
        self._ticket = self._ticket if ticket is None else ticket
        try:
            parameters = address.read_query(query)
            if lang := parameters.pop("lang", ""):
                self._speak(read_language(lang))
            if "projector" in parameters:
                self._is_projecting = address.read_flag("projector", parameters.pop("projector"))
            named = parameters.pop("doc", "")
            for name in ("lang", "projector", "doc"):  # else a reload would undo a later choice
                query = address.without(query, name)
            if saved:
                self._reopen(saved, parameters.get("page", "").lower())
                return
            page = _page_for(parameters)
            if isinstance(page, DocumentScreen) and page.takes_link:
                page.address = query
            self._show(page, "" if isinstance(page, Lobby) else query)
        except InputError:
            self._show(Lobby())
            raise
        if named and parameters.keys() <= {"page"}:
            raise InputError(
                _(
                    "This address names something that this browser does not have. "
                    "It may have been deleted, or made in another browser."
                )
            )

    def _reopen(self, saved: Saved, page: str) -> None:
        """The open document is used as it is: its last change may still be on its way to the browser."""
        keeper = self._keeper
        if not (keeper and keeper.is_latest(saved["id"], saved["revision"])):
            keeper = Keeper(Document.restore(saved))
        self.close()
        self._show(keeper.document.root.screen_at(page), restored=keeper)

    def on_copied(self, writer: str, copy: str) -> None:
        """Another tab has changed the document, so the library keeps this one's work under a new id."""
        if self._keeper and self._keeper.name["writer"] == writer:
            self._keeper.document.id = copy
            self.outlet.changed()

    def on_start(
        self, query: str, files: dict[str, str] | None = None, names: list[str] | None = None
    ) -> None:
        """A new game from the first page. Its choices stay out of the address, the seed above all."""
        page = _page_for(address.read_query(query), files)
        if names and isinstance(page, PlayScreen):
            give_names(page.host.record, names)
        self.replace(page)

    def on_describe(self, saved: Saved) -> Summary:
        """For what an earlier release kept, which has no summary or only a part of one."""
        return Document.restore(saved).root.summary(self.lang)

    def on_open_record(self, data: str) -> None:
        self.replace(opened_record(data))

    def on_projector(self, on: bool) -> None:
        self._is_projecting = on
        if self._page:
            self._page.project(on)
        self.changed()

    def on_load(self, pack: LatePack) -> None:
        if pack not in self._loaded:
            self._loaded.append(pack)
            self.outlet.changed()

    def on_ping(self) -> None:
        """The reply alone tells the page that its kernel lives."""

    def on_language(self, lang: str) -> None:
        self._speak(read_language(lang))


def _page_for(query: Query, files: dict[str, str] | None = None) -> Screen:
    name = query.get("page", "").lower()
    if name in PAGES:
        page: Screen = load(PAGES[name].opener)(query)
        return page
    if name not in ("", "play", "review"):
        raise InputError(_("There is no page “{page}”.", page=excerpt(name)))
    if query.keys() & set(new_game.PARAMETERS):
        start, sitters = new_game.deal(query, files)
        if REMOTE in sitters.values():
            from swissgames_widgets.dashboard.redirect import Redirect  # late, for start-up time

            return Redirect(query, files)
        return PlayScreen(new_game.host_for(start, sitters), background=new_game.background_in(files))
    address.refuse_misspelt(query, (*new_game.PARAMETERS, "page", "lang", "projector"))
    return Lobby()
