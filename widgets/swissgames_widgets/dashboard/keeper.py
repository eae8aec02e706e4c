"""Tells the browser's library of each change to the open document."""

import json
from typing import Literal, NotRequired, TypedDict

from swissgames import InputError
from swissgames_widgets.core import packing
from swissgames_widgets.core.documents import Document, Kind, State, Summary


class Content(TypedDict):
    kind: Kind
    address: str
    packed: str | None  # None if it is too large to be opened again
    summary: Summary
    isMade: bool  # else it is only what its link gives, and the list leaves it out
    # Kept on a second line of `packed`. None stands for the one that this writer sent last.
    background: NotRequired[str | None]


class OpenDocument(TypedDict):
    id: str
    kind: Kind
    writer: str
    base: str


class SaveEvent(TypedDict):
    """A message and never a scene, since the content has every secret."""

    kind: Literal["save"]
    document: OpenDocument
    number: int
    place: str
    content: Content | None  # None if only the place has changed


class Keeper:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._snapshot: State | None = document.snapshot() if document.base else None
        self._place = document.place() if document.base else ""
        self._background = document.root.background
        self._is_background_sent = False

    @property
    def name(self) -> OpenDocument:
        document = self.document
        return {
            "id": document.id,
            "kind": document.root.kind,
            "writer": document.revision.writer,
            "base": document.base,
        }

    def is_latest(self, id: str, revision: str) -> bool:
        """Whether nobody else has written to this document since it was opened here."""
        document = self.document
        return id == document.id and (
            revision == document.base or revision.partition(".")[0] == document.revision.writer
        )

    def change(self, lang: str) -> SaveEvent | None:
        """What is new since it was last asked."""
        document, root = self.document, self.document.root
        try:
            snapshot = document.snapshot()
        except InputError:  # a record past its limits
            snapshot = {}
        place = document.place()
        content: Content | None = None
        is_new_background = root.background != self._background
        if snapshot != self._snapshot or is_new_background:
            document.revision = document.revision._replace(number=document.revision.number + 1)
            content = {
                "kind": root.kind,
                "address": root.address,
                "packed": packing.pack_text(json.dumps(snapshot, separators=(",", ":")))
                if snapshot
                else None,
                "summary": root.summary(lang),
                "isMade": root.is_made or self._snapshot is not None,
            }
            if root.background:
                is_known = self._is_background_sent and not is_new_background
                content = {**content, "background": None if is_known else root.background}
            self._background, self._is_background_sent = root.background, True
        elif place == self._place:
            return None
        self._snapshot, self._place = snapshot, place
        number = document.revision.number
        return {"kind": "save", "document": self.name, "number": number, "place": place, "content": content}
