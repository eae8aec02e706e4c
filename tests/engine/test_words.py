"""Every message is in every catalogue, whole."""

import re

import pytest

from swissgames import IllegalMove, labyrinth
from swissgames.words import LANGUAGES, _, catalogues, preferred_language
from swissgames_widgets.core import assets
from tests.catalogues import TRANSLATED, english, forms, is_translated, read

BLANK = re.compile(r"\{[^{}]*\}|[{}]")
each_language = pytest.mark.parametrize("lang", TRANSLATED)


@pytest.fixture(scope="module")
def source():
    return [message for message in english() if message.id]


def blanks(text):
    return set(BLANK.findall(text))


@each_language
def test_no_message_is_missing(lang, source):
    catalogue = read(lang)
    missing = [message.id for message in source if not is_translated(catalogue.get(message.id))]
    assert not missing, f"run `python tests/catalogues.py`, then translate these in {lang}.po"
    assert len(catalogue) == len(source), "run `python tests/catalogues.py` to drop the unused messages"


@each_language
def test_a_translation_has_the_blanks_of_its_message(lang):
    def is_whole(message):
        wanted = blanks(forms(message.id)[-1])
        *singular, last = map(blanks, forms(message.string))
        return last == wanted and all(blanks(message.id[0]) - {"{n}"} <= it <= wanted for it in singular)

    assert not [each.id for each in read(lang) if each.id and is_translated(each) and not is_whole(each)]


def test_german_has_swiss_spelling():
    assert not [each.id for each in read("de") if "ß" in "".join(forms(each.string))]


@pytest.mark.parametrize(("lang", "singular"), [("de", [1]), ("fr", [0, 1]), ("it", [1])])
def test_each_language_has_its_own_plural_rule(lang, singular):
    assert [count for count in range(4) if catalogues.translations(lang).plural(count) == 0] == singular


def test_the_page_is_sent_every_word_that_babel_finds_in_its_modules(source):
    folders = [
        path.relative_to(assets.STATIC).as_posix() for path in assets.STATIC.rglob("*") if path.is_dir()
    ]
    sent = {text for folder in folders for text in assets.folder(folder)["texts"]}
    assert sent == {each.id for each in source if any(file.endswith(".js") for file, _line in each.locations)}


def test_a_refusal_is_said_in_each_language():
    with pytest.raises(IllegalMove) as refusal:
        labyrinth.new_game(seed=1).play("a1")
    assert len({refusal.value.message.say(lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_the_browsers_first_known_language_is_taken():
    assert preferred_language(["rm-CH", "it-CH", "de"]) == "it"
    assert preferred_language(["ja"]) == "en"


@pytest.mark.parametrize("cache", ["cache", "a file/cache"])
def test_a_corrected_translation_shows_at_once_even_without_a_cache(cache, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _name: tmp_path / cache)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "translations", catalogues.translations.__wrapped__)
    for word in ("Kuh", "Kuh", "Rind"):
        (tmp_path / "de.po").write_text(f'msgid "cow"\nmsgstr "{word}"\n', encoding="utf-8")
        assert _("cow").say("de") == word
