"""The solver beside other programs: one core each, the same deals, in one run.

    python tests/benchmarks/solver_speed.py solvitaire BINARY DEALS.jsonl --rules FOLDER --seconds 5
    python tests/benchmarks/solver_speed.py freecell [--fc-solve RANGE-SOLVER]
    python tests/benchmarks/solver_speed.py catalogue [--deals 20] [--seconds 1]

Each line of DEALS.jsonl has a "position", and either "rules" (the name of a Solvitaire rules file
in FOLDER) or "game" and "options". Solvitaire gets `--seconds` a deal, and cardtable a tenth.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path

import cardtable
import cardtable_formats
from cardtable_solver import kernel, solve
from cardtable_solver.limits import Limits

PRESETS = {
    ("king-albert", None): "king-albert",
    ("klondike", 1): "klondike-deal-1",
    ("klondike", 3): "klondike",
}
MODES = ("none", "smart-solvability")
VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}

load_game, load_rules = cache(cardtable.load_game), cache(cardtable_formats.load_rules)


def read_deal(line, folder):
    """The position, and the Solvitaire rules file that it is played by."""
    row = json.loads(line)
    if "rules" in row:
        return load_rules(folder / row["rules"]).parse_position(row["position"]), row["rules"]
    options = row.get("options", {})
    position = load_game(row["game"], **options).parse_position(row["position"])
    return position, PRESETS[row["game"], options.get("draw")] + ".json"


def ask_solvitaire(arguments, position, rules, mode):
    with tempfile.TemporaryDirectory() as folder:
        deal = Path(folder, "deal.json")
        deal.write_text(cardtable_formats.write_position(position, "solvitaire"))
        command = [arguments.binary, "--custom-rules", arguments.rules / rules, "--classify"]
        command += ["--streamliners", mode, "--timeout", str(int(arguments.seconds * 1000)), deal]
        answer = subprocess.run(command, capture_output=True, text=True, check=True)
    word = answer.stdout.rsplit(",", 1)[-1].strip()
    if word not in (*VERDICTS, "timed-out"):
        raise SystemExit(f"Solvitaire gave no verdict: {answer.stdout}{answer.stderr}")
    return VERDICTS.get(word, "unknown")


def beside_solvitaire(arguments):
    decided, seconds, disputed = Counter(), Counter(), []
    lines = arguments.deals.read_text().splitlines()
    for number, line in enumerate(lines, 1):
        position, rules = read_deal(line, arguments.rules)
        verdicts = set()
        for name in ("cardtable", *MODES):
            started = time.perf_counter()
            if name == "cardtable":
                verdict = solve(position, arguments.seconds / 10).verdict
            else:
                verdict = ask_solvitaire(arguments, position, rules, name)
            seconds[name] += time.perf_counter() - started
            decided[name] += verdict != "unknown"
            verdicts.add(verdict)
        if {"winnable", "unwinnable"} <= verdicts:
            disputed.append(number)
    for name, total in decided.items():
        print(f"{name}: {total} of {len(lines)} decided, in {seconds[name]:.1f} s")
    print(f"lines with opposite verdicts: {disputed}")


def beside_fc_solve(arguments):
    deals = [load_game("freecell").deal(number) for number in range(1, 1001)]

    def report(name, attempt):
        started = time.perf_counter()
        won = attempt()
        print(f"{name}: {won} won, {len(deals) / (time.perf_counter() - started):.0f} a second")

    def search_alone():
        limits = Limits(deadline=float("inf"))
        return sum(kernel.search(d, limits, shorten=False).verdict == "winnable" for d in deals)

    def fc_solve():
        command = [arguments.fc_solve, "1", "1000", "1000", "-l", "lg"]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return len(deals) - output.count("Unsolved") - output.count("Intractable")

    report("fc-solve", fc_solve)
    report("cardtable, searching", search_alone)
    report("cardtable, shortened and replayed", lambda: sum(bool(solve(d).moves) for d in deals))


def over_the_catalogue(arguments):
    for name in arguments.games or cardtable.list_games():
        game = load_game(name)
        if game.seats > 1:
            continue
        results = [solve(game.deal(n + 1), arguments.seconds) for n in range(arguments.deals)]
        counts = Counter(result.verdict for result in results)
        lengths = [sum(m.kind != "deal" for m in r.moves) for r in results if r.moves] or [0]
        print(
            f"{name:20} {results[0].engine:6} won {counts['winnable']:3}",
            f"lost {counts['unwinnable']:3} unknown {counts['unknown']:3}",
            f"moves, deals aside: median {statistics.median(lengths):3.0f}, most {max(lengths)}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("solvitaire")
    command.add_argument("binary", type=Path)
    command.add_argument("deals", type=Path)
    command.add_argument("--rules", type=Path, required=True)
    command.add_argument("--seconds", type=float, default=5)
    command.set_defaults(run=beside_solvitaire)
    command = commands.add_parser("freecell")
    command.add_argument("--fc-solve", default="freecell-solver-range-parallel-solve")
    command.set_defaults(run=beside_fc_solve)
    command = commands.add_parser("catalogue")
    command.add_argument("games", nargs="*")
    command.add_argument("--deals", type=int, default=20)
    command.add_argument("--seconds", type=float, default=1)
    command.set_defaults(run=over_the_catalogue)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
