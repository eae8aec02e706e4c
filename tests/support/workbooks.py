"""Small .xlsx and .ods files, as spreadsheets write them. A text that starts with < is a raw cell."""

import csv
import io
import re
import zipfile
from xml.sax.saxutils import escape

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"
_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text.encode(errors="replace"))
    return data.getvalue()


def _is_number(cell):
    return re.fullmatch(r"\d+(\.\d+)?", cell)


def _relations(*targets):
    listed = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for n, (kind, target) in enumerate(targets)
    )
    return f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{listed}</Relationships>'


def xlsx_parts(sheets):
    def cell(text, at):
        if text.startswith("<") or not text:
            return text
        if _is_number(text):
            return f'<c r="{at}"><v>{text}</v></c>'
        return f'<c r="{at}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    def row(cells, n):
        return (
            f'<row r="{n}">{"".join(cell(text, f"{chr(65 + i)}{n}") for i, text in enumerate(cells))}</row>'
        )

    main = f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main" xmlns:r="{_RELATIONS}"'
    names = "".join(f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    paths = [f"worksheets/sheet{n + 1}.xml" for n in range(len(sheets))]
    parts = {
        "_rels/.rels": _relations(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f"<workbook {main}><sheets>{names}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _relations(*(("worksheet", path) for path in paths)),
    }
    for path, rows in zip(paths, sheets.values(), strict=True):
        written = "".join(row(cells, n) for n, cells in enumerate(rows, 1))
        parts[f"xl/{path}"] = f"<worksheet {main}><sheetData>{written}</sheetData></worksheet>"
    return parts


def ods_parts(sheets):
    def cell(text):
        if text.startswith("<") or not text:
            return text or "<table:table-cell/>"
        kind = f'"float" office:value="{text}"' if _is_number(text) else '"string"'
        return (
            f"<table:table-cell office:value-type={kind}><text:p>{escape(text)}</text:p></table:table-cell>"
        )

    # LibreOffice ends a formatted sheet with all of its empty rows.
    rest = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>" for cells in rows)
        + f"{rest}</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{each}="{_OASIS}:{each}:1.0"' for each in ("office", "table", "text"))
    spaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return {
        "mimetype": _ODS,
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_OASIS}:manifest:1.0"/>',
        "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
    }
