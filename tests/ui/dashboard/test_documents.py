"""Each kind of document comes back from the library as it was left."""

import json
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from swissgames import InputError, Record, garibaldi, labyrinth, lessons, play
from swissgames.registry import bot_names, find_game, game_names
from swissgames_widgets import Board
from swissgames_widgets.core import packing
from swissgames_widgets.core.documents import RESTORERS, Document
from tests.support.documents import Tab, as_saved, lasting
from tests.support.explorer_games import corridor
from tests.support.outlet import Refused, upload
from tests.support.widgets import from_page, scene_of

SAMPLES = Path(__file__).parents[2] / "samples"
FROZEN = json.loads((SAMPLES / "library-1.json").read_text(encoding="utf-8"))


def move(tab, text):
    page = tab.page
    moment = (
        {"node": page["node"]} if "node" in page else {"ply": page.get("frames", [page])[-1]["stage"]["ply"]}
    )
    tab.send("move", move=str(text), **moment)
    tab.settle()


def at(page, position):
    return Tab().go(f"?page={page}&position={quote(str(position))}")


def finished_game():
    tab = Tab().go("")
    record = play(labyrinth.new_game(seed=3, cards_each=2), {"red": "easy", "blue": "easy"}, seed=1)
    tab.send("open_record", data=upload(str(record)))
    return tab


def game_with_moves_to_redo():
    tab = Tab().go("?game=labyrinth&seed=7&seats=human,easy")
    for text in ("NE@b1", "a1"):
        move(tab, text)
    tab.send("undo")
    tab.send("undo")
    return tab


def commented_review():
    tab = finished_game()
    tab.send("explore", review=True)
    tab.settle()
    tab.send("comment", text="Here!", node=tab.page["node"])
    return tab


def analysis_of_two_games():
    tab = at("explore", corridor())
    move(tab, "EW@b1 a2")
    tab.send("draw", start="a1", end="c1", colour="red")
    tab.send("deal", game="garibaldi")
    tab.send("play_on", seat="austria1", bot="easy")
    tab.settle()
    return tab


def half_laid_board():
    tab = Tab().go("?page=editor")
    for sides in ("NS", "NE", "ESW"):
        tab.send("change", change={"kind": "lay", "sides": sides})
    tab.send("change", change={"kind": "put", "piece": "train", "place": "b1"})
    return tab


def route_in_the_editor_of_an_analysis():
    tab = at("explore", garibaldi.new_game(3, seed=2, map="teaching"))
    tab.send("edit")
    tab.send("change", change={"kind": "visit", "space": tab.page["draft"]["onward"][-1]})
    tab.send("change", change={"kind": "patrol", "patrol": "A", "space": 20})
    return tab


def exercise():
    tab = at("exercise", corridor())
    form = {**tab.page["draft"], "words": {"title": "Cows", "hint": "Look right."}}
    tab.send("form", **form)
    return tab


def exercise_on_trial():
    tab = exercise()
    tab.send("try")
    move(tab, "EW@g2")
    return tab


def guided_game():
    tab = Tab().go("?page=learn&lesson=garibaldi/game")
    for _turn in range(3):
        move(tab, tab.send("advice")["move"])
    return tab


def third_step_of_a_plans_lesson():
    tab = Tab().go("?page=learn&lesson=labyrinth/walking&plan=rules")
    tab.send("step", step=2)
    tab.send("hint")
    return tab


def wrong_answer_with_new_marks():
    tab = Tab().go("?page=puzzles&lesson=puzzle/garibaldi/4/1")
    tab.send("answer", places=["30"])
    tab.send("pick", places=["30", "12"])
    return tab


WORKS = [
    finished_game,
    game_with_moves_to_redo,
    commented_review,
    analysis_of_two_games,
    half_laid_board,
    route_in_the_editor_of_an_analysis,
    exercise,
    exercise_on_trial,
    guided_game,
    third_step_of_a_plans_lesson,
    wrong_answer_with_new_marks,
]


