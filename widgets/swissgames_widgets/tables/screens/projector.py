"""What a class's projector shows: the way in, one table, or a vote. Never a secret."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.scenes import Stage
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.tables.model.classroom import Classroom
from swissgames_widgets.tables.model.table import Table
from swissgames_widgets.tables.screens.links import Links
from swissgames_widgets.tables.screens.scenes import ClassTable, Invitation, Projection, ProjectorScene
from swissgames_widgets.tables.screens.seating import outcome, sitters, waiting_for


class ProjectorScreen(Screen):
    def __init__(self, classroom: Classroom, links: Links) -> None:
        self.classroom, self.links = classroom, links
        self._stages: WeakKeyDictionary[Table, tuple[object, Stage]] = WeakKeyDictionary()

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self.classroom.let_bots_play()  # after a restart

    def assets(self) -> Mapping[str, object]:
        found: dict[str, object] = {**packs(self.lang, "classroom")}
        for table in self.classroom.tables():
            shown, view = presenter(table.row.game), table.host.position.view(None)
            found |= shown.assets(view, self.lang)
            found |= shown.background_assets(view, table.background) if table.background else {}
        if (task := self.classroom.task) and task.live:
            for step in task.live.lesson.steps:
                found |= presenter(task.live.lesson.game).assets(step.goal.start.view(None), self.lang)
        return found

    def scene(self) -> ProjectorScene:
        return {
            "screen": "classroom/projector.js",
            "projection": self.projection(),
            "invitation": self.invitation(),
        }

    def invitation(self) -> Invitation:
        row = self.classroom.row
        return {
            **self.links.to(row.invitation),
            "code": row.code,
            "typed": self.links.typed(),
            "pupils": len(self.classroom.pupils),
        }

    def projection(self) -> Projection:
        """`on_wall` is `table/3`, `vote/0`, `answer/0` for a vote with its solution, or anything else."""
        classroom = self.classroom
        kind, _slash, text = classroom.row.on_wall.partition("/")
        number = int(text) if text.isascii() and text.isdecimal() else -1
        table = next((each for each in classroom.tables() if each.row.number == number), None)
        if kind == "table" and table:
            return {"kind": "table", **self.board_of(table)}
        task = classroom.task
        if kind in ("vote", "answer") and task and task.live and number in range(task.row.steps):
            from swissgames_widgets.tables.screens.vote import vote  # late, for start-up time

            return vote(task.live, number, kind == "answer", self.lang)
        return {"kind": "invitation", "id": ""}

    def board_of(self, table: Table) -> ClassTable:
        """A spectator's view. It is worked out again only for a table at which somebody has moved."""
        moment = (table.host.node, self.lang, table.postponed.arrivals)
        if table not in self._stages or self._stages[table][0] != moment:
            view = table.host.position.view(None)
            with table.postponed.drawing():
                self._stages[table] = moment, presenter(view.game).stage(view, (), self.lang)
        seats, known, mover = sitters(table, self.lang), self._stages[table][1], table.host.mover
        status = self.say(waiting_for(table, mover)) if mover else outcome(table, known["status"], self.lang)
        stage: Stage = {
            **known,
            "sitters": {each["seat"]: each["sitter"] for each in seats},
            "status": status,
        }
        return {"id": table.row.id, "number": table.row.number, "stage": stage, "seats": seats}
