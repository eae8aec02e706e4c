"""A map or a deck is read as it was meant, or refused by the cause. What is not read is reported."""

import re
import sys

import pytest

from swissgames import InputError
from swissgames.files.spreadsheet import write_rows
from swissgames.garibaldi import Deck, Map, new_game
from swissgames.registry import parse_position
from tests.support.valley import DECK, MAP, SAMPLES
from tests.support.workbooks import ods_parts, rows_of, xlsx_parts, zipped

pytestmark = pytest.mark.filterwarnings("ignore:(Sheet|Column|Row)s? ")
MAP_TEXT = (SAMPLES / "garibaldi-map.csv").read_text(encoding="utf-8")
DECK_TEXT = (SAMPLES / "garibaldi-deck.csv").read_text(encoding="utf-8")
HEADER = MAP_TEXT.partition("\n")[0]
SEMICOLONS = MAP_TEXT.replace(",", ";")


def with_column(text, heading, cell):
    return text.replace("\n", f",{cell}\n").replace(f",{cell}\n", f",{heading}\n", 1)


def said(read):
    return " ".join(map(str, read.passed_over))


@pytest.mark.parametrize(
    "header",
    [
        "Spaces,Names,X,Y,Roles,Regions,Roads,Paths,Waters",
        "Feld,Name,x,y,Rolle,Gebiet,Straßen,Pfad,Wasser",
        "Case,Nom,x,y,Rôle,Région,Route,Sentier,Eau",
        "Felder,Namen,x,y,Rollen,Gebiete,Strassen,Fußwege,Flüsse",
        "Cases,Noms,x,y,Rôles,Régions,Routes,Chemins,Cours d’eau",
        "Casella,Nome,x,y,Ruolo,Regione,Strada,Sentiero,Acqua",
        "space,name,x,y,role,region,ro\xadad:,\u200bpath,“water”",
    ],
)
def test_a_column_is_known_in_each_language(header):
    assert Map.parse(MAP_TEXT.replace(HEADER, header)) == MAP


def test_roles_and_halves_are_known_in_each_language():
    text = MAP_TEXT.replace("start", "Départ").replace("exit", "Ausgang").replace("patrol", "Pattuglia")
    assert Map.parse(text) == MAP
    text = DECK_TEXT.replace("red,white,count", "Rot,Weiß,Anzahl").replace("foot", "Zu Fuss")
    assert Deck.parse(text.replace("horse", "cheval").replace("boat", "barca")) == DECK


@pytest.mark.parametrize("heading", ["raod", "roads (grey)", "road_links", "Strase", "rout", "strade 1"])
def test_a_column_that_only_resembles_ours_is_refused_by_its_name(heading):
    with pytest.raises(InputError, match=f"Row 1: The column “{re.escape(heading)}” looks like our “road”"):
        Map.parse(MAP_TEXT.replace("road", heading))


@pytest.mark.parametrize("heading", ["roadway", "Strassenverbindungen", "Hauptstrassen"])
def test_a_compound_of_our_name_is_refused_if_it_holds_numbers(heading):
    with pytest.raises(InputError, match=f"“{heading}” looks like our “road”"):
        Map.parse(MAP_TEXT.replace("road", heading))
    assert Map.parse(with_column(MAP_TEXT, heading, "yes")) == MAP


@pytest.mark.parametrize(
    ("ours", "heading"), [("water", "Kanäle"), ("water", "lago"), ("path", "Feldweg"), ("road", "via")]
)
def test_a_kindred_word_is_refused_if_it_holds_numbers_and_our_column_is_missing(ours, heading):
    with pytest.raises(InputError, match=f"“{heading}” looks like our “{ours}”"):
        Map.parse(MAP_TEXT.replace(ours, heading))
    assert Map.parse(with_column(MAP_TEXT, heading, "5")) == MAP


def test_a_fault_is_told_together_with_what_was_passed_over():
    with pytest.raises(InputError, match=r"exit 7 cannot be reached.* Column passed over: “grey”\.$"):
        Map.parse(MAP_TEXT.replace("road", "grey"))
    with pytest.raises(InputError, match=r"neighbour 8 is not a space.* Row passed over: 9\.$"):
        Map.parse(MAP_TEXT.replace("8,Bivio", "#8,Bivio"))


