"""A map's plan, as read from its TOML file."""

import tomllib
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Self

HERE = Path(__file__).parent
KINDS = ("road", "path", "water")

Point = tuple[float, float]
Link = tuple[int, int]


def points(text: str) -> list[Point]:
    """Read "10,20 30,40"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def chain_links(chain: str) -> set[Link]:
    """Link each space of "1 2 3" to the next. An "x,y" in a river's course is drawn but breaks the chain."""
    steps = [(int(a), int(b)) for a, b in pairwise(chain.split()) if a.isdigit() and b.isdigit()]
    return {(min(step), max(step)) for step in steps}


@dataclass(frozen=True)
class Plan:
    """The fields are the TOML file's keys; romagna.toml explains them."""

    name: str
    title: str
    subtitle: str
    size: list[int]
    starts: list[int]
    exits: list[int]
    patrols: dict[str, int]
    roads: list[str]
    paths: list[str]
    waters: list[str]
    rivers: dict[str, str]
    regions: dict[str, str]
    pinned: list[tuple[str, int, int]]
    coast: str
    hills: str
    pinewoods: list[str]
    lagoons: dict[str, str]
    captions: list[tuple[str, int, int, int, int]]
    cartouche: list[int]
    compass: list[int]
    cities: list[str]
    ground: str = ""
    total: int = 0
    centre: str = ""
    north: int = 0  # degrees clockwise from the top of the sheet
    canals: dict[str, str] = field(default_factory=dict)
    hamlets: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    moved: dict[str, list[int]] = field(default_factory=dict)

    @classmethod
    def load(cls, name: str) -> Self:
        return cls(name=name, **tomllib.loads((HERE / f"{name}.toml").read_text(encoding="utf-8")))

    def links(self, kind: str) -> list[Link]:
        waters = [*self.waters, *self.rivers.values(), *self.canals.values()]
        chains = {"road": self.roads, "path": self.paths, "water": waters}[kind]
        return sorted({link for chain in chains for link in chain_links(chain)})

    def role(self, space: int) -> str:
        roles = dict.fromkeys(self.starts, "start") | dict.fromkeys(self.exits, "exit")
        roles |= {post: f"patrol {patrol}" for patrol, post in self.patrols.items()}
        return roles.get(space, "")
