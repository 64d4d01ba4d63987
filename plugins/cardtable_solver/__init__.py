"""Solves any patience from its rules, and builds hints and odds on that."""

from .hints import suggest
from .kernel import kernel_moves, why_no_kernel
from .result import Result, SolverError
from .reviewing import Review, review
from .solving import solve
from .surveys import Odds, survey
from .winnable import winnable_deal

__all__ = [
    "Odds",
    "Result",
    "Review",
    "SolverError",
    "kernel_moves",
    "review",
    "solve",
    "suggest",
    "survey",
    "why_no_kernel",
    "winnable_deal",
]
