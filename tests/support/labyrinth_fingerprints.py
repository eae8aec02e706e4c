"""A digest of all that a seed gives on the box's board. It uses only what the first release had.

tests/samples/labyrinth-fingerprints.txt holds what that release printed for it.
"""

import hashlib
from random import Random

from swissgames import Record, labyrinth
from swissgames.envs import labyrinth_env

SEEDS = 16


def fingerprint(seed):
    rng, digest = Random(seed), hashlib.sha256()
    options = {"players": 1 + seed % 4, "events": bool(seed & 4), "open_cards": bool(seed & 8)}
    env = labyrinth_env(**options)
    env.reset(seed=seed)
    position = start = labyrinth.new_game(seed=seed, **options)
    moves = []
    for _ply in range(24):
        seen, legal = env.observe(position.to_move[0]), position.legal_moves()
        moves.append(legal[int(rng.random() * len(legal))])
        action = env.unwrapped.action_of(moves[-1])
        digest.update(f"{position} {[*map(str, legal)]} {action} {position.to_rows()}".encode())
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        env.step(action)
        position = position.play(moves[-1])
    puzzle = labyrinth.puzzle(1 + seed % 3 + (seed % 16 == 14), seed)
    digest.update(f"{Record(start, moves)} {puzzle.position} {puzzle.solutions} {puzzle.grade}".encode())
    return digest.hexdigest()[:16]
