"""`cardtable check`: run the shared test harness on games."""

import click

from cardtable import CardtableError, Table, load_game

from ..output import say


@click.command("check")
@click.argument("names", metavar="GAME...", nargs=-1)
@click.option("--record", is_flag=True, help="Record or refresh the playthrough first.")
def command(names: tuple[str, ...], record: bool) -> int:
    """Test games with the shared harness."""
    from cardtable_harness.acting import act_out, opening_of
    from cardtable_harness.beside import SCENARIOS, file_beside
    from cardtable_harness.playthrough import record_playthrough
    from cardtable_harness.scenarios import read_scenarios

    status = 0
    for name in names:
        game = load_game(name)
        if record:
            say(f"Recorded {record_playthrough(game)}")
        path = file_beside(game, SCENARIOS)
        for scenario in read_scenarios(path).scenarios if path and path.exists() else ():
            try:
                variant = load_game(name, scenario.house_rules, **scenario.options)
                table = Table(opening_of(scenario, variant))
                for fault in act_out(scenario, table):
                    say(f"{name}: {scenario.name}: {fault}\n{table.position}")
                    status = 1
            except CardtableError as error:
                say(f"{name}: {scenario.name}: {error}")
                status = 1
    return status
