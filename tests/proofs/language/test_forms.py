import pytest

from grader.proofs.language.forms import FORMS, nearest_form
from grader.proofs.language.scanning import scanned
from grader.proofs.language.sentences import read_sentence
from grader.proofs.language.splitting import sentences


@pytest.mark.parametrize("form", FORMS)
def test_every_form_that_is_offered_can_be_read(form):
    (tokens,) = sentences(scanned(form, {}))
    assert read_sentence(tokens, ())


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Let F be some nice subspace", "Let H be a subspace"),
        ("We multiply everything with u", "Multiplying"),
        ("The best w is the one maximizing the variance", "v maximizes"),
        ("We do a strong induction", "We use induction"),
        ("Suppose, absurdly, that there is a contradiction", "Suppose for contradiction"),
        ("x ~ y", "Hence"),
    ],
)
def test_the_nearest_form_shares_the_words_that_matter(text, start):
    assert nearest_form(text).startswith(start)
