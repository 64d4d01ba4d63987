"""A survey's findings as a forest plot: each share, and each difference, with its interval."""

import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cardtable import CardtableError
from cardtable_solver import Comparison, Odds

from ..output import printable
from .findings import Findings

SUFFIXES = (".png", ".svg")
INCHES_WIDE = 8
INCHES_PER_ROW = 0.42
_SERIES = (
    {"label": "every card known", "color": "#0072b2", "fmt": "o"},
    {"label": "following the hints", "color": "#d55e00", "fmt": "s"},
)
_STYLE: Any = {
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": "medium",
    "svg.fonttype": "none",
    "svg.hashsalt": "cardtable",  # so that the same results give the same file
    "text.parse_math": False,
    "ytick.left": False,
}

_Row = tuple[str, Odds | Comparison, Odds | Comparison | None]
"""A label, the solver's result and the player's."""


def check_plot(file: Path) -> None:
    """Refuse before the survey what would fail after it."""
    if file.suffix.lower() not in SUFFIXES:
        raise CardtableError(f"a plot's file name ends in .png or .svg, and {file} does not")
    if not file.parent.is_dir() or file.is_dir():
        cause = "it is a folder" if file.is_dir() else f"there is no folder {file.parent}"
        raise CardtableError(f"cannot write {file}: {cause}")
    if not find_spec("matplotlib"):
        raise CardtableError("a plot needs matplotlib: pip install 'cardtable[plots]'")


def draw(findings: Findings, file: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    shares = [(findings.label(game), odds, odds.player) for game, odds in findings.odds.items()]
    changes = [(findings.change_label(c), c.solver, c.player) for c in findings.changes()]
    heights = [len(rows) + 0.5 for rows in (shares, changes) if rows]
    size = INCHES_WIDE, INCHES_PER_ROW * sum(heights) + 0.9 * len(heights) + 0.3
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # such as a letter that the font lacks
        figure = Figure(size, layout="constrained")
        top, *below = figure.subplots(len(heights), squeeze=False, height_ratios=heights).flat
        _panel(top, shares, "{:.1f}%")
        top.set(title=f"Won, of deals {findings.span}", xlabel="per cent, with 95% interval")
        if len(top.containers) > 1:
            figure.legend(*top.get_legend_handles_labels(), loc="outside lower center", ncols=2)
        for axes in below:
            _panel(axes, changes, "{:+.1f}")
            axes.axvline(0, color="0.3", linewidth=0.8)
            axes.set(
                title="Each change, deal by deal", xlabel="percentage points, with 95% interval"
            )
        figure.savefig(file, dpi=150, metadata={"Date": None})


def _panel(axes: Any, rows: Sequence[_Row], wording: str) -> None:
    series = [[row[1] for row in rows], [row[2] for row in rows if row[2]]]
    for results, style, side in zip(series, _SERIES, (-1, 1), strict=True):
        if not results:
            continue
        places = [row + 0.2 * side * bool(series[1]) for row in range(len(rows))]
        values = [100 * (r.share if isinstance(r, Odds) else r.difference) for r in results]
        below = [max(value - 100 * r.low, 0) for value, r in zip(values, results, strict=True)]
        above = [max(100 * r.high - value, 0) for value, r in zip(values, results, strict=True)]
        axes.errorbar(values, places, xerr=(below, above), capsize=3, markersize=5, **style)
        for place, value in zip(places, values, strict=True):
            at = axes.get_yaxis_transform()
            axes.text(
                1.02, place, wording.format(value), transform=at, va="center", c=style["color"]
            )
    axes.set_yticks(range(len(rows)), [printable(row[0]) for row in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.grid(axis="x", color="0.9")
