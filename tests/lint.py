"""Rules about the source text that ruff does not have: `python tests/lint.py`. It lists what breaks them."""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = (ROOT / "swissgames", ROOT / "widgets/swissgames_widgets")
LATE = re.compile("start-up time|display hook")


def unexplained_late_imports(text):
    """The reason may stand in the function, or once for all in the module's docstring."""
    tree, lines = ast.parse(text), text.splitlines()
    if LATE.search(ast.get_docstring(tree) or ""):
        return
    for function in (
        node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ):
        if not LATE.search(" ".join(lines[function.lineno - 1 : function.end_lineno])):
            for node in ast.walk(function):
                if isinstance(node, ast.Import | ast.ImportFrom) and "swissgames" in ast.unparse(node):
                    yield (
                        node.lineno,
                        "move this import up, or say that it is for start-up time or a display hook",
                    )


def fragile_patterns(text):
    """Without that branch no record can be read before Python 3.11.5, and Debian 12 has 3.11.2."""
    for match in re.finditer(r"(?<!\|\(\?!\))(?<!\\)\)[*+]\+", text):
        yield text.count("\n", 0, match.start()) + 1, "a possessive group must end with the branch |(?!)"


def unlinkable_statements(text):
    """static/loader.js turns a module into a function, and knows only these forms."""
    known = re.compile(
        r'import \{[^}]*\} from "\.[^"]+";$|export (async function|function|const|class) \w', re.M
    )
    for match in re.finditer(r"^(import|export|await|const .* = await) ", text, re.M):
        if not known.match(text, match.start()):
            yield text.count("\n", 0, match.start()) + 1, "the loader cannot link this statement"


def faults():
    for path in sorted((PACKAGES[1] / "static").glob("*/**/*.js")):
        if path.parent.name not in ("site", "socket"):  # a browser fetches these itself
            for line, fault in unlinkable_statements(path.read_text("utf-8")):
                yield f"{path.relative_to(ROOT)}:{line}: {fault}"
    for path in sorted(path for package in PACKAGES for path in package.rglob("*.py")):
        text = path.read_text("utf-8")
        for line, fault in (*unexplained_late_imports(text), *fragile_patterns(text)):
            yield f"{path.relative_to(ROOT)}:{line}: {fault}"
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    for path in sorted((ROOT / "tests/samples").iterdir()):
        if path.name not in tests and not path.match("public-names*.txt"):
            yield f"{path.relative_to(ROOT)}: no test opens this frozen sample"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
