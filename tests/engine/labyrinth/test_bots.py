"""The bots' habits. Their strength is measured in benchmarks/labyrinth_bots.py."""

from random import Random

import pytest

from swissgames import labyrinth, play
from swissgames.labyrinth import bots
from swissgames.labyrinth.bots import expert_bot, habits, master_bot
from swissgames.labyrinth.bots.boards import Boards
from swissgames.labyrinth.bots.lookahead import Lookahead
from swissgames.labyrinth.rules.grid import SQUARES
from tests.engine.labyrinth.test_solver import walled_in
from tests.support.labyrinth_positions import after, seeking, table

THINKERS = [bots.medium, bots.hard, bots.expert, bots.master]
BLOCKERS = [bots.expert, bots.master]


def take_turn(position, bot, seed=0):
    for _move in range(2):
        position = position.play(bot(position.view(position.to_move[0]), Random(seed)))
    return position


@pytest.mark.parametrize("bot", [bots.medium, bots.expert])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("events", "open_cards"), [(False, False), (True, False), (False, True), (True, True)]
)
def test_games_end_in_every_variant(bot, players, events, open_cards):
    position = labyrinth.new_game(players, players, events, open_cards, cards_each=2)
    assert play(position, dict.fromkeys(position.seats, bot), seed=1, max_moves=400).end.winners


@pytest.mark.parametrize("bot", THINKERS)
def test_a_seed_replays(bot):
    position = labyrinth.new_game(seed=3, events=True, cards_each=2)
    first, second = (str(play(position, {"red": bot, "blue": bot}, seed=1)) for _game in range(2))
    assert first == second


def test_the_bots_see_the_same_choices_as_the_rules():
    record = play(labyrinth.new_game(seed=2, events=True, cards_each=3), {"red": "easy", "blue": "easy"}, 1)
    for node in list(record.root.line())[:-1]:
        position = node.position
        turn = Lookahead(position.tabletop)
        seen = {(turn.pushes[board], SQUARES[square]) for board, square in zip(*turn.walks, strict=True)}
        view = position.view(position.to_move[0])
        assert seen == {(push, walk.square) for push, walk, _left in labyrinth.rank_moves(view, max_turns=1)}


@pytest.mark.parametrize("bot", THINKERS)
@pytest.mark.parametrize("turns", [1, 2])
def test_alone_they_solve_short_puzzles(bot, turns):
    for seed in range(5):
        position = labyrinth.puzzle(turns, seed).position
        for _turn in range(turns):
            position = take_turn(position, bot)
        assert position.found["red"]


@pytest.mark.parametrize("bot", THINKERS)
def test_they_take_a_win(bot):
    assert take_turn(table(pawns={"red": "d1", "blue": "f7"}), bot).winners == ("red",)


@pytest.mark.parametrize("bot", THINKERS)
def test_they_move_even_when_it_is_hopeless(bot):
    assert take_turn(walled_in(), bot).step == "push"


@pytest.mark.parametrize(("bot", "boards"), [(bots.expert, 25), (bots.master, 10)])
def test_they_stop_a_win_whenever_a_push_can(bot, boards):
    def blue_wins(pushed):
        passed = pushed.play(pushed.pawns["red"])
        return labyrinth.solve(passed, max_turns=1) is not None

    stopped = 0
    for seed in range(boards):
        dealt = labyrinth.new_game(seed=seed)
        position = table(
            dealt.diagram,
            dealt.spare,
            {"red": "a1", "blue": "e5"},
            souvenirs={"cow": "a7"},
            cards={"red": ["cow"]},
        )
        if len({blue_wins(position.play(push)) for push in position.legal_moves()}) == 2:
            assert not blue_wins(position.play(bot(position.view("red"), Random(0))))
            stopped += 1
    assert stopped > boards / 5


@pytest.mark.parametrize("bot", BLOCKERS)
def test_they_take_a_known_train(bot):
    position = after(seeking("a7", backs={"g2": "train"}), "EW@a2 a1 pass EW@a4 g7")
    position = after(position, "EW@a6 a1 EW@a2 g7")  # The train went in at a4, and comes out there again.
    assert position.play(bot(position.view("red"), Random(0))).tabletop.event == "train"


