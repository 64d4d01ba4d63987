"""Every field of every declaration is checked where it is written."""

import attrs
import pytest

import cardtable as ct
from cardtable import LoadError

EXAMPLES = [
    ct.About("A"),
    ct.Capture("a", takes="table", to="won"),
    ct.CardOrder(),
    ct.CardPoints({ct.ACE: 1}),
    ct.Choose("a"),
    ct.Deal("a", ct.close_up()),
    ct.Deck(),
    ct.Discard("a", cards=ct.ONE_RANK, size=3),
    ct.Draw("a"),
    ct.FillGap("a", across=13),
    ct.Flip("a"),
    ct.Goal(ct.all_empty("tableau")),
    ct.Invariant("a", ct.all_empty("tableau")),
    ct.Lay("a", to="table", cards=ct.ONE_RANK, size=3),
    ct.Leap("a", steps=(1,), onto=ct.UP),
    ct.Match("a", "tableau", pair=ct.UP),
    ct.Melds(),
    ct.Option("a", True),
    ct.Piles("a"),
    ct.Play("a", to="trick"),
    ct.Points("a", 1),
    ct.Readout("a", str),
    ct.Recycle("a"),
    ct.Redeal("a"),
    ct.Refill("a", "stock"),
    ct.Seats(),
    ct.Setup("a", print),
    ct.Shift("a", "tableau"),
    ct.Step("a", bool, print),
    ct.Supermove(),
    ct.Take("a", "stock"),
    ct.TricksOver(),
    ct.Var("a"),
]
FIELDS = [(each, f.name) for each in EXAMPLES for f in attrs.fields(type(each)) if f.init]


@pytest.mark.parametrize(
    ("example", "name"), FIELDS, ids=[f"{type(e).__name__}.{n}" for e, n in FIELDS]
)
def test_a_value_of_the_wrong_type_is_refused_by_the_fields_name(example, name):
    with pytest.raises(LoadError, match=rf"\b{name}\b"):
        attrs.evolve(example, **{name: object()})


def test_one_kind_for_start_is_refused_with_the_remedy():
    with pytest.raises(LoadError, match=r"start takes .*\[rank\(2\)\] \* 4"):
        ct.Piles("foundation", 4, start=ct.rank(2))


def test_a_misspelt_choice_gets_the_nearest():
    with pytest.raises(LoadError, match="unknown role 'foundations'; did you mean 'foundation'"):
        ct.Piles("home", role="foundations")


def test_a_kind_in_place_of_a_relation_is_named():
    with pytest.raises(LoadError, match="onto takes a relation, not the kind 'a king'"):
        ct.Shift("build", "tableau", onto=ct.KING)
