from collections import Counter
from contextlib import nullcontext

import pytest

from swissgames import InputError, NotationError, garibaldi
from swissgames.garibaldi.moves import Discard, Play, Stay
from tests.support.valley import DECK, MAP, after, finish_round, game, legal, refusal


def deal(players=2, seed=1, **options):
    return garibaldi.new_game(players, seed, map=MAP, deck=DECK, **options)


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, [5]), (3, [2, 3]), (4, [1, 2, 2]), (5, [1, 1, 1, 2]), (6, [1] * 5)]
)
def test_all_five_patrols_play_in_fixed_groups(players, sizes):
    position = deal(players)
    assert position.seats == ("garibaldi", *(f"austria{n}" for n in range(1, players)))
    assert sorted(map(len, position.groups.values())) == sizes
    assert sorted(patrol for group in position.groups.values() for patrol in group) == list("ABCDE")
    assert position.patrols == {"A": 12, "B": 13, "C": 14, "D": 15, "E": 16}
    assert [len(hand) for hand in position.hands.values()] == [4] + [5] * (players - 1)


def test_groups_and_the_start_are_drawn_by_lot():
    deals = [deal(3, seed) for seed in range(20)]
    assert {position.groups["austria1"] for position in deals} == {("A", "B", "C"), ("D", "E")}
    assert {position.route for position in deals} == {((1,),), ((2,),)}


@pytest.mark.parametrize("players", [1, 7, 2.0, "3", None])
def test_two_to_six_players(players):
    with pytest.raises(InputError, match="2 to 6 players"):
        deal(players)


def test_garibaldi_plays_the_red_half_and_the_austrians_the_white():
    position = game([2], red="boat/foot", white="boat/foot", patrols_may_stay=False)
    assert legal(position) == ["boat:10", "pass"]
    assert {move.half for move in after(position, "pass pass pass").legal_moves()} == {"foot"}


def test_foot_is_one_segment_of_road_or_path():
    assert legal(game(red="foot")) == ["foot:2", "foot:3", "pass"]
    assert "a road or a path" in refusal(game([2], red="foot"), "foot:10")
    assert "one segment" in refusal(game(red="foot"), "foot:3-4")


def test_horse_is_exactly_two_segments_of_road():
    position = game(red="horse")
    assert legal(position) == ["horse:3-4", "horse:3-8", "pass"]
    assert "two segments" in refusal(position, "horse:3")
    assert "keeps to the roads" in refusal(position, "horse:2-9")


def test_horse_does_not_go_back_to_where_it_began():
    assert "where it began" in refusal(game(red="horse"), "horse:3-1")


def test_boat_is_one_segment_of_water():
    assert legal(game([2, 10], red="boat")) == ["boat:2", "boat:11", "pass"]
    assert "needs water" in refusal(game(red="boat"), "boat:3")


def test_a_move_needs_its_card():
    assert "no card “On foot”" in refusal(game(red="boat"), "foot:3")


def test_garibaldi_never_enters_or_crosses_a_patrols_space():
    position = game(red="foot horse", patrols={"B": 3})
    assert legal(position) == ["foot:2", "pass"]
    assert "Patrol B stands on 3" in refusal(position, "foot:3")
    assert "Patrol B stands on 3" in refusal(position, "horse:3-4")


def test_the_route_sheet_records_each_space_entered_or_the_one_stayed_on():
    position = finish_round(finish_round(game(red="horse"), "horse:3-4"))
    assert position.route == ((1,), (3, 4), (4,))


def test_garibaldi_moves_then_plays_an_event_then_discards():
    position = game(red="foot foot verita verita")
    assert "First play a movement card" in refusal(position, "event:verita:3")
    assert "patrols play after him" in refusal(position, "A:stay")
    assert "play an event, or pass" in refusal(position.play("foot:3"), "foot:4")
    assert "Now discard" in refusal(after(position, "foot:3 event:verita:4"), "event:verita:5")


def test_a_player_may_discard_any_cards_and_then_draws_up():
    position = after(game(red="foot boat boat horse"), "foot:3 pass")
    assert len(legal(position)) == 6
    assert "in your hand" in refusal(position, "discard:horse,horse")
    drawn = position.play("discard:horse,boat")
    assert Counter(drawn.hands["garibaldi"]) - Counter(position.stock[:3]) == {
        position.hands["garibaldi"][1]: 1
    }
    assert len(drawn.discards) == 3


