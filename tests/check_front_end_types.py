"""A change in Python that the page does not follow fails tsc. It needs Node, so only CI runs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
TSC = shutil.which("tsc", path=ROOT / "widgets/node_modules/.bin")

# The Python file, a word in it, and the module that must then be refused.
RENAMED = {
    "a scene's field": ("explorer/screen.py", "hasGame", "explorer/screen.js"),
    "a board's field": ("games/labyrinth/scene.py", "canPass", "labyrinth/board/panel.js"),
    "an asset's field": ("games/garibaldi/assets.py", "traceRounds", "garibaldi/board/marks.js"),
    "a reply's field": ("core/rules_page.py", "heading", "controls/rules.js"),
    "a handler": ("explorer/tree_screen.py", "on_erase", "explorer/drawing.js"),
    "a handler's parameter": ("games/labyrinth/editor.py", "holds", "labyrinth/editor/players.js"),
}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What tsc says of a copy in which all those words have been renamed."""
    copy = tmp_path_factory.mktemp("renamed") / "widgets"
    shutil.copytree(ROOT / "widgets", copy, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
    for file, word, _module in RENAMED.values():
        path = copy / "swissgames_widgets" / file
        path.write_text(path.read_text(encoding="utf-8").replace(word, f"{word}2"), encoding="utf-8")
    paths = os.pathsep.join(map(str, (copy, ROOT)))
    generator = [sys.executable, ROOT / "tests/scene_types.py"]
    subprocess.run(generator, env=os.environ | {"PYTHONPATH": paths}, check=True)
    return subprocess.run([TSC], cwd=copy, capture_output=True, text=True).stdout


@pytest.mark.parametrize("change", RENAMED)
def test_renaming_in_python_fails_the_front_ends_check(complaints, change):
    assert f"static/{RENAMED[change][2]}(" in complaints
