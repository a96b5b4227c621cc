"""What all the PettingZoo environments do alike: seats, luck, rewards and pictures."""

import random
from typing import Any

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from redscience import Game, IllegalMove
from redscience._frames import Camera

Observation = dict[str, NDArray[Any]]

_REWARDS = {"win": 1.0, "loss": -1.0, "draw": 0.0}


class Environment:
    """A game with an agent in each seat but that of Chaos."""

    def _set_up(self, game: Game, moves: list[str], render_mode: str | None, render_modes: list[str]) -> None:
        if render_mode not in (None, *render_modes):
            raise ValueError(f"render_mode must be None or one of {render_modes}")
        self.metadata = {"name": game.title, "render_modes": render_modes, "is_parallelizable": False}
        self.render_mode = render_mode
        self.game = game
        self.moves = moves
        self._seats = {f"player_{seat - 1}": seat for seat in range(1, game.seats + 1) if seat != game.chaos_seat}
        self.possible_agents = list(self._seats)
        self.action_spaces: dict[str, spaces.Discrete[Any]] = {
            agent: spaces.Discrete(len(moves)) for agent in self._seats
        }
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._luck = random.Random()
        self._is_decided = False
        self._position = game.start()
        self._camera = Camera()

    def _new_observation_space(self) -> spaces.Dict:
        raise NotImplementedError

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        """The space of an agent's actions, which is the same for the whole game."""
        return self.action_spaces[agent]

    def _begin(self, seed: int | None) -> None:
        if seed is not None:
            self._luck.seed(int(seed))
        self._position = self.game.start()
        self.agents = list(self.possible_agents)
        self._let_luck_move()
        # PettingZoo allows no game to be over at once, so the first agent is asked for an action that does nothing.
        self._is_decided = self._position.seat is None

    def _let_luck_move(self) -> None:
        position = self._position
        while position.seat is not None and position.seat in (self.game.chaos_seat, self.game.chance_seat):
            position.play(self._luck.choice(position.legal_moves()))

    def _move_of(self, action: int | None) -> str:
        if action is None or not 0 <= action < len(self.moves):
            raise IllegalMove(f"there is no action {action}: the actions are 0 to {len(self.moves) - 1}")
        return self.moves[action]

    def _final_rewards(self) -> dict[str, float] | None:
        position = self._position
        if position.outcome is None:
            return None
        by_seat = position.scores or [_REWARDS[verdict] for verdict in position.outcome]
        return {agent: by_seat[seat - 1] for agent, seat in self._seats.items()}

    def render(self) -> str | NDArray[Any] | None:
        """Show the whole board, hidden pieces included: printed for ``human``, and otherwise returned."""
        if self.render_mode == "human":
            print(self._position, end="\n\n")
        if self.render_mode == "rgb_array":
            return self._camera.frame(self._position)
        return str(self._position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""


class TurnEnvironment(Environment, AECEnv):  # type: ignore[misc]
    """One in which the agents act one at a time."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a new game. The seed decides the dice, the cards and the moves of Chaos."""
        self._begin(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[(self._position.seat or 1) - 1]

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. An illegal one raises IllegalMove and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._play(self._move_of(action))
        self._go_on(follower=self._seats[self.agent_selection] % len(self.possible_agents))
        if self.render_mode == "human":
            self.render()

    def _play(self, move: str) -> None:
        raise NotImplementedError

    def _go_on(self, follower: int) -> None:
        """Let luck move and select the next agent. At the end that is `follower`, and the rewards are handed out."""
        self._let_luck_move()
        seat = self._position.seat
        self.agent_selection = self.possible_agents[follower if seat is None else seat - 1]
        if rewards := self._final_rewards():
            self.rewards = rewards
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
