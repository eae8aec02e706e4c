"""Every report of a class agrees with a plain tally, whatever has happened in it."""

import os
from contextlib import closing
from random import Random

from tests.support.school_day import SchoolDay

SEED = int(os.environ.get("CLASS_SEED", "1"))
MISHAPS = {"join": 1, "reload": 3, "drop": 2, "seat_latecomers": 0.5, "compare": 1}
IN_GAMES, IN_LESSONS = {**MISHAPS, "move": 22, "hand_over": 5}, {**MISHAPS, "answer": 20}
PERIODS = [("deal", IN_GAMES), ("send", IN_LESSONS), ("end_lesson", IN_GAMES), ("send", IN_LESSONS)]


def test_the_reports_agree_with_a_tally_through_joins_hand_overs_reloads_drops_and_kills(tmp_path):
    rng = Random(SEED)
    with closing(SchoolDay(tmp_path, rng)) as day:
        for _pupil in range(4):
            day.do("join")
        for number, (opening, weights) in enumerate(PERIODS):
            actions = rng.choices(list(weights), list(weights.values()), k=45)
            if number in (0, 1):
                actions.insert(rng.randrange(10, len(actions)), "kill")
            for action in (opening, *actions, "compare"):
                day.do(action)
        for action in ("deal", "join", "move", "compare"):
            day.do(action)
    if "CLASS_SEED" not in os.environ:  # the usual day has all of these
        assert all(day.done[action] for action in (*IN_GAMES, *IN_LESSONS, "kill"))
        assert day.seen >= {"won", "lost", "handed over", "a hand-over after the end", "absent", "stuck"}
        assert day.seen >= {"learnt", "struggled", "unmet"}