def test_the_austrians_play_from_his_left_and_discard_when_all_have_played():
    position = after(game(players=4), "pass pass pass")
    turns = []
    while position.round == 1:
        turns.append((position.to_move[0][-1], position.step))
        position = position.play(position.legal_moves()[-1 if position.step == "patrol" else 0])
    assert turns[:5] == [(seat[-1], "patrol") for seat, group in position.groups.items() for _patrol in group]
    assert turns[5:] == [("1", "discard"), ("2", "discard"), ("3", "discard")]


def test_an_austrian_plays_one_card_for_each_own_patrol_in_any_order():
    position = game(players=3, white="foot foot foot", step="patrol")
    own, other = position.groups["austria1"][-1], position.groups["austria2"][0]
    assert "another player" in refusal(position, f"{other}:stay")
    assert "no turn left" in refusal(position.play(f"{own}:stay"), f"{own}:stay")
    assert "needs a card" in refusal(position, "pass")


def test_the_austrians_draw_up_to_five():
    position = finish_round(game(white="foot foot", step="patrol"), "A:foot:5")
    assert len(position.hands["austria1"]) == 5


def test_patrols_share_and_cross_each_others_spaces():
    position = after(game(white="horse", step="patrol"), "A:horse:13-14")
    assert position.patrols["A"] == position.patrols["C"] == 14


def test_one_event_a_round_for_all_the_austrians():
    position = game(players=6, step="patrol", hands={"austria1": ["anita"], "austria2": ["informer"]})
    (first,), (second,) = position.groups["austria1"], position.groups["austria2"]
    position = position.play(f"{first}:event:anita")
    assert "only one event" in refusal(position, f"{second}:event:informer")
    assert not finish_round(position).tabletop.event_played


def test_a_patrol_stays_only_without_a_movement_card_that_it_can_use():
    position = game(white="boat march", step="patrol", patrols_may_stay=False)
    assert "A:stay" in legal(position)
    assert "Patrol E must move" in refusal(position, "E:stay")


def test_a_patrol_that_rides_through_him_catches_and_learns_nothing():
    position = finish_round(game([1, (3, 4), 5], white="horse", step="patrol"), "A:horse:5-6")
    assert (position.winners, position.traces) == ((), ())


def test_garibaldi_wins_on_an_exit_at_the_check():
    position = after(game([2, 10, 11, 6], red="foot"), "foot:7 pass pass")
    assert position.winners == ()
    end = finish_round(position)
    assert (end.winners, end.ending, end.to_move) == (("garibaldi",), "escaped", ())
    assert refusal(end, "pass") == "The game is over."


def test_escape_comes_before_capture():
    position = game([2, 10, 11, 6, 7], white="horse", patrols={"A": 5}, step="patrol")
    assert finish_round(position, "A:horse:6-7").winners == ("garibaldi",)


def test_a_patrol_on_his_space_wins_for_all_the_austrians():
    position = game([1, 3], players=3, patrols=dict.fromkeys("ABCDE", 4), white="foot", step="patrol")
    end = finish_round(position, f"{position.groups['austria1'][0]}:foot:3")
    assert (end.winners, end.ending) == (("austria1", "austria2"), "caught")


@pytest.mark.parametrize(("round", "traces"), [(2, 1), (4, 1), (5, 0)])
def test_a_trace_lasts_four_rounds_this_one_included(round, traces):
    position = game([1, (3, 4)], round=round, white="foot", patrols={"A": 8}, step="patrol")
    assert finish_round(position, "A:foot:3").traces == ((round, 3),) * traces


@pytest.mark.parametrize(("round", "traces"), [(3, 1), (4, 0)])
def test_his_start_is_round_zero_of_the_sheet(round, traces):
    position = game([1, 3], round=round, white="foot", patrols={"A": 2}, step="patrol")
    assert finish_round(position, "A:foot:1").traces == ((round, 1),) * traces


def test_the_orange_centre_is_no_exit():
    romagna = garibaldi.Map.built_in("romagna")
    assert romagna.centre == 136
    assert 136 not in romagna.exits


