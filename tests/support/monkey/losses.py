"""Nothing that was made disappears or goes back, unless the monkey has deleted or undone it."""

import json
from functools import lru_cache

from swissgames import Record
from tests.support.monkey.sight import tree_of

# For each kind of work, the messages with which a person gives some of it up.
GIVEN_UP_BY = {
    "move": {"undo"},
    "variation": {"delete"},
    "comment": {"comment", "delete"},
    "draft": {"change", "undo", "game", "edit"},
    "form": {"form"},
    "position": {"done"},
    "class move": {"undo", "turn", "rematch"},
    "try": {"again", "demonstrate", "move", "answer", "step", "try", "undo"},
}


def _nodes(text):
    record = Record.parse(text)
    start, lines = hash(str(record.start)), {}
    for node in record.root.subtree():
        lines[node] = f"{lines[node.parent]} {node.move}" if node.parent else str(start)
        yield lines[node], node


def _work_in(tree):
    state = tree["state"]
    match tree["kind"]:
        case "game":
            yield from (("move", line) for line, _node in _nodes(state["record"]))
        case "analysis":
            for line, node in (each for text in state["records"] for each in _nodes(text)):
                if node.parent:
                    yield "variation", line
                if node.comment:
                    yield "comment", f"{line} {node.comment}"
        case "draft":
            yield "draft", json.dumps(state["works"][-1])
        case "exercise":
            yield "position", state["position"]
            yield from (("form", f"{name} {text}") for name, text in state["words"].items())
        case "lesson":
            for step, tried in state["tries"].items():
                moves = tried["moves"]
                yield from (("try", f"{step} {moves[: n + 1]}") for n in range(len(moves)))
        case "plan":  # its lessons begin anew each time
            games = (each["record"] for each in state["slides"].values() if "record" in each)
            yield from (("class move", line) for text in games for line, _node in _nodes(text))
        case kind:
            raise AssertionError(f"The monkey does not know what a document of the kind {kind} holds.")
    for part in tree["parts"]:
        yield from _work_in(part)


@lru_cache(maxsize=2000)
def work_in(packed):
    """Each piece of work in a document, with its kind."""
    return frozenset(_work_in(tree_of(packed)))


def lost(before, after, deeds):
    """What the library held and holds no more. Both are its documents by id."""
    for name, old in before.items():
        new = after.get(name)
        if not old["isMade"] or (new and new["packed"] == old["packed"]):
            continue
        writers = {each["revision"].partition(".")[0] for each in (old, new) if each}
        done = {deed["kind"] for deed in deeds if deed.get("id") == name or deed.get("writer") in writers}
        if "remove" in done:
            continue
        if not (new and new["isMade"]):
            yield f"lost: the {old['kind']} {name} has left My games"
        elif gone := [
            each
            for each in work_in(old["packed"]) - work_in(new["packed"])
            if not GIVEN_UP_BY[each[0]] & done
        ]:
            yield f"lost: the {old['kind']} {name} no longer has {str(min(gone))[-200:]}"


def unsaved(sight, library, typed):
    """What the tab has made, and the library lacks."""
    content = sight.content
    is_new = content and "writer" in content and not content.get("isOld")  # else another tab may have gone on
    if is_new and not any(each["packed"] == content["packed"] for each in library.values()):
        yield f"lost: the latest change to the {content['kind']} {content['id']} is in no document"
    if typed and not any(typed in text for e in library.values() for _kind, text in work_in(e["packed"])):
        yield f"lost: the typed text “{typed}” is in no document"


def gone_back(sight):
    """The page must show its document as far as it has got."""
    if sight.screen == "play/screen.js" and sight.game:
        played = len(sight.game.host.position.history)
        if sight.ply != played and sight.game.host.mover not in sight.game.host.bots:
            yield f"lost: the page shows move {sight.ply} of a game that has {played}"


def misled(asked, sight, library):
    """An address that names a document must lead to it, or to the copy that it has just become."""
    shown = sight.scene["document"]
    if asked in library and not (
        shown and (shown["id"] == asked or library.get(shown["id"], {}).get("isCopy"))
    ):
        yield f"lost: the address of {asked} leads to {sight.address or 'the first page'}"