@pytest.mark.parametrize("make", WORKS)
def test_a_reload_shows_the_same_and_changes_nothing(make):
    tab = make()
    before = dict(tab.saved)
    again = tab.reloaded()
    assert (lasting(again.page), again.scene["address"]) == (lasting(tab.page), tab.scene["address"])
    assert again.saved == before
    assert before["isMade"]


@pytest.mark.parametrize("make", WORKS)
def test_back_returns_to_the_same(make):
    tab = make()
    page, address = tab.page, tab.scene["address"]
    assert lasting(tab.go("").go(address).page) == lasting(page)


@pytest.mark.parametrize("game", game_names())
def test_every_step_of_a_course_comes_back_while_tried_and_when_solved(game):
    for lesson in lessons.course(game)[:-1]:
        tab = Tab().go(f"?page=learn&lesson={lesson.source}")
        for number, step in enumerate(lesson.steps):
            tab.send("step", step=number)
            for each in step.goal.solution if tab.page["kind"] == "moves" else ():
                move(tab, each)
                assert lasting(tab.reloaded().page) == lasting(tab.page)
            if tab.page["kind"] not in ("moves", "game"):
                tab.send("answer", places=list(step.goal.solution))
                assert lasting(tab.reloaded().page) == lasting(tab.page)


def test_a_guided_game_keeps_its_replies_when_the_bots_change(monkeypatch):
    tab = guided_game()
    for name in bot_names("garibaldi"):
        monkeypatch.setitem(find_game("garibaldi").bots, name, lambda view, _rng: view.legal_moves()[-1])
    assert lasting(tab.reloaded().page) == lasting(tab.page)


def test_redo_outlives_a_reload():
    tab = game_with_moves_to_redo().reloaded()
    tab.send("redo")
    tab.send("redo")
    assert (tab.page["stage"]["ply"], tab.page["can"]["redo"]) == (4, False)


def test_a_review_keeps_its_comments_and_variations_on_the_way_through_its_game():
    tab = commented_review()
    tab.send("ply", ply=0)
    move(tab, labyrinth.new_game(seed=3, cards_each=2).legal_moves()[-1])
    annotated = tab.send("download")["text"]
    tab.send("back")
    tab = tab.reloaded()
    tab.send("explore", review=True)
    assert tab.send("download")["text"] == annotated
    assert "Here!" in annotated
    assert len(tab.library) == 1


def test_a_boards_review_keeps_its_comment_on_the_way_through_its_game():
    board = Board(play(labyrinth.new_game(seed=3, cards_each=1), {"red": "easy", "blue": "easy"}, seed=1))
    from_page(board, "explore")
    from_page(board, "comment", text="Here!", node=scene_of(board)["node"])
    from_page(board, "back")
    assert scene_of(board)["screen"] == "play/screen.js"
    from_page(board, "explore", review=True)
    assert "Here!" in json.dumps(scene_of(board)["moves"])
    board.close()


def test_a_message_from_a_page_that_was_left_changes_no_other_document():
    tab = exercise()
    address, words = tab.scene["address"], tab.page["draft"]["words"]
    left = tab.go(f"?page=exercise&position={quote(str(corridor()))}").page
    tab.go(address).send("form", **left["draft"], visit=left["visit"])
    assert tab.page["draft"]["words"] == words
    tab.send("form", **left["draft"], visit=tab.page["visit"])
    assert tab.page["draft"]["words"] == {}


def test_an_analysis_follows_its_game_and_keeps_the_line_that_was_taken_back():
    tab = Tab().go("?game=labyrinth&seed=7&seats=human")
    move(tab, "NE@b1")
    tab.send("explore")
    tab.send("comment", text="Hasty", node=tab.page["node"])
    tab.send("back")
    tab.send("undo")
    move(tab, "NE@d1")
    tab.send("explore")
    played, taken_back = Record.parse(tab.send("download")["text"]).root.children
    assert (str(played.move), taken_back.comment, tab.page["stage"]["ply"]) == ("NE@d1", "Hasty", 1)


