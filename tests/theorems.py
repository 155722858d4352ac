"""A small theorem, with a proof and a flawed one, for the tests of all that shows or marks proofs."""

import yaml

from tests.helpers import problem_from_text

ASSUME = "Let m, n be positive integers.\nLet A be an m x n matrix.\n"
PROOF = "Let x in R^n.\nThen x^T A^T A x = (A x)^T (A x)\n  = ||A x||^2\n  >= 0."
FALSE_AT_3 = "Let x in R^n.\nThen x^T A^T A x = ||A x||^2.\nSo x^T A^T A x > 0.\nHence A x != 0."
THEOREM = {"assume": ASSUME, "prove": "For every x in R^n, x^T A^T A x >= 0."}
PROOF_PART = {**THEOREM, "solution": PROOF}
FLAW_PART = {**THEOREM, "flawed": FALSE_AT_3}


class _Blocks(yaml.SafeDumper):
    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def file_of(parts, **top):
    return yaml.dump({**top, "parts": parts}, Dumper=_Blocks, sort_keys=False, width=200)


def with_parts(**parts):
    return problem_from_text(file_of(parts))


def line_of(text, words):
    return next(k for k, line in enumerate(text.split("\n"), 1) if words in line)
