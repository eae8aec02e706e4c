"""Each reader turns damaged input into a value that works, or into our own error.

`FUZZ_TRIALS=20000 pytest tests/engine/test_fuzz.py` is the long run.
"""

import ast
import json
import os
import re
from contextlib import closing
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from swissgames import InputError, Record, garibaldi, lessons, play, wording
from swissgames.files import python_code, textfile
from swissgames.registry import find_game, game_names, parse_position
from swissgames.words import _
from swissgames_widgets.core import packing
from swissgames_widgets.dashboard.pages import PAGES
from swissgames_widgets.dashboard.shell import Shell
from swissgames_widgets.explorer.exchange import read_games
from swissgames_widgets.maps import files
from swissgames_widgets.maps.draft import blank
from tests.support import workbooks
from tests.support.outlet import Viewer

pytestmark = pytest.mark.filterwarnings("ignore:(Sheet|Column|Row)s? ")
SAMPLES = Path(__file__).parents[1] / "samples"
TRIALS = int(os.environ.get("FUZZ_TRIALS", 400))
JUNK = [
    *';:,=/@-()[]{}"\\% \n\0²٣é└\ud800',
    "",
    "0",
    "-1",
    "9" * 50,
    "9" * 5000,
    "spare",
    "pass",
    "over",
    "[%cal ",
    "1e400",
    "nan",
    "%00",
    "<b>",
    *"|+.&#\t\r\x1a\ufeff\u2028İß",
    *"“”«»‘’–\u200b\xad`",
    "\n```\n",
    "“””",
]


def damage_words(text, rng):
    """Drop, repeat, swap or replace a few words and signs."""
    pieces = re.findall(r"\w+|\W", text)
    for _change in range(rng.choice([1, 1, 1, 2, 5])):
        start = rng.randrange(len(pieces) + 1)
        end = start + rng.choice([0, 1, 1, 1, 2, 4, 30])
        other = rng.choice(pieces or [""])
        pieces[start:end] = rng.choice([[], pieces[start:end] * 2, [other], [other], [rng.choice(JUNK)]])
    return "".join(pieces)


def damage_bytes(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.choice([0, 1, 2])) + data[at + rng.choice([0, 1, 2, len(data)]) :]


@pytest.fixture(scope="module", params=game_names())
def record(request):
    start = find_game(request.param).new_game(players=3, seed=4, events=True)
    record = play(start, dict.fromkeys(start.seats, "easy"), seed=1, max_moves=40)
    node = record.root.play(start.legal_moves()[-1])
    node.comment = "A {comment}"
    node.toggle_arrow(*sorted(find_game(node.position.game).places(node.position))[:2])
    return record


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def survivors(read, texts, trials=TRIALS, damage=damage_words):
    """What could be read of the damaged texts. Both outcomes must occur, or the damage tests nothing."""
    rng, values = Random(1), []
    for _trial in range(trials):
        context, text = rng.choice(texts)
        damaged = damage(text, rng)
        try:
            values.append(read(context, damaged))
        except InputError as error:
            message = str(error)
        except Exception as error:
            error.add_note(f"It read: {damaged!r}")
            raise
        else:
            continue
        assert 0 < len(message.encode()) < 600
    assert 0 < len(values) < trials
    return values


def test_damaged_moves(record):
    texts = [(node.parent.position, str(node.move)) for node in record.root.line() if node.parent]
    for position in survivors(lambda position, text: position.play(text), texts):
        assert parse_position(str(position)) == position


def test_damaged_typed_moves(record):
    typed = {"labyrinth": ["NO b1", "hier bleiben"], "garibaldi": ["A zu Fuss 12", "abwerfen: Boot, Pferd"]}
    texts = [(lang, text) for lang in ("de", "fr", "en") for text in typed[record.start.game]]
    for move in survivors(lambda lang, text: wording.read_move(record.start, text, lang), texts):
        assert record.start.parse_move(str(move)) == move
        assert wording.say_move(record.start, move).say("it").endswith(".")


