"""Any game as a PettingZoo AEC environment. It needs the ``pettingzoo`` extra."""

import random
from os import PathLike
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as missing:
    raise ImportError(
        'redscience.pettingzoo needs PettingZoo and NumPy: in the checkout, run pip install ".[pettingzoo]"'
    ) from missing

from redscience import Game, IllegalMove, load
from redscience._planes import Array, BoardPlanes, CardPlanes

__all__ = ["GameEnv", "env"]

Observation = dict[str, Array]

_REWARDS = {"win": 1.0, "loss": -1.0, "draw": 0.0}
_RENDER_MODES = ["ansi", "human"]


def env(game: Game | str | PathLike[str], render_mode: str | None = None) -> AECEnv:
    """Make an environment from a game, a bundled game's name or a rule file."""
    return OrderEnforcingWrapper(GameEnv(game if isinstance(game, Game) else load(game), render_mode))


class GameEnv(AECEnv):  # type: ignore[misc]
    """The environment without its wrapper. The agents are ``player_0`` and so on, by seat.

    Action ``i`` is the move ``moves[i]``. An observation holds ``action_mask``, and
    ``observation`` with the planes that ``plane_names`` lists. A game with both a
    board and a deck also has ``cards``, with ``card_plane_names``. The rewards come at
    the end: 1 for a win, -1 for a loss, or under ``Played for`` the score. Chaos and
    Chance are no agents: they are played from the seed.
    """

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be None or one of {_RENDER_MODES}")
        self.metadata = {"name": game.title, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.game = game
        self.moves = game.all_moves()
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._planes: dict[str, BoardPlanes | CardPlanes] = {}
        if game.spots or not game.deck:
            self._planes["observation"] = BoardPlanes(game)
        self.card_plane_names: list[str] = []
        if game.deck:
            self._planes["cards" if game.spots else "observation"] = cards = CardPlanes(game)
            self.card_plane_names = cards.names
        self.plane_names = self._planes["observation"].names
        self._seats = {f"player_{seat - 1}": seat for seat in range(1, game.seats + 1) if seat != game.chaos_seat}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._luck = random.Random()
        self._is_decided = False
        self._position = game.start()

    def _new_observation_space(self) -> spaces.Dict:
        parts: dict[str, spaces.Space[Any]] = {
            part: spaces.Box(*planes.bounds, planes.empty.shape, dtype=planes.empty.dtype.type)
            for part, planes in self._planes.items()
        }
        return spaces.Dict({**parts, "action_mask": spaces.Box(0, 1, (len(self.moves),), dtype=np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        """The space of an agent's actions, which is the same for the whole game."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a new game. The seed decides the dice, the cards and the moves of Chaos."""
        if seed is not None:
            self._luck.seed(int(seed))
        self._position = self.game.start()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._let_luck_move()
        # PettingZoo allows no game to be over at once, so the first agent is asked to pass.
        self._is_decided = self._position.seat is None
        self.agent_selection = self.possible_agents[(self._position.seat or 1) - 1]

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

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. An illegal one raises IllegalMove and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.moves):
            raise IllegalMove(f"there is no action {action}: the actions are 0 to {len(self.moves) - 1}")
        if self._is_decided and self.moves[action] == "pass":
            self._is_decided = False
        else:
            self._position.play(self.moves[action])
        self._go_on(follower=self._seats[self.agent_selection] % len(self.possible_agents))
        if self.render_mode == "human":
            self.render()

    def _let_luck_move(self) -> None:
        position = self._position
        while position.seat is not None and position.seat in (self.game.chaos_seat, self.game.chance_seat):
            position.play(self._luck.choice(position.legal_moves()))

    def _go_on(self, follower: int) -> None:
        """Let luck move and select the next agent. At the end that is `follower`, and the rewards are handed out."""
        self._let_luck_move()
        position = self._position
        self.agent_selection = self.possible_agents[follower if position.seat is None else position.seat - 1]
        if position.outcome is not None:
            by_seat = position.scores or [_REWARDS[verdict] for verdict in position.outcome]
            self.rewards = {agent: by_seat[seat - 1] for agent, seat in self._seats.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        """Show the whole board, hidden pieces included: printed for ``human``, returned for ``ansi``."""
        if self.render_mode == "human":
            print(self._position, end="\n\n")
        return str(self._position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
