"""Variants of a game, and which of them is the fairest."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from redscience import _native
from redscience._native import Game
from redscience._search import Report, analyze


@dataclass(frozen=True)
class Comparison:
    """Several variants side by side. It prints as the table of ``redscience compare``."""

    fairest: str | None
    may_be_fairest: list[str]
    """That one, and those from which only luck may part it."""
    findings: list[str]
    reports: dict[str, Report] = field(repr=False)
    details: list[dict[str, Any]] = field(repr=False)
    """The lines of ``redscience compare --json``."""
    text: str = field(repr=False)
    csv: str = field(repr=False)
    html: str = field(repr=False)
    """One page with plots."""

    def __str__(self) -> str:
        return self.text


def variants(game: Game, *patterns: str) -> dict[str, Game]:
    """Make a game for each way of choosing in sentences such as ``"First {3, 4}-in-a-row wins"``.

    Raises ValueError if a pattern is faulty, or a variant cannot be played.
    """
    return dict(_native.variants([game], list(patterns)))


def compare(
    variants: Sequence[Game] | Mapping[str, Game | Report],
    games: int | None = None,
    *,
    bot: str = "random",
    seed: int | None = None,
    threads: int | None = None,
) -> Comparison:
    """Analyze several games, and name the fairest.

    Games in a list go by their titles. In a mapping, a variant that has been
    analyzed already can be given as its report. The options are those of ``analyze``.
    """
    named = variants if isinstance(variants, Mapping) else dict(_native.variants(list(variants), []))
    if len(named) < 2:
        raise ValueError("there must be at least two variants to compare")
    seed = secrets.randbits(53) if seed is None else seed
    reports = {
        name: each if isinstance(each, Report) else analyze(each, games, bot=bot, seed=seed, threads=threads)
        for name, each in named.items()
    }
    forms = json.loads(_native.compare([(name, json.dumps(report.details)) for name, report in reports.items()]))
    return Comparison(
        fairest=next((line["variant"] for line in forms["details"] if line["fairest"]), None),
        may_be_fairest=[line["variant"] for line in forms["details"] if line["may_be_fairest"]],
        reports=reports,
        **forms,
    )
