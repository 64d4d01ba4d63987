import csv
import io
import subprocess
import sys

import pytest

from cardtable import load_game
from cardtable_formats import load_rules
from cardtable_solver import Odds, SolverError, survey


@pytest.fixture
def small(samples):
    return load_rules(samples / "small.json")


@pytest.fixture
def file(samples):
    """Written by release 1.0: ten deals of small.json, and four of pocket.py at each draw."""
    return samples / "version-1.csv"


def resumed(game, deals, file, timeout=5):
    """The counts that were found in the file, and those at the end."""
    shown = []
    survey(game, deals, timeout, file=file, jobs=1, progress=shown.append)
    return shown[0], shown[-1]


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


def test_a_version_1_file_opens(small, pocket, file):
    before = file.read_bytes()
    assert resumed(small, 10, file)[0] == Odds(5, 5)
    assert resumed(pocket(draw=1), 4, file)[0] == Odds(3, 1)
    assert resumed(pocket(draw=3), 4, file)[0] == Odds(2, 2)
    assert file.read_bytes() == before


def test_only_the_deals_asked_for_are_counted_and_only_new_ones_solved(small, file, rows):
    assert resumed(small, 3, file) == (Odds(2, 1), Odds(2, 1))
    assert resumed(small, 12, file) == (Odds(5, 5), Odds(6, 6))
    assert len(rows(file)) == 20


def test_undecided_deals_are_tried_again_only_with_more_time(small, file, rows):
    edit(file, ",1,winnable,", ",1,unknown,")
    assert resumed(small, 10, file, timeout=5)[1] == Odds(4, 5, 1)
    assert resumed(small, 10, file, timeout=6) == (Odds(4, 5), Odds(5, 5))
    assert len(rows(file)) == 18


def test_rows_of_other_house_rules_are_not_counted(pocket, file):
    assert resumed(pocket("no-taking-back"), 1, file)[0] == Odds()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("small.json", "red-black", "any-suit"),
        ("pocket.py", "empty=rank(5)", "empty=rank(4)"),
        ("pocket.py", '"tableau stock waste"', '"tableau"'),
    ],
)
def test_an_edited_game_is_not_resumed(samples, file, name, old, new):
    edit(samples / name, old, new)
    before = file.read_bytes()
    game = (load_rules if name.endswith("json") else load_game)(samples / name)
    with pytest.raises(SolverError, match=r"rules of \w+ have changed"):
        resumed(game, 4, file)
    assert file.read_bytes() == before


def test_editing_a_parent_game_is_noticed_but_editing_its_words_is_not(samples):
    child, file = samples / "child.py", samples / "rows.csv"
    child.write_text('"""A variant."""\ncardtable_extends = "pocket.py"\n')
    resumed(load_game(child), 1, file)
    edit(samples / "pocket.py", 'often lost."""', 'often won."""  # a comment\n\n')
    assert resumed(load_game(child), 1, file)[0].deals == 1
    edit(samples / "pocket.py", '"tableau stock waste"', '"tableau"')
    with pytest.raises(SolverError, match="have changed"):
        resumed(load_game(child), 1, file)


def reworked(table):
    """Sorted, with columns moved, a column of notes, a title and a total."""
    header, *body = [[*reversed(row), "caf\xe9, \n two lines"] for row in table]
    return [
        ["My survey"],
        [],
        [*map(str.title, header[:-1]), "Notes"],
        *sorted(body),
        [],
        ["Total"],
    ]


def with_decimals(table):
    return [[f"{cell},00" if cell.isdecimal() else cell for cell in row] for row in table]


@pytest.mark.parametrize(
    ("encoding", "delimiter", "change"),
    [
        ("utf-8-sig", ",", list),
        ("utf-16", "\t", list),
        ("cp1252", ";", with_decimals),
        ("cp1252", ",", reworked),
    ],
)
def test_a_file_saved_by_a_spreadsheet_is_resumed_in_its_own_form(
    small, file, encoding, delimiter, change
):
    text = io.StringIO()
    table = change(list(csv.reader(file.read_text().splitlines())))
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(table)
    file.write_bytes(saved := text.getvalue().rstrip().encode(encoding))
    assert resumed(small, 12, file)[0] == Odds(5, 5)
    assert resumed(small, 12, file)[0] == Odds(6, 6)
    assert file.read_bytes().startswith(saved)


