"""What the benchmarks of both games' bots share: matches in the arena, and one table of ratings."""

import argparse
import re
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from swissgames import arena
from swissgames.arenas.standings import Standings
from swissgames.chance import derive


class Match(NamedTuple):
    bot: str
    opponent: str
    game: str  # the name of its options
    games: int
    least: float = 0
    most: float = 1

    @property
    def name(self):
        return f"{self.bot} against {self.opponent}, {self.game}"


def parse_options(description, parts):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="times as many games in each match")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument(
        "--checkpoints", type=Path, help="a folder to resume from; empty it after editing a level"
    )
    return parser.parse_args()


def run_match(game, bots, variants, match, options):
    """Its games, and whether they meet the target."""
    file_name = re.sub(r"\W+", "-", match.name) + ".jsonl"
    if options.checkpoints:
        options.checkpoints.mkdir(parents=True, exist_ok=True)
    results = arena(
        game,
        {name: bots[name] for name in (match.bot, match.opponent)},
        games=max(1, round(match.games * options.scale)),
        seed=derive(options.seed, match.name),
        workers=options.workers,
        checkpoint=options.checkpoints and options.checkpoints / file_name,
        progress=False,
        **variants[match.game],
    )
    row = next(row for row in results.to_rows() if row["bot"] == match.bot)
    lengths = [len(game.moves.split()) for game in results.games]
    print(
        f"{match.name}:",
        "{wins} of {games}, {win_rate:.1%} ({low:.1%}–{high:.1%})".format_map(row),
        f"in {mean(lengths):.0f} moves, {max(lengths)} at most",
        flush=True,
    )
    is_sound = not (row["unfinished"] or results.forfeits)
    return results.games, is_sound and match.least <= row["win_rate"] <= match.most


def print_ratings(games):
    bots = tuple(dict.fromkeys(bot for game in games for bot in game.lineup.values()))
    for row in Standings(bots, games).ratings:
        print("{bot}: {rating} ({low}–{high})".format_map(row))
