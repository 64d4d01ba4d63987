"""The flag that `solve` and `survey` share."""

import click

LEAST_SECONDS = 0.001
MOST_SECONDS = 86_400


def _sensible(context: click.Context, parameter: click.Parameter, seconds: float) -> float:
    if not LEAST_SECONDS <= seconds <= MOST_SECONDS:  # unlike click's range, this refuses nan
        raise click.BadParameter(f"give {LEAST_SECONDS} to {MOST_SECONDS} seconds, not {seconds:g}")
    return seconds


timeout_flag = click.option(
    "--timeout",
    type=float,
    default=5,
    show_default=True,
    callback=_sensible,
    metavar="SECONDS",
    help="The time limit for one deal.",
)