@pytest.mark.parametrize(
    ("bot", "patience"), [(bots.expert, expert_bot.IDLE_TURNS), (bots.master, master_bot.IDLE_TURNS)]
)
def test_they_stop_blocking_when_nobody_has_found_anything_for_long(bot, patience):
    position = table(souvenirs={"cow": "a7"}, cards={"red": ["cow"]}, pawns={"red": "a1", "blue": "f7"})
    stuck = after(position, "EW@a2 a1 EW@a4 f7 " * 2 * patience)
    fresh = labyrinth.Position.parse(str(stuck))
    for seed in range(3):  # Blue is next to home.
        assert not labyrinth.solve(take_turn(fresh, bot, seed), max_turns=1)
        assert labyrinth.solve(take_turn(stuck, bot, seed), max_turns=1)


def test_expert_beats_medium():
    seats = {"red": "medium", "blue": "expert"}
    assert all(play(labyrinth.new_game(seed=seed), seats, seed).end.winners == ("blue",) for seed in range(3))


@pytest.mark.parametrize("bot", [bots.novice, bots.easy, bots.hard, bots.master])
@pytest.mark.parametrize(
    ("players", "events", "open_cards"),
    [(1, True, False), (2, True, True), (3, False, True), (4, True, False)],
)
def test_small_games_end_at_every_level(bot, players, events, open_cards):
    position = labyrinth.new_game(players, players, events, open_cards, cards_each=2, size=5)
    assert play(position, dict.fromkeys(position.seats, bot), seed=1, max_moves=600).end.winners


@pytest.mark.parametrize("size", [9, 13])
def test_every_level_moves_on_large_boards(size):
    position = labyrinth.new_game(seed=1, events=True, size=size)
    for bot in bots.LEVELS.values():
        position = take_turn(position, bot)
    assert len(position.history) == 2 * len(bots.LEVELS)


@pytest.mark.parametrize("size", [5, 7, 11])
def test_two_turns_of_the_spare_reach_all_that_four_do(size):
    for seed in range(6):
        position = labyrinth.new_game(seed=seed, size=size)
        tabletop, boards = position.tabletop, Boards.of(position.tabletop)
        expected = {arrow: set() for arrow in boards.bits.arrows}
        for push in position.legal_moves():
            expected[push.arrow].update(position.play(push).tabletop.paths())
        reach = boards.bits.members(boards.reach(boards.bits.each_place[[tabletop.player.square]]))
        assert [set(squares[0].nonzero()[0]) for squares in reach] == list(expected.values())


def test_master_chooses_without_the_secrets_and_without_memory_of_its_own():
    record = play(labyrinth.new_game(seed=4, events=True), {"red": "easy", "blue": "hard"}, 1, max_moves=14)
    view = record.end.view(record.end.to_move[0])
    moves = {bots.master(view.sample(Random(seed)).view(view.seat), Random(1)) for seed in range(3)}
    assert moves == {bots.master(view, Random(1))}


def test_master_tells_who_only_gets_near_from_who_plans():
    record = play(
        labyrinth.new_game(3, seed=2), {"red": "easy", "yellow": "easy", "blue": "medium"}, 1, max_moves=60
    )
    view = record.end.view("red")
    near, planner = (habits.read(view, player) for player in view.tabletop.players[1:])
    assert near.odds @ near.gets_near > 0.6
    assert planner.odds @ planner.gets_near < 0.2


def test_novice_pushes_near_its_pawn_or_its_goal():
    view = table(souvenirs={"cow": "a3"}, cards={"red": ["cow"]}).view("red")
    arrows = {bots.novice(view, Random(seed)).arrow for seed in range(60)}
    assert arrows == {"b1", "b7", "a2", "g2", "a4", "g4"}


def test_novice_walks_only_to_get_nearer():
    record = play(labyrinth.new_game(seed=1, cards_each=2), {"red": "novice", "blue": "novice"}, 1)
    stays = 0
    for position, move in zip(record.positions, record.moves, strict=False):
        if position.step == "walk":
            grid, start = position.tabletop.grid, position.tabletop.player.square
            goals, end = position.view(position.to_move[0]).goal_places(), grid.index[move.square]
            assert end == start or grid.distance(end, goals) < grid.distance(start, goals)
            stays += end == start
    assert 0 < stays < len(record.moves) / 2