def test_a_short_row_among_whole_ones_is_reported():
    with pytest.warns(UserWarning, match=r"^Row with too few cells, read from the left: 3\.$"):
        Map.parse(MAP_TEXT.replace(",,9,10", ",9,10"))
    assert said(Map.parse(re.sub(",+\n", "\n", MAP_TEXT))) == ""


@pytest.mark.parametrize("separator", ",;\t")
def test_a_long_row_among_whole_ones_is_reported(separator):
    text = MAP_TEXT.replace("Coast,4 8", "Coast,,4 8").replace(",", separator)
    assert said(Map.parse(text)) == "Row with too many cells, read from the left: 4."


@pytest.mark.parametrize("name", ["Città", "Forlì", "Zürich", "École", "L’Isle"])
def test_a_name_that_a_spreadsheet_opened_in_a_wrong_encoding_is_reported(name):
    text = MAP_TEXT.replace("Città", name)
    assert said(Map.parse(text.replace("Molo", "SÃO JOÃO"))) == ""
    assert said(Map.parse(text.encode().decode("cp1252"))).endswith("spoilt a name: 5.")


def test_a_chat_may_name_the_columns_and_hold_both_a_map_and_a_deck():
    chat = f"Its columns: name, space, x, y, role, and more.\n```\n{MAP_TEXT}```\nCards:\n```\n{DECK_TEXT}```"
    assert (Map.parse(chat), Deck.parse(chat)) == (MAP, DECK)


def test_the_editors_own_file_is_told_where_it_opens():
    with pytest.raises(InputError, match="the map editor’s own file"):
        Map.load(SAMPLES / "map-1.json")


def test_lines_that_a_spreadsheet_has_put_into_one_column_are_read():
    lines = MAP_TEXT.replace("Molo", '"Molo"').splitlines()
    assert Map.parse(zipped(xlsx_parts({"Map": [[line] for line in lines]}))) == MAP
    assert Map.parse(write_rows([line] for line in lines)) == MAP


def test_only_thousands_may_be_set_apart_in_a_number():
    for cell in ("1 250,5", "1’250.5", "1'250.5"):
        assert Map.parse(SEMICOLONS.replace("2.5", cell)).places[6].y == 1250.5
    for cell in ("2 5", "2_5", "2'5"):
        with pytest.raises(InputError, match="Row 7: The column “y” needs a number"):
            Map.parse(MAP_TEXT.replace("2.5", cell))


def test_a_central_european_file_is_not_read_as_a_western_one():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        Map.parse(MAP_TEXT.replace("Città", "Wrocław").encode("cp1250"))


def test_a_second_column_of_roads_is_refused_but_a_column_about_them_is_passed_over():
    with pytest.raises(InputError, match="“road 2” looks like a second “road”"):
        Map.parse(with_column(MAP_TEXT, "road 2", "5"))
    for heading in ("road length", "Nom", "note"):
        read = Map.parse(with_column(MAP_TEXT, heading, "5"))
        assert (read, said(read)) == (MAP, f"Column passed over: “{heading}”.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP_TEXT.replace("4 8", "4,8"), "Row 4: There are more cells than columns. If “4” and “8”"),
        (SEMICOLONS.replace("4 8", "4;8"), "Row 4: There are more cells"),
        (MAP_TEXT.replace(",", "|").replace("4 8", "4|8"), "Row 4: There are more cells"),
        (MAP_TEXT.replace("\n", ",\n").replace("4 8", "4,8"), "Row 4: There are more cells"),
        (MAP_TEXT.replace("\n", ",\n").replace(",9,10,", ",9,10,11"), "Row 3: There are more cells"),
        (SEMICOLONS.replace("4 8", "9,1"), "Row 4: “9,1” under “road” may be “9,10”"),
        (MAP_TEXT.replace("4 8", "9.1"), "may be “9,10”"),
        (MAP_TEXT.replace("4 8", "04. Aug"), "Put blanks between neighbours"),
        ("17,Lost,5,5,,Plain,3,,\n" + MAP_TEXT, "Row 1: This looks like data"),
    ],
    ids=lambda text: text[-30:] if len(text) < 99 else "",
)
def test_what_may_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        Map.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        SEMICOLONS.replace("4 8", "4,8"),  # There is no space 80.
        MAP_TEXT.replace("4 8,,", "4 8,,,"),
        MAP_TEXT.replace("\n", ",\n").replace("water,", "water"),
        MAP_TEXT.replace("4 8", "“4, 8”"),
        with_column(MAP_TEXT, "", "5"),
        re.sub(r"[^,\n]+", r"“\g<0>”", MAP_TEXT),
        re.sub(r"[^,\n]+", "\u200e\\g<0>\u200b", MAP_TEXT),
        f"Here it is:\n\n```csv\n{MAP_TEXT}```\n\nHave fun, and tell me more!",
        re.sub(r"(?m)^.+", r"|\g<0>|", MAP_TEXT.replace(",", "|")).replace("\n", "\n|---|:-:|\n", 1),
        "Anna wrote:\n" + re.sub(r"(?m)^", "> ", MAP_TEXT),
    ],
    ids=["comma", "stray", "trailing", "held", "unnamed", "curly", "invisible", "chat", "markdown", "reply"],
)
def test_what_has_one_meaning_is_read(text):
    assert Map.parse(text) == MAP