def test_the_austrians_win_after_round_thirty():
    assert finish_round(game(round=29)).round == 30
    end = finish_round(game(round=30))
    assert (end.round, end.winners, end.ending) == (30, ("austria1",), "time")


def test_he_can_still_escape_in_round_thirty():
    assert finish_round(game([2, 10, 11, 6], red="foot", round=30), "foot:7").ending == "escaped"


def test_the_discards_are_shuffled_when_the_stock_runs_out():
    position = game()
    for _round in range(20):
        position = after(position, "pass pass")
        last, position = position, position.play(position.legal_moves()[-1])
        if len(last.stock) < 4:
            break
        position = finish_round(position)
    assert len(last.discards) > 40
    assert position.discards == ()
    assert Counter([*position.stock, *sum(position.hands.values(), ())]) == Counter(DECK.cards)
    assert position.stock[:10] not in [last.discards[start : start + 10] for start in range(5)]


def test_drawing_the_last_card_shuffles_nothing_yet():
    position = game(deck=garibaldi.Deck.parse("red,white,count\nfoot,foot,10"))
    drawn = after(position, "pass pass discard:foot")
    assert (len(position.stock), len(drawn.stock), len(drawn.discards)) == (1, 0, 1)


def test_option_without_events_has_no_event_cards_and_no_event_step():
    position = deal(events=False)
    cards = [*position.stock, *sum(position.hands.values(), ())]
    assert {half for card in cards for half in card} == {"foot", "horse", "boat"}
    assert position.play("pass").step == "discard"
    assert "without events" in refusal(position, "event:shoe")


@pytest.mark.parametrize(("players", "white"), [(2, 5), (3, 5), (4, 4), (5, 4), (6, 3)])
def test_option_card_limit_sets_the_hands_by_player_count(players, white):
    position = finish_round(deal(players, card_limit=True, patrols_may_stay=True))
    assert list(position.hand_sizes.values()) == [4] + [white] * (players - 1)


def test_option_short_horse_may_stop_after_one_segment():
    assert legal(game(red="horse", short_horse=True)) == ["horse:3", "horse:3-4", "horse:3-8", "pass"]


def test_a_short_horse_still_goes_somewhere():
    assert "not what" in refusal(game(red="bunazza", step="event", short_horse=True), "event:bunazza")


def test_option_patrols_may_stay():
    assert "E:stay" in legal(game(white="boat", step="patrol", patrols_may_stay=True))


def test_the_defaults_are_two_players_with_events_and_no_other_option():
    text = str(garibaldi.new_game(seed=1))
    assert text.startswith("garibaldi/1; options=events; limits=4-5; groups=ABCDE;")
    assert "limits=4-5" in str(garibaldi.new_game(6, seed=1))
    assert str(garibaldi.Position.from_route([1])).startswith(text[: text.index("patrols=")])


def test_a_deck_may_be_just_large_enough():
    position = garibaldi.new_game(seed=1, deck=garibaldi.Deck.parse("red,white,count\nfoot,foot,9"))
    assert after(position, "pass pass discard:foot,foot").hand_sizes["garibaldi"] == 4


@pytest.mark.parametrize(
    ("given", "move", "cause"),
    [
        ({"red": "foot"}, "foot:99", "no space 99"),
        ({"red": "horse"}, "horse:98-99", "no space 98"),
        ({"red": "horse", "short_horse": True}, "horse:3-4-5", "one or two"),
        ({"red": "horse"}, "horse:3-4-5", "Move two"),
        ({"red": "foot", "short_horse": True}, "foot:3-4", "Move one segment"),
        ({"red": "foot"}, "discard:foot", "First play a movement card"),
        ({"red": "bonnet", "step": "event"}, "event:bonnet:7", "No road, path or water"),
        ({"red": "bonnet", "step": "event"}, "event:bonnet", "not what"),
        ({"red": "bonnet", "step": "event"}, "event:bonnet:A", "not what"),
        ({"red": "shoe", "step": "event"}, "event:shoe:3", "not what"),
        ({"red": "shoe", "step": "event"}, "event:shoe:A", "not what"),
        ({"red": "smugglers", "step": "event"}, "event:smugglers:garibaldi", "not what"),
        ({"white": "foot", "step": "patrol"}, "foot:5", "Name the patrol"),
        ({"white": "foot", "step": "patrol"}, "discard:foot", "needs a card first"),
        ({"white": "foot", "step": "discard", "to_move": "austria1"}, "A:foot:5", "Now discard"),
    ],
)
def test_an_illegal_move_names_its_rule(given, move, cause):
    assert cause in refusal(game(**given), move)


