"""The teacher's page. It may be projected, so it shows the boards as a spectator sees them."""

from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial

from swissgames import InputError
from swissgames.registry import bot_names
from swissgames.words import _
from swissgames_widgets.core import address
from swissgames_widgets.core.records import HUMAN, REMOTE, uploaded
from swissgames_widgets.core.scenes import Download
from swissgames_widgets.core.screen import Outlet
from swissgames_widgets.dashboard.setup import SetUpChoices
from swissgames_widgets.tables.model import exports
from swissgames_widgets.tables.model.classroom import MASTERY, PROJECTOR
from swissgames_widgets.tables.model.deal import Deal, deal_for
from swissgames_widgets.tables.model.game_story import GameStory
from swissgames_widgets.tables.screens import home, lesson_list
from swissgames_widgets.tables.screens.projector import ProjectorScreen
from swissgames_widgets.tables.screens.results_copy import Copier
from swissgames_widgets.tables.screens.scenes import (
    GameLessons,
    ListedClass,
    ListedPupil,
    QrLink,
    Seating,
    SentLesson,
    TaskProgress,
    TaskStep,
    TeacherScene,
    drawings,
)
from swissgames_widgets.tables.screens.seating import seating
from swissgames_widgets.tables.screens.setup import ServerSetUpForm

LESSONS_TO_RESUME = 3