def test_an_annotated_game_stays_beside_the_position_that_was_edited_from_it():
    tab = at("explore", corridor())
    tab.send("comment", text="Mine", node=tab.page["node"])
    tab.send("edit")
    tab.send("change", change={"kind": "put", "piece": "red", "place": "b2"})
    tab.send("done")
    annotated, edited = Record.parse_all(tab.reloaded().send("download", every_game=True)["text"])
    assert (annotated.root.comment, edited.start.pawns["red"]) == ("Mine", "b2")


def test_a_draft_that_was_left_by_back_is_still_there():
    tab = at("explore", corridor())
    explorer = tab.scene["address"]
    tab.send("edit")
    tab.send("change", change={"kind": "put", "piece": "red", "place": "b2"})
    draft = tab.page["draft"]
    tab.go(explorer).send("edit")
    assert tab.page["draft"] == draft
    move(tab.go(explorer), "EW@b1")
    tab.send("edit")
    tab.send("undo")
    assert tab.page["draft"] == draft


def test_an_exercise_keeps_its_words_when_its_position_is_changed_and_names_no_secret_in_its_address():
    tab = exercise()
    tab.send("edit")
    tab = tab.reloaded()
    tab.send("change", change={"kind": "put", "piece": "blue", "place": "b7"})
    tab.send("done")
    assert tab.page["draft"]["words"] == {"title": "Cows", "hint": "Look right."}
    assert "blue:b7" in tab.send("draft", **tab.page["draft"])["file"]["text"]
    assert tab.scene["address"] == f"?page=exercise&doc={tab.saved['id']}"


def test_looking_around_is_no_change():
    tab = commented_review()
    revision = tab.saved["revision"]
    tab.send("step", by=-1)
    tab.send("tab", tab="moves")
    assert tab.saved["revision"] == revision
    assert tab.reloaded().page["stage"]["ply"] == tab.page["stage"]["ply"]


def test_a_page_that_was_only_opened_is_not_listed_but_stays_the_same():
    tab = Tab().go("?page=explore")
    assert not tab.saved["isMade"]
    assert tab.reloaded().page["stage"] == tab.page["stage"]


def test_an_address_copied_to_another_browser_opens_what_its_link_gives():
    address = third_step_of_a_plans_lesson().scene["address"]
    assert Tab().go(address).page["key"] == "labyrinth/walking"
    with pytest.raises(Refused, match="does not have"):
        Tab().go(finished_game().scene["address"])


def test_the_language_leaves_the_address():
    tab = Tab().go("?page=learn&lang=de")
    assert (tab.lang, tab.scene["address"]) == ("de", "?page=learn")


def test_the_flood_fill_and_the_paper_are_their_addresses():
    flood, paper = Tab().go("?page=flood&plan=paths"), Tab().go("?page=paper")
    flood.send("step", step=3)
    paper.send("order", fields={"sheet": "key", "game": "garibaldi", "count": "1"})
    for tab in (flood, paper):
        assert lasting(tab.reloaded().page) == lasting(tab.page)


def shared_game():
    return Tab().go("?game=garibaldi&seed=7&seats=human,human,easy")


@pytest.mark.parametrize("kind", ["explore", "download"])
def test_all_secrets_are_shown_only_if_all_the_people_agree_and_the_log_says_so(kind):
    tab = shared_game()
    game = tab.scene["address"]
    assert [seat for seat, _name in tab.page["consent"]] == ["garibaldi", "austria1"]
    for agreed in ([], ["austria1"], ["austria1", "austria1"]):
        assert "must agree" in tab.refusal(kind, agreed=agreed)
    assert tab.page["log"] == []
    tab.send(kind, agreed=["garibaldi", "austria1"])
    tab = Tab(tab.library).go(game)
    assert [line["text"][:10] for line in tab.page["log"]] == ["All agreed"]
    assert tab.send("log") == tab.page["log"]


