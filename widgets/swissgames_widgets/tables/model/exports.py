"""A class's records and results as files. They are made from plain data, so that another process can."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from swissgames.files.spreadsheet import BYTE_ORDER_MARK, export_rows
from swissgames.words import Message, _
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.tables.model.game_story import GameStory, day

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.classroom import Classroom
    from swissgames_widgets.tables.model.task import Task

Cells = dict[str, object]  # of one row, by column

COLUMNS = {
    "nickname": _("Nickname"),
    "activity": _("Activity"),
    "result": _("Result"),
    "date": _("Date"),
    "table": _("Table"),
    "seat": _("Seat"),
    "moves": _("Moves"),
    "solved": _("Steps solved"),
    "steps": _("Steps"),
    "mistakes": _("Mistakes"),
    "hints": _("Steps with a hint"),
}
RESULTS = {"won": _("won"), "lost": _("lost"), "unfinished": _("unfinished"), "handed over": _("handed over")}


class Activity(NamedTuple):
    """All that a class has done."""

    games: list[GameStory]
    lessons: dict[str, list[Cells]]  # by the pupil's id
    nicknames: dict[str, str]  # by the pupil's id

    @classmethod
    def of(cls, classroom: "Classroom") -> "Activity":
        pupils, tasks = classroom.pupils, classroom.tasks.values()
        return cls(
            list(map(GameStory.of, classroom.games())),
            {pupil_id: [_lesson_cells(task, pupil_id) for task in tasks] for pupil_id in pupils},
            {pupil_id: pupil.nickname for pupil_id, pupil in pupils.items()},
        )


class ResultsFile(NamedTuple):
    """The parts of a CSV file."""

    heading: str
    rows: dict[str, str]  # by the pupil's id, in the order of the nicknames


def _lesson_cells(task: "Task", pupil_id: str) -> Cells:
    """Before version 3 the file had no dates for lessons, and did not say who was there."""
    row, progress = task.row, task.progress[pupil_id]
    cells: Cells = {"activity": row.title, "date": day(progress.last_time or row.sent)}
    if not progress.is_present:
        return cells | {"result": _("absent") if row.sent else _("no answer")}
    return cells | {
        "result": _("solved") if len(progress.solved) == row.steps else _("unfinished"),
        "solved": len(progress.solved),
        "steps": row.steps,
        "mistakes": sum(step.mistakes for step in progress.steps),
        "hints": sum(step.has_hint for step in progress.steps),
    }


def records_text(games: Iterable[GameStory]) -> str:
    return "\n".join(str(game.record()) for game in games)


def results_text(activity: Activity, lang: str) -> str:
    heading, rows = results(activity, lang)
    return heading + "".join(rows.values())


def results(activity: Activity, lang: str) -> ResultsFile:
    """A row for each pupil in each game and each task, and an empty one for a pupil who had neither."""
    games: dict[str, list[Cells]] = defaultdict(list)
    for game in activity.games:
        shown = presenter(game.game)
        for part in game.parts():
            games[part.pupil_id].append(
                {
                    "activity": shown.title,
                    "result": RESULTS[part.result],
                    "date": day(part.time),
                    "table": game.number,
                    "seat": shown.seat_name(part.seat),
                    "moves": part.moves,
                }
            )

    def lines(rows: Iterable[Iterable[object]]) -> str:
        return export_rows(
            ([c.say(lang) if isinstance(c, Message) else c for c in row] for row in rows), lang
        )

    def lines_of(pupil_id: str, nickname: str) -> str:
        own = ({**row, "nickname": nickname} for row in games[pupil_id] + activity.lessons[pupil_id] or [{}])
        return lines([row.get(name, "") for name in COLUMNS] for row in own)

    pupils = sorted(activity.nicknames.items(), key=lambda pupil: pupil[1].casefold())
    return ResultsFile(
        BYTE_ORDER_MARK + lines([COLUMNS.values()]),
        {key: lines_of(key, nickname) for key, nickname in pupils},
    )