class TeacherScreen(ServerSetUpForm, ProjectorScreen):
    _copier: Copier | None = None

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        if self.links.binder_session:
            self._copier = Copier(self.classroom, self.links.binder_session, self)

    def close(self) -> None:
        if self._copier:
            self._copier.close()
        super().close()

    def assets(self) -> Mapping[str, object]:
        return {**super().assets(), **home.covers(), **drawings("back-signposts")}

    def scene(self) -> TeacherScene:
        classroom, row = self.classroom, self.classroom.row
        return {
            **super().scene(),
            "screen": "classroom/teacher.js",
            "id": row.id,
            "games": home.games(self.lang),
            "reach": self.links.reach(),
            "projectorLink": self.links.to(row.wall_key)["href"],
            "masteryKey": MASTERY + row.id,
            "hasProjectorWindow": bool(classroom.teacher_pages.connected_as(PROJECTOR)),
            "projected": row.on_wall,
            "switches": {
                "open": bool(row.is_open),
                "paused": bool(row.is_paused),
                "hints": bool(row.has_hints),
            },
            "copy": self._copier.copy() if self._copier else None,
            "pupils": self._pupils(),
            "tables": [self.board_of(table) for table in classroom.tables()],
            "task": self._progress(),
            "created": row.created,
            "rewritten": classroom.directory.store.rewritten_at,
        }

    def _pupils(self) -> list[ListedPupil]:
        classroom, task, seated = self.classroom, self.classroom.task, self.classroom.seated()
        rows: list[ListedPupil] = []
        for pupil in sorted(classroom.pupils.values(), key=lambda each: each.nickname.casefold()):
            state, words = task.progress[pupil.id].standing() if task else ("", None)
            rows.append(
                {
                    "id": pupil.id,
                    "nickname": pupil.nickname,
                    "isAway": not classroom.online.connected_as(pupil.id),
                    "table": seated[pupil.id][0].row.number if pupil.id in seated else None,
                    "state": state,
                    "standing": self.say(words),
                }
            )
        return rows

    def _progress(self) -> TaskProgress | None:
        task, pupils = self.classroom.task, self.classroom.pupils
        if task is None:
            return None
        if task.live is None:
            return {"title": task.row.title, "steps": []}
        solved = Counter(step for pupil_id in pupils for step in task.progress[pupil_id].solved)
        lesson = task.live.lesson
        steps: list[TaskStep] = [
            {"task": self.say(step.task), "solved": solved[number]}
            for number, step in enumerate(lesson.steps)
        ]
        return {"title": self.say(lesson.title), "steps": steps}

    def on_choices(self, game: str) -> SetUpChoices:
        choices = super().on_choices(game)
        bots = [each for each in choices["sitters"] if each[0] not in (HUMAN, REMOTE)]
        return {**choices, "sitters": [(HUMAN, self.say(_("A pupil"))), *bots], "usual": HUMAN}

    def on_start(
        self,
        query: str,
        files: dict[str, str] = {},  # noqa: B006 (only read)
        who: str = "all",
    ) -> bool | Future[bool]:
        """Deal `all` the pupils anew, or those `connected`, or only those `waiting` for a table."""
        classroom = self.classroom
        pupils, seated = list(classroom.pupils.values()), classroom.seated()
        if who != "all":
            pupils = [pupil for pupil in pupils if classroom.online.connected_as(pupil.id)]
        if who == "waiting":
            pupils = [pupil for pupil in pupils if pupil.id not in seated]

        def seat(deal: Deal) -> bool:
            classroom.seat(deal, pupils, is_for_latecomers=who == "waiting")
            return True

        return self._after_dealing(
            files, partial(deal_for, len(pupils), address.read_query(query), files), seat
        )

    def on_switch(self, name: str, to: bool) -> None:
        fields = {"open": "is_open", "paused": "is_paused", "hints": "has_hints"}
        if name not in fields:
            raise InputError(_("There is no such setting."))
        self.classroom.set(**{fields[name]: to})

    def on_project(self, show: str) -> None:
        self.classroom.set(on_wall=show[:20] if show.isascii() else "")

    def on_seating(self, number: int) -> Seating:
        return seating(self.classroom.table(number), self.links, self.lang)

    def on_hand_over(self, number: int, seat: str, sitter: str) -> None:
        """`sitter` is a bot, or the id of a pupil who has no table."""
        classroom, table = self.classroom, self.classroom.table(number)
        if sitter in classroom.seated():
            raise InputError(_("That pupil already has a seat."))
        pupil = None if sitter in bot_names(table.row.game) else classroom.pupil(sitter)
        table.hand_over(seat, REMOTE if pupil else sitter, pupil)

    def on_close_tables(self, number: int | None = None) -> None:
        closed = self.classroom.tables() if number is None else [self.classroom.table(number)]
        self.classroom.directory.rearrange(closed=closed)

    def on_pupil_link(self, pupil: str) -> QrLink:
        return self.links.to(self.classroom.give_new_key(self.classroom.pupil(pupil)))

    def on_remove(self, pupil: str) -> None:
        self.classroom.remove(self.classroom.pupil(pupil))

    def on_library(self) -> Future[list[GameLessons]]:
        return lesson_list.library(self.classroom, self.lang)

    def on_earlier_lessons(self) -> list[SentLesson]:
        """The latest first."""
        classroom = self.classroom
        rows = [
            each.row for each in classroom.tasks.values() if each.is_intact and each is not classroom.task
        ]
        return [
            {"id": row.id, "title": row.title, "sent": row.sent} for row in rows[::-1][:LESSONS_TO_RESUME]
        ]

    def on_resume(self, task: str) -> bool:
        self.classroom.resume(task)
        return True

    def on_send(self, source: str) -> Future[bool]:
        return lesson_list.send(self.classroom, source, self.lang)

    def on_send_file(self, data: str) -> Future[bool]:
        return lesson_list.send(self.classroom, uploaded(data), self.lang)

    def on_end_task(self) -> None:
        self.classroom.set(task_id=None, on_wall="")

    def on_records(self) -> Future[Download]:
        games = [GameStory.of(table) for table in self.classroom.games()]
        if not games:
            raise InputError(_("The class has played no game yet."))
        return self._file("records.txt", partial(exports.records_text, games))

    def on_results(self) -> Future[Download]:
        activity = exports.Activity.of(self.classroom)
        return self._file("results.csv", partial(exports.results_text, activity, self.lang))

    def _file(self, name: str, make: Callable[[], str]) -> Future[Download]:
        name = f"{self.classroom.row.code}-{name}"
        return self.scheduler.promise(make, lambda text: {"name": name, "text": text}, "slow")

    def on_classes(self) -> list[ListedClass]:
        return [
            {
                "id": each.row.id,
                "code": each.row.code,
                "created": each.row.created,
                "pupils": len(each.pupils),
            }
            for each in self.classroom.directory.classes.values()
            if each is not self.classroom
        ]

    def on_new_class(self) -> str:
        return self.classroom.directory.new_class().row.id

    def on_delete(self, code: str | None = None) -> bool:
        """`code` is that of the class which the teacher was asked about."""
        if code not in (None, self.classroom.row.code):
            raise InputError(_("This page shows another class by now, so nothing was deleted."))
        self.classroom.directory.delete_class(self.classroom)
        return True

    def on_choose_address(self, address: str) -> None:
        self.links.choose(address)
        self.classroom.teacher_pages.tell()
