"""Write a board, dice or card game in plain English, then play it, check it, solve it and measure it.

>>> import redscience
>>> state = redscience.load("tic-tac-toe").start()
>>> state.play("2,2")
>>> state.seat, state.pieces()
(2, {'2,2': 'black circle'})
"""

from redscience._cards import Cards
from redscience._comparing import Comparison, compare, variants
from redscience._errors import Diagnostic, IllegalMove, IllegalPosition, RulesError
from redscience._evaluation import Evaluation, MoveValue, evaluate
from redscience._matches import Standings, match
from redscience._native import VERSION as _VERSION
from redscience._native import Bot, Game, State, View, bundled_games, lint, load, parse
from redscience._records import RecordedGame, read_record, write_record
from redscience._search import Decision, Report, Solution, analyze, solve
from redscience._symmetry import Symmetry

__version__: str = _VERSION

__all__ = [
    "Bot",
    "Cards",
    "Comparison",
    "Decision",
    "Diagnostic",
    "Evaluation",
    "Game",
    "IllegalMove",
    "IllegalPosition",
    "MoveValue",
    "RecordedGame",
    "Report",
    "RulesError",
    "Solution",
    "Standings",
    "State",
    "Symmetry",
    "View",
    "analyze",
    "bundled_games",
    "compare",
    "evaluate",
    "lint",
    "load",
    "match",
    "parse",
    "read_record",
    "solve",
    "variants",
    "write_record",
]


def _replay(game: Game, moves: list[str], position: str | None = None) -> State:
    """Rebuild a state. Pickles name this function, so it has to stay here."""
    state = game.start(position)
    for move in moves:
        state.play(move)
    return state
