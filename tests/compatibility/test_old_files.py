"""The surveys, records and saved games that release 1.0.0 stored open whole."""

import csv
import json
import shutil
from pathlib import Path

import pytest


def rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def holds(new, old):
    """Whether a report has all that an old one had. It may have more keys."""
    return {key: new.get(key) for key in old} == old


@pytest.mark.parametrize("where", ["--out", "default folder"])
def test_a_survey_resumes_with_nothing_solved_again(make, survey_case, where, old_home, cli):
    out = shutil.copy(make.OLD / "surveys" / f"{survey_case}.csv", old_home)
    before = {file: file.read_bytes() for file in old_home.rglob("*.csv")}
    words = f"{make.SURVEYS[survey_case]} {make.SURVEY_FLAGS}".split()
    run = cli("survey", *words, *["--out", out] * (where == "--out"))
    assert run.status == 0, run.err
    assert {file: file.read_bytes() for file in old_home.rglob("*.csv")} == before
    surveys = json.loads(run.out)["surveys"]
    stored = [row["verdict"] for file in {s["file"] for s in surveys} for row in rows(file)]
    assert sum(survey["winnable"] for survey in surveys) == stored.count("winnable")


def test_a_survey_is_extended(make, old_home, cli):
    out = shutil.copy(make.OLD / "surveys" / "built-in.csv", old_home)
    before = rows(out)
    assert cli("survey", "golf", *make.SURVEY_FLAGS.split(), "--deals=4", "--out", out).status == 0
    *kept, added = rows(out)
    assert len(kept) == len(before) and all(map(holds, kept, before))
    assert (added["deal"], added["rules"]) == ("4", before[0]["rules"])


def test_a_record_replays_to_the_same_position(make, saved_case, old_home, cli):
    record = make.OLD / "records" / f"{saved_case}.txt"
    run = cli("replay", record, "--json", *make.replay_flags(make.SAVED_GAMES[saved_case]).split())
    assert run.status == 0, run.err
    new, old = json.loads(run.out), json.loads(record.with_suffix(".json").read_text())
    for text in ("position", "opening"):
        assert set((old.pop(text) or "").splitlines()) <= set((new[text] or "").splitlines())
    new["house_rules"] = [Path(rule).name for rule in new["house_rules"]]
    assert holds(new, old)


def test_a_saved_game_resumes_with_all_its_moves(make, saved_case, old_home, cli):
    words, record = make.SAVED_GAMES[saved_case], old_home / "record.txt"
    run = cli("play", *words.split(), "--resume", "--save", record)
    assert (run.status, run.err) == (0, "")
    replayed = cli("replay", record, "--json", *make.replay_flags(words).split())
    old = json.loads((make.OLD / "records" / f"{saved_case}.json").read_text())
    assert json.loads(replayed.out)["moves"] == old["moves"]


def test_the_statistics_stand(make, old_home, cli):
    def in_order(text):
        return sorted(json.loads(text), key=lambda row: (row["game"], row["house_rules"]))

    new = in_order(cli("stats", "--json").out)
    old = in_order((make.OLD / "statistics.json").read_text())
    assert len(new) == len(old) and all(map(holds, new, old))
