from pathlib import Path

import pytest
import yaml

from grader.notation.errors import Unreadable
from grader.proofs.language.names import IllFormed
from tests.proofs.language.reader import reading


def table(name):
    return yaml.safe_load((Path(__file__).parent / name).read_text(encoding="utf-8"))


READINGS, REFUSALS = table("readings.yaml"), table("refusals.yaml")


@pytest.mark.parametrize(("text", "expected"), [row for rows in READINGS.values() for row in rows])
def test_a_text_is_read_as_it_is_meant(text, expected):
    assert reading(text).replace(" ", "") == expected.replace(" ", "")


@pytest.mark.parametrize(("text", "cause"), REFUSALS["unreadable"])
def test_what_cannot_be_told_is_unreadable(text, cause):
    with pytest.raises(Unreadable) as raised:
        reading(text)
    assert raised.value.cause == cause


@pytest.mark.parametrize(("text", "cause"), REFUSALS["ill-formed"])
def test_what_has_no_meaning_is_ill_formed(text, cause):
    with pytest.raises(IllFormed) as raised:
        reading(text)
    assert str(raised.value) == cause
