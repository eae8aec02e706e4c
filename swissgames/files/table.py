"""Reading a table as people save it. What is not read is reported, and what is in doubt is refused."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import NamedTuple

from swissgames.errors import InputError, excerpt
from swissgames.files import textfile
from swissgames.files.columns import Columns
from swissgames.files.header import Cells, filled, find_columns, find_header
from swissgames.files.spreadsheet import in_row
from swissgames.files.textfile import QUOTATION_MARKS, is_fence, visible
from swissgames.words import Message, _, ngettext

MAX_ROWS = 50_000  # that are not empty
_MOST_NAMED = 10  # columns, rows or sheets in one report
_REMARK = re.compile(r"#.*|(totale?|totaux|summe|somme|gesamt):?", re.IGNORECASE)
_RULE = re.compile(r":?[-–—]+:?|")  # under the header of a chat's table
# Such as #REF!, which is no comment. French has a blank before the last sign.
_FAILED_FORMULA = re.compile(
    r"#([A-ZÀ-Ý/_0]+[!?]|(DIV/0|NOM|NOMBRE|NUL|R[EÉ]F|VALEUR) [!?]|N/A|NV|N/D)|(Err|Fehler) ?:5[0-9][0-9]"
)
_QUOTED_LINES = re.compile(r'(?:"[^\n]*"(?:\n+|\Z))+')  # each whole line saved as one cell
_REPLY = re.compile(r"^(?:> ?)+", re.MULTILINE)  # the margin of a quoted mail
_GARBLED = re.compile(
    "Ã[\xa1-\xbf‰€ˆ–œ„Ÿ‡]|[a-z]Ã\\b|â€|√[†®©¨≤π§∂º¢¥]|\ufffd"
)  # UTF-8, opened as something else
_NUMBERS = re.compile(r"[-+]?[0-9][0-9 ]*")
_CURLED_OPEN, _CURLED_CLOSE = tuple("“„«”"), tuple("”“»")


class Row(NamedTuple):
    number: int  # as the spreadsheet counts them
    cells: dict[str, str]


class Table(NamedTuple):
    rows: list[Row]  # An optional column that is missing reads as empty.
    passed_over: tuple[Message, ...]
    separator: str  # empty for a workbook


def read_table(data: str | bytes, columns: Columns) -> Table:
    """The rows under the header of a CSV file, or of the sheet of a workbook that has these columns."""
    textfile.check_size(len(data))
    if not isinstance(data, str) and bytes(data).startswith(textfile.ZIP):
        return _read_workbook(bytes(data), columns)
    text = textfile.unify_lines(data) if isinstance(data, str) else textfile.decode(bytes(data))
    textfile.check_plain(text)
    return _read_text(textfile.unglued(text), columns)


def _read_text(text: str, columns: Columns) -> Table:
    """As it stands, or else without what a spreadsheet or a chat has put around it."""
    if 2 * len(_REPLY.findall(text)) > len(text.split("\n")) - text.count("\n\n"):
        text = _REPLY.sub("", text)
    try:
        return _read_lines(text, columns)
    except InputError as error:
        fault = error
    if "swissgames-map/" in text:
        raise InputError(
            _("This is the map editor’s own file. Open it there, to play it or to save it as CSV.")
        )
    if _QUOTED_LINES.fullmatch(text) and not _has_header(text, columns):
        return _read_lines(re.sub(r'(?m)^"|"$', "", text).replace('""', '"'), columns)
    # Talk before a fence may name the columns too.
    talk, fence, rest = text.partition("\n```")
    if fence and not re.search(r"[,;\t|] ?-?[0-9]", talk):
        with suppress(InputError):
            return _read_lines("\n" * talk.count("\n") + fence + rest, columns)
    raise fault


def _header_of(text: str, columns: Columns) -> tuple[str, int]:
    return find_header(((each, _split(text, each)) for each in ",;\t|"), columns)


def _has_header(text: str, columns: Columns) -> bool:
    with suppress(InputError):
        return bool(_header_of(text, columns))
    return False


def _read_lines(text: str, columns: Columns) -> Table:
    separator, header = _header_of(text, columns)
    lines: list[Cells] = []
    try:
        lines.extend(_split(text, separator))
    except csv.Error:
        with in_row(len(lines) + 1):
            raise InputError(_("A quotation mark is not closed, or a cell is far too long.")) from None
    return _Reader(lines, header, columns, separator).table()


def _read_workbook(data: bytes, columns: Columns) -> Table:
    from swissgames.files.workbook import read_sheets  # late, for start-up time

    sheets = {name: list(map(_tidied, rows)) for name, rows in read_sheets(data).items()}
    try:
        name, header = find_header(sheets.items(), columns)
    except InputError:
        # A spreadsheet that expects another separator puts each whole line of a CSV file into column A.
        lines = {name: rows for name, rows in sheets.items() if not any(any(cells[1:]) for cells in rows)}
        if not lines:
            raise
        name = max(lines, key=lambda name: len(lines[name]))
        table = _read_text("\n".join("".join(cells) for cells in lines[name]), columns)
    else:
        table = _Reader(sheets[name], header, columns, "").table()
    others = [_quoted(each) for each in sheets if each != name]
    said = ngettext("Sheet passed over: {names}.", "Sheets passed over: {names}.", len(others))
    return table._replace(passed_over=(*listing(said, others), *table.passed_over))


def _split(text: str, separator: str) -> Iterator[Cells]:
    # Only a quotation mark that is never closed takes the added empty line into a cell.
    text = re.sub(rf'(^|[{re.escape(separator)}])[{textfile.INVISIBLE}\xa0]+(?=")', r"\1", text, flags=re.M)
    lines = io.StringIO(text + "\n\n").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if cells and reader.line_num == len(lines):
            raise csv.Error
        yield cells and _tidied(cells)


def _tidied(cells: Cells) -> Cells:
    return [" ".join(visible(cell).split()) for cell in cells]


class _Reader:
    def __init__(self, lines: list[Cells], header: int, columns: Columns, separator: str) -> None:
        self._lines, self._header, self._columns, self._separator = lines, header, columns, separator
        if sum(map(any, lines)) > MAX_ROWS:
            raise InputError(_("A table has at most {limit} rows.", limit=MAX_ROWS))
        self._headings = lines[header]
        self._is_curled = any(cell.startswith(_CURLED_OPEN) for cell in self._headings)
        with in_row(header + 1):
            self._places = find_columns(self._headings, lines[header + 1 :], columns)
        self._names = {index: name for name, index in self._places.items()}

    def table(self) -> Table:
        kept: dict[int, Cells] = {}
        skipped, is_outside = [], False
        for number, cells in enumerate(self._lines, 1):
            if cells and is_fence(cells[0]) and not any(cells[1:]):
                is_outside |= number > self._header  # A later block may hold another table.
            elif any(cells) and number != self._header + 1 and not self._is_of_header(cells):
                with in_row(number):
                    cells = self._rejoined(cells)
                    if self._is_data(number, cells, is_outside):
                        kept[number] = cells
                    else:
                        skipped.append(number)
        doubtful = [
            number for number, cells in kept.items() if cells[0].startswith("#") and 0 not in self._names
        ]
        skipped = sorted(skipped + self._switched_off(kept, doubtful))
        kept = {number: kept[number] for number in sorted(kept.keys() - set(skipped))}
        doubtful = [number for number in doubtful if number in kept]
        # Some programs end every row with a separator.
        widths = Counter(map(len, kept.values()))
        usual = max([len(self._headings), *(width for width, n in widths.items() if 2 * n > len(kept))])
        # A spreadsheet makes room for surplus cells with a column that has no name, and is nearly empty.
        named = max(index for index, heading in enumerate(self._headings) if heading) + 1
        is_padded = 2 * sum(any(cells[named:]) for cells in kept.values()) < len(kept)
        for number, cells in kept.items():
            with in_row(number):
                self._check_surplus(cells, usual, named if is_padded else len(self._headings))
                self._check_formulas(cells)
        own = [
            self._called(index)
            for index in sorted(filled(kept.values(), len(self._headings)) - self._names.keys())
        ]
        columns = ngettext("Column passed over: {names}.", "Columns passed over: {names}.", len(own))
        rows = ngettext("Row passed over: {names}.", "Rows passed over: {names}.", len(skipped))
        read = ngettext(
            "Row read although it begins with #: {names}.",
            "Rows read although they begin with #: {names}.",
            len(doubtful),
        )
        data = [Row(number, self._named(cells)) for number, cells in kept.items()]
        notes = (*listing(columns, own), *listing(rows, skipped), *listing(read, doubtful))
        return Table(data, (*notes, *self._uneven(kept, usual), *self._spoilt_texts(data)), self._separator)

    def _uneven(self, rows: dict[int, Cells], usual: int) -> tuple[Message, ...]:
        """Among whole rows, a missing or a surplus cell may be in the middle, and not at the end."""
        short = [number for number, cells in rows.items() if len(cells) <= max(self._names)]
        long = [number for number, cells in rows.items() if len(cells) > usual]
        too_few = ngettext(
            "Row with too few cells, read from the left: {names}.",
            "Rows with too few cells, read from the left: {names}.",
            len(short),
        )
        too_many = ngettext(
            "Row with too many cells, read from the left: {names}.",
            "Rows with too many cells, read from the left: {names}.",
            len(long),
        )
        return *listing(too_few, short if 2 * len(short) < len(rows) else []), *listing(too_many, long)

    def _spoilt_texts(self, rows: list[Row]) -> tuple[Message, ...]:
        """A name may be any text, so one with a formula's error or wrong letters is read, and reported."""
        failed, garbled = (
            [row.number for row in rows if any(is_spoilt(row.cells[name]) for name in self._columns.texts)]
            for is_spoilt in (_FAILED_FORMULA.fullmatch, _GARBLED.search)
        )
        formulas = ngettext(
            "Row in which a formula for a name has failed: {names}.",
            "Rows in which a formula for a name has failed: {names}.",
            len(failed),
        )
        accents = ngettext(
            "Row in which a wrong encoding seems to have spoilt a name: {names}.",
            "Rows in which a wrong encoding seems to have spoilt a name: {names}.",
            len(garbled),
        )
        return *listing(formulas, failed), *listing(accents, garbled)

    def _switched_off(self, rows: dict[int, Cells], doubtful: list[int]) -> list[int]:
        """A # may begin a note. It switches a row off if it is alone, or if another row takes its place."""

        def key(number: int) -> tuple[str, ...]:
            named = self._named(rows[number])
            return tuple(named[name].lower() for name in self._columns.key)

        live = set(map(key, rows.keys() - set(doubtful))) if doubtful else set()
        return [number for number in doubtful if rows[number][0] == "#" or key(number) in live]

    def _is_of_header(self, cells: Cells) -> bool:
        if all(map(_RULE.fullmatch, cells)):
            return True
        return len(cells) == len(self._headings) and all(
            cell.lower() == heading.lower() for cell, heading in zip(cells, self._headings, strict=True)
        )

    def _rejoined(self, cells: Cells) -> Cells:
        """A word processor curls the quotation marks that held a cell together."""
        if len(cells) <= len(self._headings) or not self._separator:
            return cells
        joined: Cells = []
        opened = None
        for cell in cells:
            if cell.startswith(_CURLED_OPEN):
                opened = len(joined)
            joined.append(cell)
            if opened is not None and cell.endswith(_CURLED_CLOSE):
                if opened < len(joined) - 1:
                    joined[opened:] = [f"{self._separator} ".join(joined[opened:])[1:-1].strip()]
                opened = None
        return joined

    def _named(self, cells: Cells) -> dict[str, str]:
        named = dict.fromkeys(self._columns.names, "")
        for name, index in self._places.items():
            cell = cells[index] if index < len(cells) else ""
            if name not in self._columns.texts:
                cell = cell.strip(QUOTATION_MARKS + " ")
            elif self._is_curled and cell.startswith(_CURLED_OPEN) and cell.endswith(_CURLED_CLOSE):
                cell = cell[1:-1].strip()
            named[name] = cell
        return named

    def _is_data(self, number: int, cells: Cells, is_outside: bool) -> bool:
        is_remark = _REMARK.fullmatch(cells[0]) and not _FAILED_FORMULA.fullmatch(cells[0])
        if number > self._header and not (is_remark or is_outside):
            return True
        if is_remark and 0 in self._names and self._names[0] not in self._columns.texts:
            return False  # In a column that holds no text, a # can only switch the row off.
        is_data = self._columns.is_data(self._named(cells))
        if is_data and number <= self._header:
            raise InputError(_("This looks like data, but it stands above the names of the columns."))
        return is_data

    def _check_surplus(self, cells: Cells, usual: int, named: int) -> None:
        """Even an empty cell too many may have pushed a number into the next column."""
        is_long = len(cells) > usual and self._separator in (",", ";", "|")
        for index, (cell, beside) in enumerate(pairwise(cells)):
            name, following = self._names.get(index), self._names.get(index + 1)
            may_be_split = name in self._columns.splittable and following not in self._columns.required
            may_be_split &= is_long or index + 1 >= named
            if may_be_split and _NUMBERS.fullmatch(cell) and _NUMBERS.fullmatch(beside):
                raise InputError(
                    _(
                        "There are more cells than columns. If “{first}” and “{second}” both belong "
                        "under “{name}”, put them into one cell. If not, remove the surplus separator.",
                        first=excerpt(cell),
                        second=excerpt(beside),
                        name=name,
                    )
                )
        if any(cells[len(self._headings) :]):
            raise InputError(_("There are more cells than columns. Is a separator too many?"))

    def _check_formulas(self, cells: Cells) -> None:
        for index, name in self._names.items():
            cell = cells[index] if index < len(cells) and name not in self._columns.texts else ""
            if cell == "#MERGED!":
                raise InputError(
                    _("A number under “{name}” is merged over several rows. Give each its own.", name=name)
                )
            if _FAILED_FORMULA.fullmatch(cell):
                raise InputError(
                    _(
                        "A formula under “{name}” has failed, or has no result yet: “{found}”. Mend it, and "
                        "save again.",
                        name=name,
                        found=excerpt(cell),
                    )
                )

    def _called(self, index: int) -> Message:
        heading = self._headings[index]
        return _quoted(heading) if heading else _("number {number}, which has no name", number=index + 1)


def _quoted(name: str) -> Message:
    return _("“{name}”", name=excerpt(name))


def listing(sentence: Message, items: list[Message] | list[int]) -> tuple[Message, ...]:
    """The sentence with the first few `items` as its `names`, or nothing if there are none."""
    names = (*items[:_MOST_NAMED], *("…" if len(items) > _MOST_NAMED else ""))
    return (Message(sentence.text, {"names": names}, sentence.plural, len(items)),) if items else ()


@contextmanager
def mentioning(passed_over: Iterable[Message]) -> Iterator[None]:
    """Add to any error what was passed over, since a lost column or row may be its true cause."""
    try:
        yield
    except InputError as error:
        message = error.message
        for note in passed_over:
            message = Message("{cause} {note}", {"cause": message, "note": note})
        raise InputError(message) from None


def warn_of(passed_over: Iterable[Message]) -> None:
    """From the line of the user's that called the public reader."""
    import warnings  # late, for start-up time

    if said := " ".join(map(str, passed_over)):
        warnings.warn(said, stacklevel=4)
