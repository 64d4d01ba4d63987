"""Solves any patience from its rules, and builds hints and odds on that."""

from .result import Result, SolverError
from .solving import kernel_moves, solve, why_no_kernel

__all__ = ["Result", "SolverError", "kernel_moves", "solve", "why_no_kernel"]
