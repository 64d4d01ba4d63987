"""How hard a deal is: how often a simple, noisy player wins it."""

from .grading import GRADES, Difficulty, Grade, difficulty, graded_deal, require_gradable

__all__ = ["GRADES", "Difficulty", "Grade", "difficulty", "graded_deal", "require_gradable"]