def test_a_note_that_begins_like_a_comment_keeps_its_row_and_a_comment_is_reported():
    noted = re.sub(r"(?m)^(?=.)", ",", DECK_TEXT).replace(",red", "note,red")
    for note in ("#1 event", "Total", "# a note"):
        assert (
            Deck.parse(noted.replace(",bonnet", f"{note},bonnet") + "# the end, at last\nTotal,,,59") == DECK
        )
    assert "begins with #: 11." in said(Deck.parse(noted.replace(",bonnet", "#1 event,bonnet")))
    assert Deck.parse(noted + "#,anita,foot,1\n#old,foot,foot,9") == DECK
    with pytest.raises(InputError, match="“bonet” cannot be a red half"):
        Deck.parse(noted.replace(",bonnet", "#1 event,bonet"))
    with pytest.warns(UserWarning, match=r"^Rows passed over: 1, 12\.$") as warned:
        deck = Deck.parse("Our cards\n" + DECK_TEXT.replace("bonnet", "#bonnet"))
    assert (len(deck), warned[0].filename, Deck.parse(DECK_TEXT).passed_over) == (57, __file__, ())


@pytest.mark.parametrize(
    "name",
    [
        "Zürich",
        "Köniz",
        "Neuötting",
        "Goûter",
        "Città",
        "Vieille école",
        "Genève",
        "Forlì",
        "Rhône",
        "Säntis",
        "Neuchâtel",
    ],
)
def test_an_old_encoding_is_read_rightly_or_refused(name):
    text = MAP_TEXT.replace("Città", name)
    assert Map.parse(text.encode("cp1252")).places[4].name == name
    for data in (text.encode("mac_roman"), text.encode("cp850"), text.encode() + b"# \xe9"):
        with pytest.raises(InputError, match=r"line 5 .* Save it as UTF-8"):
            Map.parse(data)


@pytest.mark.parametrize("name", ["L’Isle", "A – B", "geöffnet"])
def test_a_macintoshs_signs_are_not_read_as_letters(name):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        Map.parse(MAP_TEXT.replace("Città", name).encode("mac_roman"))


@pytest.mark.parametrize(
    "name",
    [
        *("Sant’Alberto", "Málaga", "„Zum Bären“", "« Évian »", "A – B", "5 €…", "Anita †", "• Inn", "‹Inn›"),
        *("Niš", "Kaštel", "Šibenik", "Vršac", "Žilina", "Požega", "Škoda", "NIŠ"),
    ],
)
def test_windows_signs_raise_no_doubt(name):
    assert Map.parse(MAP_TEXT.replace("Città", name).encode("cp1252")).places[4].name == name


@pytest.mark.parametrize("parts", [xlsx_parts, ods_parts])
def test_one_workbook_holds_a_map_and_a_deck(parts, tmp_path):
    path = tmp_path / "ours"
    path.write_bytes(zipped(parts({"Cards": rows_of(DECK_TEXT), "Map": [["Ours"], *rows_of(MAP_TEXT)]})))
    board = Map.load(path)
    assert (board, Deck.load(path)) == (MAP, DECK)
    assert said(board) == "Sheet passed over: “Cards”. Row passed over: 1."