def test_the_listed_moves_follow_the_step():
    position = game([2], red="boat boat shoe", white="boat informer", patrols_may_stay=False)
    assert legal(position) == ["boat:10", "pass"]
    assert legal(position.play("pass")) == ["event:shoe", "pass"]
    discards = ["boat", "shoe", "boat,boat", "boat,shoe", "boat,boat,shoe"]
    assert legal(after(position, "pass pass")) == ["pass", *(f"discard:{halves}" for halves in discards)]
    hunting = after(position, "pass pass pass A:stay B:stay C:stay")
    assert legal(hunting) == ["D:event:informer", "D:stay", "E:boat:11", "E:event:informer"]
    assert legal(hunting.play("D:event:informer").play("E:boat:11")) == ["pass"]
    assert legal(finish_round(game(round=30))) == []


def test_a_deck_must_fill_the_hands():
    with pytest.raises(InputError, match="too small"):
        garibaldi.new_game(deck=garibaldi.Deck.parse("red,white,count\nfoot,foot,8"))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Horse : 12 - 15", "horse:12-15"),
        ("horse:12–15", "horse:12-15"),
        ("EVENT:Smugglers:Austria2", "event:smugglers:austria2"),
        ("discard:shoe", "discard:shoe"),
        ("a:STAY", "A:stay"),
        ("discard: foot, Boat", "discard:boat,foot"),
        ("event:jufina:b", "event:jufina:B"),
        ("c:event:march:1-2", "C:event:march:1-2"),
    ],
)
def test_typed_moves_forgive_case_and_spaces(typed, clean):
    assert str(game().parse_move(typed)) == clean


@pytest.mark.parametrize(
    "text",
    [
        "",
        "foot",
        "fly:3",
        "F:stay",
        "event:foot:3",
        "discard:",
        "foot:3-",
        "stay",
        "discard:fly",
        "discard:foot,fly",
        "xxstay",
        "pass" + " " * 200,
    ],
)
def test_text_that_is_no_move(text):
    with pytest.raises(NotationError):
        game().play(text)


def test_only_the_space_where_he_ends_the_round_is_an_escape():
    position = game([1, (3, 4), 5], red="horse verita")
    assert finish_round(position, "horse:6-7").ending == "escaped"
    assert finish_round(game([2, 10, 11, 6], red="foot verita"), "foot:7 event:verita:6").ending is None


def test_a_game_has_no_ending_before_its_check():
    position = game([2, 10, 11, 6], red="foot").play("foot:7")
    assert (position.ending, position.view("garibaldi").ending) == (None, None)


def test_a_game_without_events_has_its_movement_cards():
    assert game(red="foot", events=False).play("foot:3").hideout == 3


def test_no_patrol_is_asked_outside_the_patrol_step():
    assert game(step="patrol").tabletop.patrols_to_play() == tuple("ABCDE")
    assert game(step="discard").tabletop.patrols_to_play() == ()


@pytest.mark.parametrize(
    ("given", "move"),
    [
        ({"step": "discard"}, Discard(())),
        ({"step": "patrol"}, Stay("")),
        ({"red": "foot"}, Play("foot", (3,), target="A")),
    ],
)
def test_a_move_that_no_text_can_say_is_illegal(given, move):
    assert refusal(game(**given), move)


@pytest.mark.parametrize(("limits", "fits"), [("1-8", True), ("8-1", True), ("0-5", False), ("4-9", False)])
def test_a_hand_holds_one_to_eight_cards(limits, fits):
    text = str(game(red="foot", white="foot")).replace("limits=4-5", f"limits={limits}")
    with nullcontext() if fits else pytest.raises(NotationError, match="between 1 and 8"):
        assert f"limits={limits}" in str(garibaldi.Position.parse(text))
