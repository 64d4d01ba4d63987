"""Load every Solvitaire rules file in a folder and run the harness on it, a file to a core.

python tests/benchmarks/rule_files.py FOLDER
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cardtable_harness import check_game


def failures(path):
    return [str(failure) for failure in check_game(path)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, help="processes to use; by default, one for each core")
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.json"))
    if not paths:
        parser.error(f"there are no .json files in {args.folder}")
    start, failed = time.perf_counter(), 0
    with ProcessPoolExecutor(args.jobs) as pool:
        for path, found in zip(paths, pool.map(failures, paths), strict=True):
            failed += bool(found)
            for failure in found:
                print(f"{path.name}: {failure}", flush=True)
    seconds = time.perf_counter() - start
    print(f"{len(paths) - failed} of {len(paths)} rule files pass the harness, in {seconds:.0f} s")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
