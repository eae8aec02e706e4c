"""What word processors and chats do to a text does no harm, in any format."""

import json
import re
import unicodedata
from pathlib import Path

import pytest

from swissgames import InputError, Record, garibaldi, labyrinth
from swissgames.assignments.handed_in import read_cells
from swissgames.isolation.source import Source
from swissgames.lessons import Lesson
from swissgames.registry import parse_position
from swissgames_widgets.core import new_game
from swissgames_widgets.core.address import read_query
from swissgames_widgets.explorer.exchange import read_games
from swissgames_widgets.explorer.links import position_in
from swissgames_widgets.learn import pages
from swissgames_widgets.maps import files
from swissgames_widgets.maps.draft import blank

SAMPLES = Path(__file__).parents[1] / "samples"
CODE = 'def bot(view, rng):\n    return "pass", 3 - 1\n'


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def curled(opening, closing):
    def curl(text):
        text = text.replace('"""', opening + 2 * closing)
        return re.sub(r'"((?:\\.|[^"\\\n])*)"', rf"{opening}\1{closing}", text)

    return curl


HARMS = {
    "English quotation marks": curled("“", "”"),
    "German quotation marks": curled("„", "“"),
    "Swiss quotation marks": curled("«", "»"),
    "a fence": lambda text: f"```\n{text.rstrip()}\n```",
    "a fence on the text's own lines": lambda text: f"```{text.rstrip()}```",
    "a chat": lambda text: f"Here it is:\n\n```text\n{text.rstrip()}\n```\n\nHave fun, and don’t hurry!",
    "invisible marks": lambda text: re.sub(r"[@=\[;]|^", "\\g<0>\u200b", text, flags=re.M),
    "soft hyphens": lambda text: re.sub(r"(For|laby|gari|pawn|ret)", "\\1\xad", text),
    "hard blanks": lambda text: re.sub(r"(?<=[=;.]) ", "\xa0", text),
}


def lesson_facts(text):
    lesson = Lesson.parse(text)
    steps = [(s.goal.start, type(s.goal), s.task, s.say, s.marks, s.arrows) for s in lesson.steps]
    return lesson.title, steps, [str(text) for text, _verdict in lesson.steps[2].goal.choices.values()]


def moves(text):
    record = Record.parse(text)
    return record.end, [node.move for node in record.root.subtree()], sorted(record.tags)


READERS = {
    "labyrinth-record.txt": moves,
    "garibaldi-record.txt": moves,
    "labyrinth-position.txt": parse_position,
    "garibaldi-position.txt": lambda text: read_games(text)[0].start,
    "lesson.toml": lesson_facts,
    "map-1.json": lambda text: files.read(text.encode(), blank()),
}


@pytest.mark.parametrize("name", READERS)
def test_a_text_reads_as_it_did_before_the_harm(name):
    text, read = sample(name), READERS[name]
    clean = read(text)
    for harm, do in HARMS.items():
        assert read(do(text)) == clean, harm


@pytest.mark.parametrize("name", [*READERS, "garibaldi-map.csv", "garibaldi-deck.csv"])
def test_a_word_processors_line_ends_and_a_tight_fence_do_no_harm(name):
    text = sample(name)
    read = READERS.get(name) or (garibaldi.Map if "map" in name else garibaldi.Deck).parse
    for harmed in (text.replace("\n", "\u2028"), text.replace("\n", "\v"), f"```{text.rstrip()}```"):
        assert read(harmed) == read(text)


