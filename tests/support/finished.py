"""Short games that one person has finished against a bot."""

from functools import cache
from itertools import count

from swissgames import Record, labyrinth, play


@cache
def _ended(seed):
    start = labyrinth.new_game(seed=seed, size=5, cards_each=1, open_cards=True)
    return play(start, {"red": "easy", "blue": "easy"}, seed=1)


def finished(level, won, number=0, name=""):
    """Red is the person. Each `number` is another deal."""
    games = (_ended(seed) for seed in count(100 * number))
    game = next(each for each in games if each.end.winners == (("red",) if won else ("blue",)))
    return Record(game.start, game.moves, {"Seats": f"human,{level}", **({"Red": name} if name else {})})