def test_damaged_letters(record):
    link = sample("explorer-links.txt").split()[record.start.game == "garibaldi"]
    texts = [(None, f"Look:\n```text\n{each}\n``` Thanks") for each in (record.start, f"{link} Bye")]
    for games in survivors(lambda _context, text: read_games(text), texts, TRIALS // 2):
        assert all(Record.parse(str(game)) == game for game in games)


def test_damaged_positions(record):
    texts = [(None, str(node.position)) for node in record.root.line()]
    rng = Random(2)
    for position in survivors(lambda _context, text: parse_position(text), texts):
        assert parse_position(str(position)) == position
        for seat in position.to_move:
            view = position.view(seat)
            assert view.sample(rng).view(seat) == view
            assert view.to_numpy().any()
            assert position.play(rng.choice(position.legal_moves())).seats == position.seats


def test_damaged_records(record):
    for games in survivors(lambda _context, text: Record.parse_all(text), [(None, str(record))]):
        assert all(Record.parse(str(game)) == game for game in games)


def plays(**options):
    """A few moves, after which the position can be saved and drawn."""
    position, rng = garibaldi.new_game(seed=1, **options), Random(1)
    while position.to_move and position.round < 3:
        position = position.play(rng.choice(position.legal_moves()))
    assert parse_position(str(position)) == position
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
    return position


def test_damaged_maps():
    for board in survivors(
        lambda _context, text: garibaldi.Map.parse(text), [(None, sample("garibaldi-map.csv"))]
    ):
        assert garibaldi.Map.parse(str(board)) == plays(map=board).map == board


def test_damaged_maps_whose_lists_look_like_numbers():
    text = sample("garibaldi-map.csv").replace(",", ";") + "80;;9;9;;;;;\n100;;2;1;;;;;\n"
    text = text.replace("4 8", "4,8").replace("5 8", "5100").replace("6 12", "6,10")
    for board in survivors(lambda _context, text: garibaldi.Map.parse(text), [(None, text)]):
        assert garibaldi.Map.parse(str(board)) == board


def test_damaged_decks():
    def read(_context, text):
        return garibaldi.new_game(map="teaching", deck=garibaldi.Deck.parse(text)).deck

    for deck in survivors(read, [(None, sample("garibaldi-deck.csv"))]):
        assert garibaldi.Deck.parse(str(deck)) == plays(map="teaching", deck=deck).deck == deck


def test_damaged_bytes():
    readers = {
        "garibaldi-map.csv": garibaldi.Map.parse,
        "garibaldi-deck.csv": garibaldi.Deck.parse,
        "labyrinth-record.txt": lambda data: Record.parse(textfile.decode(data)),
    }
    saved = [
        (read, sample(name).encode(encoding, "replace"))
        for name, read in readers.items()
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman")
    ]
    for value in survivors(lambda read, data: read(data), saved, damage=damage_bytes):
        assert type(value).parse(str(value)) == value


@pytest.mark.parametrize("kind", [workbooks.xlsx_parts, workbooks.ods_parts])
def test_damaged_workbooks(kind):
    parts = kind({"Cards": workbooks.rows_of(sample("garibaldi-deck.csv"))})

    def read(name, text):
        return garibaldi.Deck.parse(workbooks.zipped(parts | {name: text}))

    for deck in survivors(read, list(parts.items()), TRIALS // 30):  # Each takes a process.
        assert garibaldi.Deck.parse(str(deck)) == deck


def test_damaged_files_of_the_map_editor():
    def read(_context, text):
        return files.read(text.encode(errors="replace"), blank())

    text = json.dumps({**json.loads(sample("map-1.json")), "background": None})
    for opened in survivors(read, [(None, text), (None, re.sub(r'"([^"]*)"', r"“\1”", text))], TRIALS // 4):
        assert read(None, files.write(opened.draft, opened.name, "")) == opened


def test_damaged_programs():
    def read(_context, text):
        code = python_code.mended(text)
        assert code.count("\n") in (text.count("\n"), textfile.unify_lines(text).count("\n"))
        if "“" in code:
            raise InputError(_("It is past mending."))
        return compile(code, "", "exec", ast.PyCF_ONLY_AST) if code != text else None

    survivors(read, [(None, "Here:\n```python\ndef bot(view, rng):\n    return “pass”\n```\n")])


def test_damaged_autosaves():
    texts = [(None, sample("autosave-1.txt"))]
    for text in survivors(lambda _context, text: packing.unpack_text(text), texts):
        assert text == packing.unpack_text(sample("autosave-1.txt"))


def test_damaged_lessons():
    files = sorted(Path(lessons.__file__).parent.glob("*/*.toml"))
    texts = [(None, path.read_text(encoding="utf-8")) for path in files]
    texts += [(None, re.sub(r'"(.*?)"', r"“\1”", text.replace('"""', "„„„"))) for _context, text in texts]
    for lesson in survivors(lambda _context, text: lessons.Lesson.parse(text), texts):
        assert all(step.task.say("de") for step in lesson.steps)


ADDRESSES = [
    "?game=labyrinth&seed=7&seats=human,human&lang=de&events=1&open_cards=0&cards_each=2,3&projector=1",
    "?game=garibaldi&seed=7&seats=human,easy,medium&map=teaching&events=0&card_limit=1&short_horse=1",
    "?page=learn&lesson=labyrinth/pushing&step=2",
    "?page=puzzles&lesson=puzzle/labyrinth/1/2",
    "?page=puzzles&lesson=daily/garibaldi/2030-08-05",
    "?page=paper&sheet=exercises&game=labyrinth&level=1&count=2&seed=3",
    "?page=teach&plan=paths",
    "?page=teach&plan=paths&slide=3",
    "?page=paper&level=1&seed=3&board=2&step=2",
    "?page=flood&seed=4",
    "?page=editor&game=garibaldi",
    *(f"?page={page}" for page in PAGES),
    *sample("explorer-links.txt").split(),
    *sample("lesson-link.txt").split(),
]


def test_damaged_addresses():
    def visit(_context, query):
        viewer = Viewer(Shell(speak=lambda _lang: None))
        with closing(viewer.screen):
            try:
                viewer.screen.on_go(query)
            finally:
                assert viewer.scene["page"]["screen"], "Even a bad address leads to a page."

    survivors(visit, [(None, address) for address in ADDRESSES], TRIALS // 2)