@pytest.mark.parametrize("harm", HARMS)
def test_a_pupils_program_still_runs_and_keeps_its_lines(harm, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(text := HARMS[harm](CODE.replace("-", "–")), encoding="utf-8")
    assert Source(path, "bot").run().bot(None, None) == ("pass", 2)
    (function,) = read_cells(path)[0].statements
    assert "def bot" in text.split("\n")[function.lineno - 1]


@pytest.mark.parametrize("read", [*READERS.values(), garibaldi.Map.parse, garibaldi.Deck.parse])
def test_rich_text_is_told_how_to_be_saved(read):
    with pytest.raises(InputError, match=r"rich text.*Save it as plain text"):
        read('{\\rtf1\\ansi\\ansicpg1252\n\\f0\\fs24 [Format "swissgames/1"]\\\n}')


def test_peoples_own_words_keep_their_joiners_and_quotation_marks():
    words = "“Stay”, said the 🧑\u200d🏫, 1–2 times"
    record = Record(labyrinth.new_game(seed=1), ["NE@b1"], tags={"Event": words})
    record.root.comment = words + " ```"
    assert Record.parse(f"```\n{record}```".replace("@", "\u200b@")) == record
    text = HARMS["English quotation marks"](sample("lesson.toml")).replace("Fetch the cow.", words)
    assert Lesson.parse(text.replace("Seven", "“Six”, or seven")).steps[0].task.say() == words


@pytest.mark.parametrize("heading", ["[[Step]]", "[[STEP]]", "[[ Step ]]"])
def test_one_heading_in_capitals_keeps_the_order_of_the_steps(heading):
    text = sample("lesson.toml")
    mixed = text.replace('[[step]]\ngoal = "show', f'{heading}\nGoal = "show').replace("true", "True")
    assert lesson_facts(mixed) == lesson_facts(text)


def test_names_in_a_lessons_braces_may_have_capitals():
    text = sample("lesson.toml")
    assert lesson_facts(text.replace("red =", "Red =").replace("cow =", "COW =")) == lesson_facts(text)


def test_marks_around_a_whole_text_are_no_part_of_it():
    record, position = sample("labyrinth-record.txt"), sample("labyrinth-position.txt").strip()
    assert moves(f"She sent “{record}”") == moves(record)
    for wrapped in (f"({position})!", f"_{position}_", f"{position}\ufffc"):
        assert parse_position(wrapped) == parse_position(position)


def test_the_editor_opens_its_file_however_it_was_written_again():
    read, whole = READERS["map-1.json"], json.loads(sample("map-1.json"))
    whole["name"] = 'The "5b" town, “old”,'
    text = json.dumps({"note": " " * 5000, **whole}, ensure_ascii=False, indent=1)
    assert read(HARMS["English quotation marks"](text).replace('\\"', "\\”") + " :}") == read(text)
    assert read(unicodedata.normalize("NFD", text)) == read(text)
    assert read(text).name == whole["name"]
    with pytest.raises(InputError, match="cut short or damaged"):
        read(text[:-50])


@pytest.mark.filterwarnings("ignore:Row ")
def test_the_editor_judges_a_table_as_a_game_does():
    read, text = READERS["map-1.json"], sample("garibaldi-map.csv") + "80,,9,9,,,,,\n"
    doubtful = text.replace(",", ";").replace("4 8", "4,8")
    assert read(doubtful).draft == read(text).draft
    assert read(doubtful).passed_over == garibaldi.Map.parse(doubtful).passed_over != ()
    with pytest.raises(InputError, match=r"neighbour 8 is not a space.* Row passed over: 9"):
        read(text.replace("8,Bivio", "#8,Bivio"))


def test_moves_beside_a_fence_are_not_taken_for_talk():
    text = sample("labyrinth-record.txt")
    for fenced in (text.replace("\n1.", "\n```\n1."), text.replace("\n5.", "\n```\nAnd then:\n```\n5.")):
        assert moves(f"```\n{fenced}") == moves(text)
    assert len(Record.parse_all(f"```\n{text}```\nAnother:\n```\n{text}```")) == 2


AFTER = [" Thanks", ".", ")", " see you at 10:30, Anna", "\nThanks", " 2 people", "\u200b", "\n\nBye, Anna"]


@pytest.mark.parametrize("after", AFTER)
def test_words_after_a_link_are_no_part_of_it(after):
    for link in (*sample("explorer-links.txt").split(), "?page=explore&game=labyrinth&seed=7"):
        clean = read_games(link)[0].start
        wrapped = re.sub(r".{70}", "\\g<0>\n", link)
        for letter in (f"Look [here]: http://localhost/{link}{after}", f"{wrapped}{after}"):
            assert read_games(letter)[0].start == clean
        if "2" not in after or "position" in link:
            assert position_in(read_query(link + after)) == clean
    for link in (sample("lesson-link.txt").strip(), "?page=learn&lesson=labyrinth/pushing"):
        if "2" not in after or "exercise" in link:
            assert pages.open_page(read_query(link + after)).lesson.source == (
                pages.open_page(read_query(link)).lesson.source
            )
    _start, seated = new_game.deal(read_query(f"?game=labyrinth&seats=human,easy medium{after}"))
    assert list(seated.values()) == ["human", "easy", "medium"]


def test_a_piece_of_a_position_is_not_dropped_as_a_word():
    position = labyrinth.Position.from_diagram(
        ["───────"] * 7, "└", {"red": "a1"}, {"cow": "e1", "flag": "c1"}, {"red": ["cow", "flag"]}
    )
    assert read_games(f"{position} Thanks")[0].start == position
    with pytest.raises(InputError):
        read_games(str(position).replace("cow/flag", "cow flag"))