def test_consent_holds_over_a_reload_and_ends_on_the_way_back_to_the_game():
    tab = shared_game()
    game = tab.scene["address"]
    tab.send("explore", agreed=["garibaldi", "austria1"])
    explorer = tab.scene["address"]
    assert tab.reloaded().page["screen"] == "explorer/screen.js"
    tab.go(game)
    for query in (explorer, explorer.replace("explore", "review")):
        for each in (tab, Tab(tab.library)):
            assert each.go(query).page["stage"]["curtain"] == "Garibaldi"
    saved = tab.saved
    assert tab.go("?page=games").send("file", saved=saved) is None


@pytest.mark.parametrize("game", game_names())
def test_a_summary_holds_no_secret(game):
    start = find_game(game).new_game(seed=7)
    summaries = []
    for position in (start, start.view(None).sample(Random(1))):
        tab = Tab().go("")
        tab.send("open_record", data=upload(str(Record(position))))
        summaries.append(tab.saved["summary"])
    assert summaries[0] == summaries[1]
    assert 100 < len(summaries[0]["picture"]) < 6000


def test_the_frozen_documents_open_whole():
    later = ("presentation-1.json", "map-document-1.json")
    frozen = [*FROZEN["documents"], *(json.loads((SAMPLES / name).read_text("utf-8")) for name in later)]
    assert {each["kind"] for each in frozen} == set(RESTORERS)
    for saved in frozen:
        packed, _line_break, background = saved["packed"].partition("\n")
        stored, document = json.loads(packing.unpack_text(packed)), Document.restore(saved)
        assert document.root.background == background
        assert json.loads(json.dumps(document.snapshot())) == stored
        assert Tab({saved["id"]: dict(saved)}).go(f"?doc={saved['id']}").page["screen"]


def test_a_document_from_a_later_release_says_so():
    with pytest.raises(InputError, match="newer swissgames"):
        Document.restore(as_saved(packing.pack_text('{"format": "swissgames-document/2"}')))


def test_damage_to_any_part_of_a_document_gives_a_page_or_our_own_error():
    rng = Random(1)

    def damaged(value):
        if isinstance(value, dict | list) and value and rng.random() < 0.85:
            key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[key] = damaged(value[key])
            return value
        return rng.choice([None, -1, 10**6, "", "zz", [], {}, ["zz"], True])

    for saved in FROZEN["documents"] * 15:
        content = damaged(json.loads(packing.unpack_text(saved["packed"])))
        tab = Tab({"id": {**saved, "id": "id", "packed": packing.pack_text(json.dumps(content))}})
        try:
            tab.go("?doc=id")
        except Refused as error:
            assert "went wrong" not in str(error)  # noqa: PT017
        assert tab.page["screen"]


def test_a_lessons_title_can_be_listed_in_another_language():
    tab = guided_game()
    wording, source = tab.saved["summary"]["wording"], Document.restore(tab.saved).root.lesson.source
    (title,) = tab.go("?page=games&lang=fr").send("translate", texts=[wording["text"]])
    assert title == lessons.find(source).title.say("fr") != wording["text"]


def test_the_download_of_a_game_has_its_analysis_if_somebody_has_worked_on_that():
    looked_at = finished_game()
    looked_at.send("explore")
    plain, annotated = (
        Record.parse_all(Tab().go("?page=games").send("file", saved=tab.saved)["text"])
        for tab in (looked_at, commented_review())
    )
    assert annotated[:1] == plain
    assert "Here!" in str(annotated[1])


def test_the_browser_has_a_change_before_it_shows_it():
    tab = Tab().go("?game=labyrinth&seed=7&seats=human")
    plies_shown = []
    tab.emit = lambda _kind, **_fields: plies_shown.append(tab.page["stage"]["ply"])
    move(tab, "NE@b1")
    assert plies_shown == [0]
