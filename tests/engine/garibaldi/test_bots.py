from random import Random

import pytest

from swissgames import garibaldi, play
from swissgames.garibaldi import Map
from swissgames.garibaldi.bots import LEVELS, easy, expert, hard, hunter_model, master, medium, novice
from tests.support.valley import DECK, MAP, game

every_bot = pytest.mark.parametrize("bot", LEVELS.values(), ids=LEVELS)
careful_bots = pytest.mark.parametrize("bot", [medium, hard, expert, master], ids=lambda bot: bot.__name__)


def choice(bot, position, seed=0):
    return str(bot(position.view(position.to_move[0]), Random(seed)))


def play_out(start, fugitive, hunter, seed=0):
    return play(start, dict.fromkeys(start.seats, hunter) | {"garibaldi": fugitive}, seed)


def rest_of_round(bot, position):
    round = position.round
    while position.to_move and position.round == round:
        position = position.play(choice(bot, position))
    return position


@every_bot
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "map": MAP, "deck": DECK},
        {"players": 3, "map": "teaching", "short_horse": True},
        {"players": 4, "map": "teaching", "patrols_may_stay": True},
        {"players": 5, "map": "lagoons", "card_limit": True},
        {"players": 6, "map": "teaching", "events": False},
    ],
    ids=["own map", "short horse", "patrols may stay", "card limit", "no events"],
)
def test_games_end_with_every_option(bot, options):
    assert play_out(garibaldi.new_game(seed=3, **options), bot, bot).end.winners


@every_bot
def test_they_play_on_a_map_with_a_dead_end_and_marooned_patrols(bot):
    rows = ["space,x,y,role,road,path,water", "1,0,0,start,,2,", "2,1,0,,,3 4,", "3,2,0,exit,,,", "4,1,1,,,,"]
    rows += [f"{space},{space},2,patrol {patrol},,," for space, patrol in enumerate("ABCDE", 5)]
    start = garibaldi.new_game(seed=1, map=Map.parse("\n".join(rows)))
    assert play_out(start, bot, bot).end.winners == ("garibaldi",)


@every_bot
def test_a_seed_replays(bot):
    start = garibaldi.new_game(3, seed=5, map="teaching")
    assert play_out(start, bot, bot, seed=2).moves == play_out(start, bot, bot, seed=2).moves


@every_bot
def test_the_patrols_play_alike_wherever_he_really_is(bot):
    twins = [game(route, white="foot foot horse boat anita", step="patrol") for route in ([1, 3], [2, 9])]
    assert len({choice(bot, twin) for twin in twins}) == 1


@every_bot
def test_he_takes_an_exit(bot):
    assert choice(bot, game([2, 10, 11, 6], red="boat foot")) == "foot:7"


@pytest.mark.parametrize("bot", [expert, master])
def test_a_move_and_an_event_are_joined_to_escape(bot):
    position = game([1, 3, 4], red="foot horse verita")
    assert rest_of_round(bot, position).winners == ("garibaldi",)


@careful_bots
def test_a_patrol_catches_him_when_it_knows_where_he_is(bot):
    position = game([2, 10, 11], white="boat foot", step="patrol", starts=[2], traces=[(1, 10)])
    position = position.play("A:stay")
    assert rest_of_round(bot, position).winners == ("austria1",)


def test_expert_saves_its_only_card_for_the_patrol_that_can_catch_him():
    position = game([2, 10], white="boat", patrols={"A": 16, "B": 6, "E": 11}, step="patrol", starts=[2])
    assert position.view(None).possible() == {10}
    assert choice(expert, position) == "E:boat:10"


def test_expert_patrols_cover_different_spaces():
    position = game([1, 3], white="foot foot", patrols={"A": 4, "B": 9, "C": 4}, step="patrol", starts=[1])
    assert position.view(None).possible() == {2, 3}
    assert {2, 3} <= set(rest_of_round(expert, position).patrols.values())


def test_expert_asks_for_a_clue_before_it_moves():
    position = garibaldi.Position.from_route(
        [3, 33, 43, 31, 30, 29], hands={"austria1": ["foot"] * 4 + ["anita"]}, step="patrol", deck=DECK
    )
    assert choice(expert, position).endswith("event:anita")


@pytest.mark.parametrize("seed", range(3))
def test_the_novice_never_walks_away_from_the_exits(seed):
    record = play_out(garibaldi.new_game(seed=seed, map="lagoons"), novice, novice, seed)
    left = [record.end.map.exit_distances[entered[-1]] for entered in record.end.route]
    assert left == sorted(left, reverse=True)
    assert left[-1] < left[0]


@pytest.mark.parametrize("bot", [novice, easy])
def test_weak_patrols_head_for_the_coast_where_he_has_landed(bot):
    position = garibaldi.Position.from_route(
        [2], hands={"austria1": ["foot"] * 5}, step="patrol", map="lagoons"
    )
    far = position.map.distances([6, 7])
    for seed in range(5):
        after = position
        while after.step == "patrol":
            after = after.play(choice(bot, after, seed))
        assert all(far[after.patrols[patrol]] < far[space] for patrol, space in position.patrols.items())


def test_master_hunts_down_the_expert():
    starts = [garibaldi.new_game(seed=seed, map="lagoons") for seed in range(5)]
    assert [play_out(start, expert, master).end.ending for start in starts].count("caught") >= 4


def test_master_gets_past_patrols_that_expect_a_clever_fugitive():
    starts = [garibaldi.new_game(seed=seed, map="lagoons") for seed in range(8)]
    assert [play_out(start, master, master).end.ending for start in starts].count("escaped") >= 3


@pytest.mark.parametrize(
    ("hunter", "kind"),
    [
        (novice, hunter_model.each_alone),
        (expert, hunter_model.team_after_runner),
        (master, hunter_model.team_after_planner),
    ],
)
def test_master_tells_from_the_patrols_moves_how_they_think(hunter, kind):
    end = play_out(garibaldi.new_game(seed=1), expert, hunter).end
    assert hunter_model.likely_hunters(end.tabletop)[kind] > 0.8


@pytest.mark.parametrize("seat", ["garibaldi", "austria1"])
def test_expert_beats_easy(seat):
    bots = (expert, "easy") if seat == "garibaldi" else ("easy", expert)
    ends = [play_out(garibaldi.new_game(2 + seed % 5, seed), *bots, seed).end for seed in range(10)]
    assert sum(seat in end.winners for end in ends) >= 7
