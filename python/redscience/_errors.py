"""The exceptions, and the diagnostics that they carry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Diagnostic:
    """One mistake in a rule file. Lines and columns count from 1."""

    line: int
    column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    help: str | None


class RulesError(ValueError):
    """A rule file has errors. It prints as the linter's report."""

    diagnostics: list[Diagnostic]
    """Every error and warning, in line order."""

    def __init__(self, report: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(report)
        self.diagnostics = list(diagnostics)


class IllegalMove(ValueError):
    """A move cannot be made. The message says why."""


class IllegalPosition(ValueError):
    """A text is no position of the game. The message says why."""
