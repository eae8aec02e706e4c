"""Python and our code as archives: what the first move needs, and the parts that come when imported."""

import io
import json
import marshal
import posixpath
import re
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import markupsafe

import swissgames
from swissgames import art
from swissgames.words import catalogues
from swissgames_widgets.core import assets, new_game
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.site import imports, packages
from swissgames_widgets.site.bytecode import Files, compiled
from swissgames_widgets.site.packages import Pin

LATE = {
    "numpy": packages.NUMPY,
    "jinja2": Pin("jinja2", "3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
    "coloraide": Pin(
        "coloraide", "8.17.1", "458b8b3bcad95913c5039492a6b28617cf7a7f4ef0583a08b1ae718f632755e0"
    ),
}
# What Pyodide and the standard library import within functions, on the way to a first move.
_AT_START = """
    site annotationlib copy locale sysconfig _sysconfigdata__emscripten_wasm32-emscripten encodings.aliases
    encodings.utf_8 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_le encodings.utf_16_be
    encodings.ascii encodings.latin_1 encodings.cp437 encodings.cp1252
"""
_NEVER = re.compile(
    r"(^|/)(__pycache__|tests|include)/|\.(pyi|pxd|d\.ts|po|a|c|h|so\.\w+)$|(?<!emscripten)\.(so|pyd)$"
    r"|\.dist-info/(?!licenses/|LICENSE)|^numpy/(f2py|testing|_pyinstaller|random/_examples)/"
    r"|^swissgames/(_notebooks/|assignments/|envs/|files/workbook_process)"
    r"|^swissgames_widgets/(cli/|server/|tables/|notebook/|site/(?!worker/|__init__)|\w+/widget\.py)"
    r"|^swissgames_widgets/static/(classroom|notebook|site|socket|tables)/"
    r"|^(_pyrepl|xmlrpc|wsgiref|unittest)/|^(_pydatetime|_pydecimal|doctest|pdb|pydoc|imaplib|smtplib|ftplib|mailbox)\.py"
)
# Pyodide's start would import these if it found them, and does as well without.
_OPTIONAL = re.compile(r"(ssl|bz2|lzma)\.py|compression/zstd/|asyncio/|pyodide/(webloop|console|_nodesock)")
_BEFORE_OUR_IMPORTER = ("encodings/", "sitecustomize.")
_MAP_EDITOR = ("swissgames_widgets/maps/", "swissgames_widgets/static/maps/")
_IN_A_PACK = re.compile(r"swissgames_widgets/static/.+/.+\.(js|css)")
_SELDOM = ("numpy/random/", "numpy/fft/", "numpy/polynomial/")


def archives(pyodide: Path, lobbies: Mapping[str, object]) -> dict[str, bytes]:
    """Each part by its name. "wasm" is the interpreter and "library" its zip file. The rest are tar files."""
    library = _unzipped(pyodide / "python_stdlib.zip")
    late = dict(zip(LATE, map(_unzipped, packages.wheels(list(LATE.values()))), strict=True))
    seldom = {path: late["numpy"].pop(path) for path in list(late["numpy"]) if path.startswith(_SELDOM)}
    ours = _package(Path(swissgames.__file__).parent) | _package(Path(__file__).parents[1])
    ours |= _package(Path(markupsafe.__file__).parent)  # it has no wheel for Pyodide, and runs without its C
    for source in catalogues.FOLDER.glob("*.po"):
        ours[f"swissgames/words/{source.stem}.mo"] = catalogues.compiled(source.read_bytes())

    packed = [path for path in ours if _IN_A_PACK.fullmatch(path) and not path.startswith(_MAP_EDITOR)]
    folders = sorted({posixpath.dirname(path.partition("/static/")[2]) for path in packed})
    ours = {path: content for path, content in ours.items() if path not in packed}
    ours["folders.json"] = json.dumps({name: assets.folder(name) for name in folders}).encode()

    everything = library | ours | {path: content for part in late.values() for path, content in part.items()}
    pyodides = [imports.module_name(path) for path in library if path.startswith(("pyodide/", "_pyodide/"))]
    needed = {path: content for path, content in (library | ours).items() if not _OPTIONAL.match(path)}
    for_boot = imports.reached([*_AT_START.split(), *pyodides], needed)
    early = for_boot | imports.reached(map(imports.module_name, ours), needed)
    for_late = imports.reached(LATE, everything) - early
    stripped = set(library)
    late["helpers"] = {path: library.pop(path) for path in stripped & for_late}
    late["rest"] = seldom | {path: library.pop(path) for path in stripped - early - for_late}
    library["sitecustomize.py"] = ours.pop("swissgames_widgets/site/worker/sitecustomize.py")
    stripped |= set(ours)
    # Python starts while the core is still on its way.
    ours |= {path: library.pop(path) for path in early - for_boot if path in library}
    late["maps"] = {path: ours.pop(path) for path in sorted(ours) if path.startswith(_MAP_EDITOR)}
    late = compiled({**late, "library": library, "core": ours}, pyodide, stripped)
    library, core = _with_modules_in_one(late.pop("library")), _with_modules_in_one(late.pop("core"))

    modules = {
        imports.module_name(path): part
        for part, files in late.items()
        for path in files
        if path.endswith((".py", ".pyc"))
    }
    core["late-parts.json"] = json.dumps(modules, sort_keys=True).encode()
    core["drawings.json"] = json.dumps({each.game: _drawings(each) for each in presenters()}).encode()
    core["lobbies.json"] = json.dumps(lobbies).encode()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    scripts = {
        "pyodide.mjs": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.mjs": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
    }
    tars = {name: _tarred(files) for name, files in {"scripts": scripts, "core": core, **late}.items()}
    return {"wasm": (pyodide / "pyodide.asm.wasm").read_bytes(), "library": _zipped(library), **tars}


def _drawings(shown: Presenter) -> dict[str, str]:
    """The address of each drawing in the styles of a game's board, by its name."""
    start, _sitters = new_game.deal({"game": shown.game})
    board: Mapping[str, Any] = shown.assets(start.view(None), "en")
    styles = "".join(asset.get("css", "") for asset in board.values())
    return {name: url for name in art.names() if (url := assets.drawing_url(name)) in styles}


def _with_modules_in_one(files: Files) -> Files:
    """As worker/sitecustomize.py reads them."""
    modules = {
        path: files.pop(path)
        for path in sorted(files)
        if path.endswith((".py", ".pyc")) and not path.startswith(_BEFORE_OUR_IMPORTER)
    }
    return files | {"modules.marshal": marshal.dumps(modules, 2)}  # a later version is not reproducible


def _package(folder: Path) -> Files:
    paths = {path.relative_to(folder.parent).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if not _NEVER.search(name)}


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if not (name.endswith("/") or _NEVER.search(name)))
        return {name: archive.read(name) for name in names}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: the browser unpacks the whole part far quicker than Python would each file."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return written.getvalue()


def _tarred(files: Mapping[str, bytes]) -> bytes:
    written = io.BytesIO()
    with tarfile.open(fileobj=written, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return written.getvalue()