def test_a_row_cut_short_anywhere_is_taken_out_and_solved_again(small, file, rows):
    *whole, last = file.read_text().splitlines(keepends=True)[:4]
    for kept in range(1, len(last) - 1, 7):
        file.write_text("".join(whole) + last[:kept])
        assert resumed(small, 3, file) == (Odds(1, 1), Odds(2, 1))
        assert [row["deal"] for row in rows(file)] == ["1", "2", "3"]


def test_a_cut_row_that_was_left_among_others_goes_and_the_users_notes_stay(small, file):
    *whole, last = file.read_text().splitlines(keepends=True)[:4]
    notes = "small is my game\nsmall,,,3 deals\nTotal,3"
    file.write_text("".join([*whole, last[:14], "\n", last, notes]))
    resumed(small, 3, file)
    assert file.read_text() == "".join([*whole, last, notes])


@pytest.mark.slow
def test_a_full_disk_leaves_no_part_of_a_row(small, file):
    resource, before = pytest.importorskip("resource"), file.read_bytes()
    script = "import sys, cardtable_cli.main as m; sys.dont_write_bytecode = True; m.main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "survey", "small.json", "--jobs=1", "--out", file],
        cwd=file.parent,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 20,) * 2),
    )
    assert (done.returncode, file.read_bytes()) == (1, before)
    assert "cannot use" in done.stderr


def test_an_old_file_gains_a_player_and_grades_and_keeps_the_rest(small, file, rows):
    edit(file, "rules,format\n", "rules,format,notes\n")
    edit(file, "survey-1\nsmall,,,2,", "survey-1,my favourite\nsmall,,,2,")
    before = rows(file)
    asked = {"file": file, "jobs": 1, "player": "hint", "difficulty": True}
    odds, after = survey(small, 2, **asked), rows(file)
    assert len(after) == len(before)
    assert after[-2].items() >= before[0].items()
    assert [row["hint_result"] for row in after[-2:]] == ["won", "lost"]
    assert [row["difficulty"] for row in after[-2:]] == [odds.grades[1], "ungraded"]
    written, again = file.read_bytes(), survey(small, 2, **asked)
    assert (again.player, again.grades) == (Odds(1, 1), odds.grades)
    assert survey(small, 2, file=file).player is None
    assert file.read_bytes() == written


def test_a_row_that_was_replaced_just_before_a_kill_counts_once(small, file, rows):
    header, first = file.read_text().splitlines(keepends=True)[:2]
    file.write_text(header + first.replace("winnable", "unknown") + first)
    assert resumed(small, 1, file)[0] == Odds(1)
    assert file.read_text() == header + first


def test_the_users_own_difficulty_column_is_not_written_over(small, file):
    edit(file, "rules,format\n", "rules,format,Difficulty\n")
    with pytest.raises(SolverError, match="'difficulty' of its own"):
        survey(small, 1, file=file, difficulty=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",1,winnable,", ",1,winable,", "line 2: unknown verdict 'winable'"),
        (",1,winnable,", ",1.5,winnable,", "line 2: deal must be a whole number"),
        (",2,unwinnable,", ",1,unwinnable,", "line 3: deal 1 is unwinnable here"),
        ("survey-1", "survey-2", "line 2: cardtable-survey-2 needs a newer release"),
        ("verdict", "result", "no column 'verdict'"),
        ("game,options,house_rules,deal,verdict,ms,limit_ms", "Dear diary", "not a survey file"),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(small, file, old, new, message):
    edit(file, old, new)
    before = file.read_bytes()
    with pytest.raises(SolverError, match=message):
        resumed(small, 12, file)
    assert file.read_bytes() == before


def test_a_name_cannot_become_a_formula(samples, rows):
    game = load_game((samples / "pocket.py").rename(samples / "=1+1.py"))
    resumed(game, 1, samples / "rows.csv")
    assert rows(samples / "rows.csv")[0]["game"] == "'=1+1"
    assert resumed(game, 1, samples / "rows.csv")[0].deals == 1


def test_a_file_that_cannot_be_written_is_named(small, samples):
    with pytest.raises(SolverError, match=r"cannot use .*nowhere"):
        resumed(small, 1, samples / "nowhere" / "rows.csv")
