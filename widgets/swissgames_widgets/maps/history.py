"""Undo and redo."""

from typing import NamedTuple, TypedDict

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.maps.draft import MapDraft, MapRows

MOST_STEPS = 200
MOST_SAVED_ROWS = 200  # of the steps that outlive a reload; a document is sent whole after each change


class SavedSteps(TypedDict):
    """The latest last."""

    undo: list[MapRows]
    redo: list[MapRows]


class Step(NamedTuple):
    change: MapDraft
    background: str | None = None  # on the other side of the step, if it changed that


class History:
    def __init__(self, draft: MapDraft, background: str = "", saved: SavedSteps | None = None) -> None:
        self.draft, self.background = draft, background
        self.undoable = [Step(MapDraft.of_rows(rows)) for rows in (saved["undo"] if saved else ())]
        self.redoable = [Step(MapDraft.of_rows(rows)) for rows in (saved["redo"] if saved else ())]
        self._field = ""

    def do(self, draft: MapDraft, background: str | None = None, field: str = "") -> None:
        """All that is typed into one `field` is one step. On InputError, nothing has changed."""
        change = draft.check(since=self.draft) ^ self.draft
        background = self.background if background is None else background
        if not change and background == self.background:
            return
        if field and field == self._field:
            change ^= self.undoable.pop().change
        step = Step(change, None if background == self.background else self.background)
        if change or step.background is not None:
            self.undoable = [*self.undoable[1 - MOST_STEPS :], step]
        else:  # what was typed is taken back
            field = ""
        self.draft, self.background, self.redoable, self._field = draft, background, [], field

    def undo(self) -> None:
        self._take(self.undoable, self.redoable)

    def redo(self) -> None:
        self._take(self.redoable, self.undoable)

    def _take(self, source: list[Step], target: list[Step]) -> None:
        if not source:
            raise InputError(_("There is nothing to undo or redo."))
        change, background = source[-1]
        self.draft, self._field = (self.draft ^ change).check(since=self.draft), ""
        source.pop()
        target.append(Step(change, None if background is None else self.background))
        self.background = self.background if background is None else background

    def saved(self) -> SavedSteps:
        return {"undo": _latest(self.undoable), "redo": _latest(self.redoable)}


def _latest(steps: list[Step]) -> list[MapRows]:
    """The very last one is kept whatever its size. An earlier background is not."""
    kept, size = list[MapRows](), 0
    for change, _background in reversed(steps):
        size += len(change)
        if kept and size > MOST_SAVED_ROWS:
            break
        kept += [change.rows] if change else []
    return kept[::-1]
