"""The PettingZoo environments of version 1."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from redscience import Game, IllegalMove, State, View
from redscience._encoding import Encoding
from redscience._environment import Environment, Observation, TurnEnvironment

_MOST = float(2**63)

_Infos = dict[str, dict[str, Any]]


class _Encoded(Environment):
    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.encoding = Encoding(game)
        self.plane_names = self.encoding.plane_names
        self._set_up(game, self.encoding.moves, render_mode, ["ansi", "human", "rgb_array"])
        self.metadata["render_fps"] = 2

    def _new_observation_space(self) -> spaces.Dict:
        # Only a counter can be negative.
        counters = tuple(f" {name}" for name in self.game.start().counters)
        least = np.array([-_MOST if name.endswith(counters) else 0 for name in self.plane_names], np.float32)
        observation = spaces.Box(np.broadcast_to(least, self.encoding.shape), _MOST, dtype=np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (len(self.moves),), dtype=np.int8))

    def _observe(self, seat: int, view: View) -> Observation:
        observation, mask = self.encoding._observe(view, idles=self._is_decided and seat == 1)
        return {"observation": observation, "action_mask": mask.view(np.int8)}

    def _play_on(self, position: State, move: str) -> None:
        # `State.play` alone would also take it for another move, as the prompt might.
        legal = [self.moves[self.encoding._native.idle_action()]] if self._is_decided else position.legal_moves()
        if move not in legal:
            raise IllegalMove(f"action {self.moves.index(move)}, `{move}`, is illegal")
        if not self._is_decided:
            position.play(move)
        self._is_decided = False


class TurnEnv(_Encoded, TurnEnvironment):
    """The AEC environment without its wrapper. ``encoding`` says what its planes and actions mean."""

    def observe(self, agent: str) -> Observation:
        """What an agent may see. Its mask is empty while another agent is to move."""
        return self._observe(self._seats[agent], self._position.view(self._seats[agent]))

    def _play(self, move: str) -> None:
        self._play_on(self._position, move)


class RoundEnv(_Encoded, ParallelEnv):  # type: ignore[misc]
    """The parallel environment. One step is all the choices that are made at the same time."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__(game, render_mode)
        if not self.encoding._native.has_rounds():
            raise ValueError(f"{game.title} has no moves that are made at the same time, so use env")
        self.agents = []
        self._choosers: list[int] = []

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], _Infos]:
        """Begin a new game. The seed decides the dice, the cards and the moves of Chaos."""
        self._begin(seed)
        return self._open_round(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, int | None]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Make the moves of a round. An agent whose mask is empty has no part in it, and needs no action.

        An illegal or missing one raises IllegalMove and changes nothing.
        """
        if not self.agents:
            raise RuntimeError("no game is in progress, so call reset")
        position = self._position.copy()
        for seat in self._choosers:
            agent = self.possible_agents[seat - 1]
            try:
                self._play_on(position, self._move_of(actions.get(agent)))
            except IllegalMove as error:
                raise IllegalMove(f"for {agent}, {error}") from None
        self._position = position
        self._let_luck_move()
        if self.render_mode == "human":
            self.render()
        agents, rewards = self.agents, self._final_rewards()
        self.agents = [] if rewards else agents
        return (
            self._open_round(),
            rewards or dict.fromkeys(agents, 0.0),
            dict.fromkeys(agents, rewards is not None),
            dict.fromkeys(agents, False),
            {agent: {} for agent in agents},
        )

    def _open_round(self) -> dict[str, Observation]:
        views = dict(self.encoding._native.round(self._position))
        self._choosers = [1] if self._is_decided else list(views)
        return {
            agent: self._observe(seat, views.get(seat) or self._position.view(seat))
            for agent, seat in self._seats.items()
        }
