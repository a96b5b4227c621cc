"""Any game as a PettingZoo environment. It needs the ``pettingzoo`` extra."""

from os import PathLike
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as missing:
    raise ImportError(
        'redscience.pettingzoo needs PettingZoo and NumPy: in the checkout, run pip install ".[pettingzoo]"'
    ) from missing

from redscience import Game, load
from redscience._environment import Observation, TurnEnvironment
from redscience._planes import BoardPlanes, CardPlanes
from redscience._version_1 import RoundEnv, TurnEnv

__all__ = ["GameEnv", "env", "parallel_env"]


def env(game: Game | str | PathLike[str], render_mode: str | None = None, *, version: int = 0) -> AECEnv:
    """Make an AEC environment from a game, a bundled game's name or a rule file.

    ``version`` is 0 or 1. Version 1 has fuller observations, fewer actions and ``rgb_array``.
    """
    if version not in (0, 1):
        raise ValueError("version must be 0 or 1")
    loaded = game if isinstance(game, Game) else load(game)
    return OrderEnforcingWrapper(TurnEnv(loaded, render_mode) if version else GameEnv(loaded, render_mode))


def parallel_env(game: Game | str | PathLike[str], render_mode: str | None = None, *, version: int = 1) -> ParallelEnv:
    """Make a parallel environment of a game in which moves or cards are chosen at the same time."""
    if version != 1:
        raise ValueError("only version 1 has a parallel form")
    return RoundEnv(game if isinstance(game, Game) else load(game), render_mode)


class GameEnv(TurnEnvironment):
    """The environment of version 0 without its wrapper. The agents are ``player_0`` and so on, by seat.

    Action ``i`` is the move ``moves[i]``. An observation holds ``action_mask``, and
    ``observation`` with the planes that ``plane_names`` lists. A game with both a
    board and a deck also has ``cards``, with ``card_plane_names``. The rewards come at
    the end: 1 for a win, -1 for a loss, or under ``Played for`` the score. Chaos and
    Chance are no agents: they are played from the seed.
    """

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self._planes: dict[str, BoardPlanes | CardPlanes] = {}
        if game.spots or not game.deck:
            self._planes["observation"] = BoardPlanes(game)
        self.card_plane_names: list[str] = []
        if game.deck:
            self._planes["cards" if game.spots else "observation"] = cards = CardPlanes(game)
            self.card_plane_names = cards.names
        self.plane_names = self._planes["observation"].names
        self._set_up(game, game.all_moves(), render_mode, ["ansi", "human"])
        self._actions = {move: action for action, move in enumerate(self.moves)}

    def _new_observation_space(self) -> spaces.Dict:
        parts: dict[str, spaces.Space[Any]] = {
            part: spaces.Box(*planes.bounds, planes.empty.shape, dtype=planes.empty.dtype.type)
            for part, planes in self._planes.items()
        }
        return spaces.Dict({**parts, "action_mask": spaces.Box(0, 1, (len(self.moves),), dtype=np.int8)})

    def observe(self, agent: str) -> Observation:
        """What an agent may see. Its mask is empty while another agent is to move."""
        seat = self._seats[agent]
        view = self._position.view(seat)
        mask = np.zeros(len(self.moves), dtype=np.int8)
        if view.seat == seat:
            mask[[self._actions[move] for move in view.legal_moves()]] = 1
        elif self._is_decided and agent == self.agent_selection:
            mask[self._actions["pass"]] = 1
        return {**{part: planes.of(view, seat) for part, planes in self._planes.items()}, "action_mask": mask}

    def _play(self, move: str) -> None:
        if self._is_decided and move == "pass":
            self._is_decided = False
        else:
            self._position.play(move)