@pytest.mark.parametrize(
    ("parts", "cell", "cause"),
    [
        (xlsx_parts, "9.1", "Row 4: “9.1” under “road” may be “9,10”"),
        (xlsx_parts, '<c r="G4" t="e"><f>X1</f><v>#REF!</v></c>', "Row 4: .*#REF!"),
        (xlsx_parts, '<c r="G4"><f>A5</f><v/></c>', "Row 4: .*#FORMULA"),
        (xlsx_parts, '<c r="G4" t="n"><f t="shared" si="0"/></c>', "Row 4: A formula under “road”"),
        (ods_parts, '<table:table-cell table:formula="of:=[.A5]"/>', "Row 4: A formula under “road”"),
        (xlsx_parts, '<c r="XFD1048576"><v>1</v></c>', "the limit is 500000 cells"),
        (xlsx_parts, "< " + " " * 10_000_000, "the limit is 10 MB unpacked"),
        (
            ods_parts,
            '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error">'
            "<text:p>#REF!</text:p></table:table-cell>",
            "Row 4: .*#REF!",
        ),
    ],
    ids=[
        "list",
        "failed",
        "never worked out",
        "shared",
        "not in ods",
        "far cell",
        "unpacked",
        "failed in ods",
    ],
)
def test_a_fault_in_a_workbook_is_named(parts, cell, cause):
    rows = rows_of(MAP_TEXT)
    rows[3][6] = cell
    with pytest.raises(InputError, match=cause):
        Map.parse(zipped(parts({"Map": rows})))


@pytest.mark.parametrize(
    ("parts", "cell"),
    [
        (xlsx_parts, '<c r="H4" s="1" t="str"><f>T(A1)</f><v></v></c>'),
        (ods_parts, '<table:table-cell table:formula="of:=T([.A1])"><text:p/></table:table-cell>'),
    ],
    ids=["xlsx", "ods"],
)
def test_a_formula_may_give_an_empty_text(parts, cell):
    rows = rows_of(MAP_TEXT)
    rows[3][7] = cell
    assert Map.parse(zipped(parts({"Map": rows}))) == MAP


@pytest.mark.parametrize("blank", ["<text:line-break/>", "<text:tab/>", "<text:s/>", "</text:p><text:p>"])
def test_any_blank_in_a_workbooks_cell_parts_neighbours(blank):
    parts = ods_parts({"Map": rows_of(MAP_TEXT)})
    parts["content.xml"] = parts["content.xml"].replace("4 8", f"4{blank}8")
    assert Map.parse(zipped(parts)) == MAP


def merged(parts, text, column):
    """A workbook in which this column's rows 2 to 4 are one cell."""
    rows = rows_of(text)
    rows[2][column] = rows[3][column] = "<table:covered-table-cell/>" if parts is ods_parts else ""
    if parts is ods_parts:
        rows[1][column] = (
            '<table:table-cell office:value-type="string" table:number-rows-spanned="3">'
            f"<text:p>{rows[1][column]}</text:p></table:table-cell>"
        )
    letter = chr(ord("A") + column)
    listed = f'</sheetData><mergeCells><mergeCell ref="{letter}2:{letter}4"/></mergeCells>'
    return zipped({name: xml.replace("</sheetData>", listed) for name, xml in parts({"Ours": rows}).items()})


@pytest.mark.parametrize("parts", [xlsx_parts, ods_parts])
def test_a_merged_text_holds_for_each_row_and_a_merged_number_is_refused(parts):
    assert Map.parse(merged(parts, MAP_TEXT, 5)) == MAP
    with pytest.raises(InputError, match="Row 3: A number under “count” is merged"):
        Deck.parse(merged(parts, DECK_TEXT, 2))


@pytest.mark.parametrize("failed", ["#N/A", "#VALEUR !", "Fehler:502"])
def test_a_failed_formula_is_reported_in_a_name_and_is_no_comment(failed):
    with pytest.warns(UserWarning, match=r"^Rows in which a formula for a name has failed: 7, 8\.$"):
        board = Map.parse(MAP_TEXT.replace("Hills", failed))
    stored = parse_position(str(new_game(map=board, seed=1))).map
    assert (stored, stored.passed_over) == (board, ())
    with pytest.raises(InputError, match="Row 11: "):
        Deck.parse(DECK_TEXT.replace("bonnet", failed))


def test_in_a_browser_a_workbook_is_told_to_become_csv(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(InputError, match=r"in the browser.* Save it as CSV"):
        Deck.parse(zipped(xlsx_parts({"Cards": rows_of(DECK_TEXT)})))
