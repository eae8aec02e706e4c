"""Opponents that think differently from our levels, and a young child. Never tune against the pool."""

from dataclasses import dataclass, field
from math import log, sqrt

from swissgames.labyrinth import turn
from swissgames.labyrinth.bots.beliefs import unseen_cards
from swissgames.labyrinth.bots.boards import any_push
from swissgames.labyrinth.bots.lookahead import Lookahead
from swissgames.labyrinth.bots.prospects import in_range
from swissgames.labyrinth.moves import Push, walks

PLAYOUTS, TURNS_PLAYED_OUT, EXPLORATION = 300, 3, 0.15


def child(view, rng):
    """Tries one to three pushes, then walks towards the goal."""
    return _get_near(view, rng, tries=rng.randint(1, 3))


def greedy(view, rng):
    """Tries every push, and gets as near as it can."""
    return _get_near(view, rng)


def wanderer(view, rng):
    """Takes its goal whenever a push opens a way, and otherwise moves at random."""
    choices = Lookahead(view.tabletop)
    return choices.cheapest(1.0 * (choices.distances(view.goal_places()).min(axis=1) > 0), rng)


def blocker(view, rng):
    """Leaves the next player as few souvenirs as it can, unless it can arrive. It always bars a way home."""
    tabletop, choices = view.tabletop, Lookahead(view.tabletop)
    steps = choices.distances(view.goal_places()).min(axis=1)
    other = tabletop.players[(tabletop.mover + 1) % len(tabletop.players)]
    reach = choices.bits.members(any_push(choices.boards.tiles_in_reach(choices.pawn(other.square))))
    if other.cards_left:
        places = choices.places(
            [tabletop.place_of(card) for card in view.cards[other.seat] or unseen_cards(view)]
        )
        left = reach[[[board] for board in range(len(reach))], places].sum(axis=1)
    else:
        left = 200.0 * reach[:, tabletop.grid.homes[other.seat]]
    arriving = 100 if view.goals else 1000
    return choices.cheapest(left[choices.walks[0]] - arriving * (steps == 0) + steps / 100, rng)


def bluffer(view, rng):
    """Keeps its goal within one push, but stands as near as it can to another souvenir."""
    choices = Lookahead(view.tabletop)
    steps = choices.distances(view.goal_places()).min(axis=1)
    others = unseen_cards(view)
    if steps.min() == 0 or not (view.goals and others):
        return choices.cheapest(steps, rng)
    decoy = others[list(view.souvenirs).index(view.goals[0]) % len(others)]
    to_decoy = choices.distances([view.tabletop.place_of(decoy)])[:, 0]
    return choices.cheapest(abs(to_decoy - 1) + steps / 2 + 100 * (1 - in_range(view, choices)), rng)


@dataclass
class _Node:
    visits: int = 0
    reward: float = 0
    children: dict = field(default_factory=dict)


def ismcts(view, rng):
    """Information-set Monte Carlo tree search over the pushes. Each playout deals the unseen cards anew.

    Everybody walks towards their goal, and a playout is scored after a few turns.
    """
    if view.step == "walk":
        return _get_near(view, rng)
    root, unseen = _Node(), unseen_cards(view)
    for _playout in range(PLAYOUTS):
        stock = rng.sample(unseen, len(unseen))
        piles = {}
        for player in view.tabletop.players:
            known = view.cards[player.seat]
            piles[player.seat] = [*known, *(stock.pop() for _card in range(player.cards_left - len(known)))]
        _play_out(root, view.tabletop, piles, rng)
    return max(root.children, key=lambda push: (root.children[push].visits, root.children[push].reward))


def _play_out(node, tabletop, piles, rng):
    def sought(player):
        return turn.sought(tabletop, tuple(card for card in piles[player.seat] if card not in player.found))

    node.visits += 1
    path = []
    while tabletop.step == "push" and len(path) < TURNS_PLAYED_OUT:
        push = _select(node, _pushes(tabletop), rng)
        node = node.children.setdefault(push, _Node())
        path.append((node, tabletop.mover))
        tabletop = turn.push(tabletop, push)
        cards = sought(tabletop.player)
        tabletop = turn.walk(tabletop, _nearest(tabletop, cards, rng)[1], cards)
    size = tabletop.size
    left = [
        player.cards_left
        + tabletop.grid.distance(player.square, _places(tabletop, player, sought(player))) / (2 * size)
        for player in tabletop.players
    ]
    if tabletop.step == "over":
        left[tabletop.mover] = -1
    for node, mover in path:
        lead = min((cards for other, cards in enumerate(left) if other != mover), default=0) - left[mover]
        node.visits += 1
        node.reward += lead / 2


def _select(node, pushes, rng):
    def bound(push):
        option = node.children[push]
        return option.reward / option.visits + EXPLORATION * sqrt(log(node.visits) / option.visits)

    if len(node.children) < len(pushes):
        return rng.choice([push for push in pushes if push not in node.children])
    return max(node.children, key=bound)


def _get_near(view, rng, tries=None):
    if view.step == "walk":
        return _nearest(view.tabletop, view.goals, rng)[1]
    pushes = _pushes(view.tabletop)
    tried = rng.sample(pushes, tries or len(pushes))
    return min(tried, key=lambda push: _nearest(turn.push(view.tabletop, push), view.goals, rng)[0])


def _pushes(tabletop):
    return [move for move in tabletop.legal_moves() if isinstance(move, Push)]


def _places(tabletop, player, cards):
    return [tabletop.place_of(card) for card in cards] or [tabletop.grid.homes[player.seat]]


def _nearest(tabletop, cards, rng):
    """The steps that are left after the best walk, and that walk."""
    grid, goals = tabletop.grid, _places(tabletop, tabletop.player, cards)
    steps, _lot, square = min(
        (grid.distance(square, goals), rng.random(), square) for square in tabletop.paths()
    )
    return steps, walks(grid)[square]


POOL = {bot.__name__: bot for bot in (greedy, blocker, bluffer, ismcts, wanderer)}
