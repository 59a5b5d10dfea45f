import pytest

from tlgraph import InputError, ReadOptions


def test_natural_values_are_accepted():
    given = ReadOptions([("date", "When")], 1, None, ["hong kong", "lam"])
    assert given == ReadOptions({"date": "When"}, True, False, "hong kong,lam")
    assert ReadOptions(columns=None) == ReadOptions()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("columns", "date=When"), ("columns", {"date": 3}), ("columns", 5), ("match", 5)),
        *(("match", [None]), ("match", b"x"), ("day_first", "no"), ("allow_private", "false")),
    ],
)
def test_wrong_types_are_refused(name, value):
    with pytest.raises(InputError, match=f"`{name}` is .*; it must be "):
        ReadOptions(**{name: value})
