"""Solves any patience from its rules, and builds hints and odds on that."""

from .grades import GRADES, Difficulty, difficulty, graded_deal
from .hints import suggest
from .kernel import kernel_moves, why_no_kernel
from .result import Result, SolverError
from .reviewing import Review, review
from .solving import solve
from .surveys import Comparison, Odds, compare, survey
from .winnable import winnable_deal

__all__ = [
    "GRADES",
    "Comparison",
    "Difficulty",
    "Odds",
    "Result",
    "Review",
    "SolverError",
    "compare",
    "difficulty",
    "graded_deal",
    "kernel_moves",
    "review",
    "solve",
    "suggest",
    "survey",
    "why_no_kernel",
    "winnable_deal",
]
