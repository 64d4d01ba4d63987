"""`cardtable new`: write a package for a new game or house rule."""

import click

from ..output import say


@click.command("new")
@click.argument("name")
@click.option("--like", metavar="GAME", help="Start as a variant of this game.")
@click.option("--house-rule", is_flag=True, help="Write a house rule, tested on the --like game.")
def command(name: str, like: str | None, house_rule: bool) -> None:
    """Start a package for a new game or house rule."""
    from cardtable_harness import new_package

    folder = new_package(name, like=like, house_rule=house_rule)
    for path in sorted(folder.rglob("*.*")):
        say(f"Wrote {path}")
    say(f"\nNext:\n    pip install -e ./{folder}\n    pytest {folder}")
    say(f"    cardtable play {'GAME --house-rule ' * house_rule}{name}")
