"""Reading a text against one setting, with no proving."""

from grader.proofs.language.defining import defined
from grader.proofs.language.interpreting import declared, statement
from grader.proofs.language.macros import read_macros
from grader.proofs.language.scanning import scanned
from grader.proofs.language.sentences import read_sentence
from grader.proofs.language.showing import as_text, shown_move
from grader.proofs.language.splitting import sentences
from grader.proofs.language.syntax import Act
from grader.proofs.setting import Setting

MACROS = read_macros(r"""
\newcommand{\rset}{\mathbb{R}} \newcommand{\Hset}{\mathcal{H}} \newcommand{\lr}[1]{\left(#1\right)}
\newcommand{\norm}[1]{\left\|#1\right\|} \newcommand{\projorth}[1]{P_{#1}}
\DeclareMathOperator*{\argmax}{arg\,max} \newcommand{\argmin}{\mathop{\mathrm{argmin}}}
""")
SETTING = Setting(
    """
    Let d, n be positive integers. Let k, p be integers with 1 <= k <= d and 1 <= p <= d.
    Let A, B, S be d x d matrices. Let s, t be real numbers. Let u, w in R^d.
    Let x_1, ..., x_n be vectors in R^d. Let G, H be subspaces of R^d.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
    Let X be a random vector in R^d.
    """,
    MACROS,
)
_MARKS = {Act.MENTION: "Mention: ", Act.FOLLOW: "Follow: "}


def moves_in(text):
    """Each move, with the meaning that its names have there."""
    meaning = SETTING.meaning
    for tokens in sentences(scanned(text, MACROS)):
        for move in read_sentence(tokens, meaning.names):
            yield move, meaning
            meaning = meaning.binding(_new_names(move, meaning))


def _new_names(move, meaning):
    if move.act is Act.DEFINE:
        return defined(move.formula, meaning)
    if move.act in (Act.INTRODUCE, Act.CHOOSE):
        return declared(move.noun, meaning, size=meaning.only_dimension).names
    if move.act is not Act.WRITE and not move.is_tentative:
        statement(move.formula, meaning)
    return {}


def reading(text):
    """The moves as a student sees them. `(?)` marks one whose fault would go to review."""
    return " | ".join(
        _MARKS.get(move.act, "") + as_text(shown_move(move)) + " (?)" * move.is_tentative
        for move, _ in moves_in(text)
    )


def term(text):
    return SETTING.statement("prove", text)
