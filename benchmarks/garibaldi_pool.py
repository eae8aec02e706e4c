"""Opponents that think differently from our levels, on both sides. Never tune against the pool."""

from collections import defaultdict
from math import log, sqrt

from swissgames.garibaldi.bots.easy_bot import discard_useless
from swissgames.garibaldi.bots.odds import distances_to, end_of
from swissgames.garibaldi.moves import Pass

PLAYOUTS, ROUNDS_PLAYED_OUT, EXPLORATION, RANDOM_SHARE = 80, 3, 0.4, 0.2


def _piece(view):
    """The letter of the piece to move, which is empty for Garibaldi, its space and its moves."""
    patrol = next(iter(view.tabletop.patrols_to_play()), "")
    moves = [move for move in view.legal_moves() if getattr(move, "patrol", "") == patrol]
    return patrol, view.patrols[patrol] if patrol else view.hideout, moves


def _cheapest(view, rng, cost):
    """The move to the space of least cost. Garibaldi takes any exit."""
    if view.step == "discard":
        return discard_useless(view)
    patrol, here, moves = _piece(view)
    exits = () if patrol else view.map.exits
    return min(
        moves, key=lambda move: (end_of(move, here) not in exits, cost(end_of(move, here)), rng.random())
    )


def _from_patrols(view, space):
    return min(distances_to(view.map, patrol).get(space, 99) for patrol in view.patrols.values())


def greedy(view, rng):
    """Garibaldi takes the shortest way. Every patrol makes for the likeliest space that is uncovered."""
    if view.hideout is not None:
        return _cheapest(view, rng, view.map.exit_distances.get)
    odds, covered = view.whereabouts(), set(view.patrols.values())
    goal = max(odds, key=lambda space: (space not in covered, odds[space]))
    return _cheapest(view, rng, distances_to(view.map, goal).get)


def blocker(view, rng):
    """The patrols bar his way to the exits. Garibaldi thinks of safety first, and keeps his distance."""
    left = view.map.exit_distances
    if view.hideout is not None:
        return _cheapest(view, rng, lambda space: left[space] - 3 * min(3, _from_patrols(view, space)))
    odds = view.whereabouts()
    likeliest = [(distances_to(view.map, space), left[space], odds[space]) for space in list(odds)[:10]]
    patrol = next(iter(view.tabletop.patrols_to_play()), "")
    others = [space for other, space in view.patrols.items() if other != patrol]

    def cost(space):
        detours = (
            chance * (way[space] + left[space] - far + abs(way[space] - 1) / 2)
            for way, far, chance in likeliest
        )
        return sum(detours) + 0.5 * others.count(space) - 4 * odds.get(space, 0)

    return _cheapest(view, rng, cost)


def bluffer(view, rng):
    """Garibaldi goes where the odds least expect him. The patrols hang back, then strike."""
    if view.step == "discard":
        return discard_useless(view)
    if view.hideout is None:
        odds = view.whereabouts()
        way = distances_to(view.map, next(iter(odds)))
        return _cheapest(view, rng, lambda space: abs(way[space] - 2) - 20 * odds.get(space, 0))
    imagined, left = view.sample(rng), view.map.exit_distances

    def cost(move):
        space = end_of(move, view.hideout)
        expected = imagined.play(move).view(None).whereabouts()[space]
        return left[space] > 0, left[space] + log(expected) / 2 + 2 * (_from_patrols(view, space) == 1)

    return min(view.legal_moves(), key=cost)


def wanderer(view, rng):
    """Each piece moves at random, unless Garibaldi can step on an exit or a patrol on a possible space."""
    if view.step == "discard":
        return Pass() if view.clues[-1].travels else discard_useless(view)
    patrol, here, _moves = _piece(view)
    possible = view.possible() if patrol else ()
    return _cheapest(view, rng, lambda space: (space not in possible, space == here))


def ismcts(view, rng):
    """Information-set Monte Carlo tree search over the moves of one piece. Each playout draws where he is.

    The other pieces head for their goals, each with two fresh cards. A playout lasts a few rounds.
    """
    if view.step == "discard":
        return discard_useless(view)
    patrol, here, moves = _piece(view)
    first = {end_of(move, here): move for move in reversed(moves)}
    if len(first) == 1:
        return moves[0]
    search, odds = _Search(view, patrol, list(first), rng), view.whereabouts()
    for hideout in rng.choices(list(odds), list(odds.values()), k=PLAYOUTS):
        search.play_out(view.hideout or hideout)
    return first[max(first, key=lambda space: search.tree[space,])]


class _Search:
    def __init__(self, view, piece, first, rng):
        self.view, self.piece, self.first, self.rng = view, piece, first, rng
        self.tree = defaultdict(lambda: [0, 0.0, 0])  # by the piece's stops: visits, reward, times on offer
        cards = view.deck.in_play(view.options.events)
        self.gaits = {
            side: [view.options.gait(card.half(side)) for card in cards] for side in ("red", "white")
        }

    def play_out(self, hideout):
        self.line, self.is_in_tree = (), True
        escape = self._chance_to_escape(hideout)
        for length in range(1, len(self.line) + 1):
            node = self.tree[self.line[:length]]
            node[0] += 1
            node[1] += 1 - escape if self.piece else escape

    def _chance_to_escape(self, hideout):
        board, patrols = self.view.map, self.view.patrols
        left, start = board.exit_distances, hideout
        waiting = sorted(self.view.tabletop.waiting, key=lambda patrol: patrol != self.piece)
        for ahead in range(ROUNDS_PLAYED_OUT):
            believed = hideout if ahead or self.piece else self.rng.choice(board.one_card_away[hideout])
            if ahead or not self.piece:
                hideout = self._move("", hideout, left, patrols.values())
            if hideout in board.exits:
                return 1
            for patrol in patrols if ahead else waiting:
                patrols[patrol] = self._move(patrol, patrols[patrol], distances_to(board, believed), ())
            if hideout in patrols.values():
                return 0
        return min(0.9, 0.4 + 0.1 * (left[start] - left[hideout]))

    def _move(self, piece, here, way, barred):
        rng, gaits = self.rng, self.gaits["white" if piece else "red"]
        if piece == self.piece and not self.line:
            return self._select(self.first)
        ways = (path for gait in rng.choices(gaits, k=2) if gait for path in self.view.map.ways(here, gait))
        ends = [path[-1] for path in ways if not any(space in barred for space in path)] or [here]
        if piece == self.piece and self.is_in_tree:
            return self._select(list(dict.fromkeys(ends)))
        return rng.choice(ends) if rng.random() < RANDOM_SHARE else min(ends, key=way.get)

    def _select(self, ends):
        def bound(end):
            visits, reward, offers = self.tree[*self.line, end]
            return (
                reward / visits + EXPLORATION * sqrt(log(offers) / visits)
                if visits
                else 9 + self.rng.random()
            )

        for end in ends:
            self.tree[*self.line, end][2] += 1
        self.line += (max(ends, key=bound),)
        self.is_in_tree = self.tree[self.line][0] > 0
        return self.line[-1]


POOL = {bot.__name__: bot for bot in (greedy, blocker, bluffer, ismcts, wanderer)}
