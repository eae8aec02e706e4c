"""The form for a new game on a server, where a worker checks an uploaded map or deck."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from swissgames_widgets.core.documents import Saved
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.scheduler import settle
from swissgames_widgets.dashboard.setup import SetUpForm, check_file, files_of
from swissgames_widgets.tables.model.deal import Deal

Result = TypeVar("Result")


class ServerSetUpForm(SetUpForm):
    def on_check_file(self, game: str, option: str, data: str) -> Future[list[str]]:  # type: ignore[override]
        return self.scheduler.promise(partial(check_file, game, option, data, self.lang), lane="slow")

    def on_files_of(self, saved: Saved) -> Future[dict[str, str]]:  # type: ignore[override]
        return self.scheduler.promise(partial(files_of, saved), lane="slow")

    def _after_dealing(
        self, files: Mapping[str, str], deal: Callable[[], Any], then: Callable[[Any], Result]
    ) -> Result | Future[Result]:
        """Without files, a deal is quicker than the way to a worker."""
        if not files:
            return then(deal())
        scheduler, lang, result = self.scheduler, self.lang, Future[Result]()

        def finish(drawn: Future[Any]) -> None:
            settle(result, lambda: then(drawn.result()))

        scheduler.run(
            deal, lambda dealt: scheduler.run(partial(_drawn, dealt, lang), finish, "local"), "slow"
        )
        return result


def _drawn(outcome: Future[Any], lang: str) -> Any:
    """The deal. A large map's picture takes a second, so a thread puts it into the cache beforehand."""
    dealt = outcome.result()
    start = dealt.starts[0] if isinstance(dealt, Deal) else dealt[0]
    presenter(start.game).assets(start.view(None), lang)
    return dealt
