"""`cardtable new`: write a package for a new game or house rule, or a bot's file."""

import click

from ..output import say


@click.command("new")
@click.argument("name")
@click.option("--like", metavar="GAME", help="Start as a variant of this game.")
@click.option("--house-rule", is_flag=True, help="Write a house rule, tested on the --like game.")
@click.option("--bot", is_flag=True, help="Write a computer player, as one file.")
def command(name: str, like: str | None, house_rule: bool, bot: bool) -> None:
    """Start a package for a new game or house rule, or a file for a bot."""
    from cardtable_harness import new_bot, new_package

    if bot:
        if like or house_rule:
            raise click.UsageError("--bot takes neither --like nor --house-rule")
        file = new_bot(name)
        say(f"Wrote {file}\n\nNext:\n    cardtable match hearts {file} simple simple simple")
        return
    folder = new_package(name, like=like, house_rule=house_rule)
    for path in sorted(folder.rglob("*.*")):
        say(f"Wrote {path}")
    say(f"\nNext:\n    pip install -e ./{folder}\n    pytest {folder}")
    say(f"    cardtable play {'GAME --house-rule ' * house_rule}{name}")
