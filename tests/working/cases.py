"""Problems that between them take every turn in the working."""

from tests.helpers import problem

S, T = "[[6, 2], [2, 3]]", "[[2, 1, 1], [1, 2, 1], [1, 1, 2]]"
X, CUBIC = "[[4, 1], [1, 2], [1, 0], [6, 5]]", "[[4, 1, 0], [1, 3, 1], [0, 1, 1]]"

CASES = {
    "from data": ({"X": X, "C": "covariance(X)"}, {"first": "principal_direction(C, 1)", "z": "scores(X, first)", "m": "mean(X)", "r": "correlation(X)", "n": "covariance(X, ddof=0)"}),
    "two variables": ({"C": S}, {"lead": "principal_direction(C, 1)", "next": "principal_direction(C, 2, after=[lead])", "sd": "sqrt(variance_along(C, lead))", "cov": "score_covariance(C, lead, next)", "share": "explained_variance(C, 1)", "count": "components_needed(C, 90%)", "unique": "is_unique_direction(C, 1)", "along": "variance_along(C, (3, -4)/5)", "gap": "eigenvalue(C, 1) - eigenvalue(C, 2)", "r": "to_correlation(C)"}),
    "tie": ({"T": T}, {"values": "principal_variances(T)", "first": "principal_direction(T, 1)", "second": "principal_direction(T, 2, after=[first])", "third": "principal_direction(T, 3, after=[first, second])", "all": "diagonalization(T, orthogonal=true)", "plane": "principal_subspace(T, 2)", "left": "max_variance(T, after=[first])", "other": "max_variance(T, after=[(1, 0, 0)])", "kept": "cumulative_variance(T, 2)", "space": "eigenspace(T, 1)"}),
    "cubic": ({"S": CUBIC}, {"values": "eigenvalues(S)", "first": "principal_direction(S, 1)", "both": "principal_directions(S, 2)", "count": "components_needed(S, 0.8)", "P": "modal_matrix(S)", "most": "max_variance(S)"}),
    "roots": ({"S": "[[2, 1], [1, 1]]", "B": "[[1, -1], [1, 1]]"}, {"first": "principal_direction(S, 1)", "share": "explained_variance(S, 1)", "P": "modal_matrix(S)", "turn": "eigenvalues(B)", "w": "eigenvector(B, 1 + i, unit=true)", "none": "diagonalization(B)", "sd": "sqrt(eigenvalue(S, 1))"}),
    "diagonalizing": ({"A": "[[1, 2], [3, -4]]", "B": "[[2, 1, 0], [0, 2, 0], [0, 0, 0]]", "t": "real()"}, {"a": "diagonalization(A)", "b": "diagonalization(B)", "c": "diagonalization(A, orthogonal=true)", "d": "charpoly(B, t)", "e": "eigenvector(A, -5)", "f": "charpoly(A, t)"}),
    "algebra": ({"A": "[[1, 2], [3, -4]]", "B": "[[0, 2, 1], [1, -1, 3], [2, 0, 1]]", "u": "(1, -2)", "w": "(3, 4)/5", "a": "3", "b": "-2"}, {"n1": "det(B)", "n2": "A^-1", "n3": "inverse(B)", "n4": "trace(A)", "n5": "transpose(A)", "n6": "A - 2identity(2)", "n7": "dot(u, w)", "n8": "norm(u)", "n9": "u^T A w", "n10": "A^T A", "n11": "a b + b^2 - a/b", "n12": "A u - 2w", "n13": "A A", "n14": "u/norm(u)", "n15": "det(A + 5I) = 0", "n16": "rank(B) < 3", "n17": "A[1, 2]", "n18": "u u^T", "n19": "up_to_sign(w)", "n20": "up_to_scale(w)", "n21": "det([[1, 2], [2, 4]])", "n22": "spectral([4, -1], [w, (4, -3)/5])", "n23": "a", "n24": "A A u"}),
    "subspaces": ({"A": "[[1, 2, 0, 1], [2, 4, 1, 1], [3, 6, 1, 2]]", "a": "(1, 1, 0)", "b": "(1, 0, 1)", "x": "(1, 2, 3)"}, {"null": "null_space(A)", "col": "column_space(A)", "size": "dim(null)", "perp": "complement(col)", "unit": "orthonormal_basis([a, b, x])", "shadow": "project(x, span(a, b))", "line": "project(x, a)", "matrix": "projector([a, b])", "few": "dim([a, b, a + b])", "nothing": "complement([a, b, x])", "all": "complement(nothing)", "onto": "project(x, nothing)"}),
    "fitting": ({"A": "[[1, 0], [1, 1], [1, 2]]", "B": "[[1, 2], [2, 4], [2, 4]]", "b": "(6, 0, 0)"}, {"fit": "least_squares(A, b)", "error": "norm(b - A fit)", "many": "least_squares(B, b)"}),
    "singular": ({"A": "[[3, 2], [2, 3], [2, -2]]", "B": "[[1, 1, 0], [0, 1, 1]]"}, {"factors": "svd(A)", "near": "best_rank(A, 1)", "error": "reconstruction_error(A, 1)", "line": "best_subspace(A, 1)", "wide": "singular_values(B)", "whole": "best_rank(B, 2)"}),
    "symbols": ({"s": "positive()", "rho": "between(0, 1)", "S": "[[s^2, rho*s^2], [rho*s^2, s^2]]"}, {"values": "principal_variances(S)", "first": "principal_direction(S, 1)", "share": "explained_variance(S, 1)", "sd": "sqrt(eigenvalue(S, 2))", "r": "to_correlation(S)", "inverse": "S^-1", "unit": "up_to_sign((1, s)/norm((1, s)))"}),
    "abstract": ({"q": "orthonormal(3)", "Sigma": "spectral([10, 5, 5], q)", "w": "(q_1 + 2q_3)/sqrt(5)"}, {"most": "max_variance(Sigma, after=[q_1])", "second": "principal_direction(Sigma, 2, after=[q_1])", "along": "variance_along(Sigma, w)", "length": "norm(q_1 - 2q_2)", "shadow": "project(w, [q_1, q_2])", "perp": "complement(w)", "image": "Sigma w", "share": "explained_variance(Sigma, 1)", "matrix": "projector(w)", "unit": "orthonormal_basis([q_1 + q_2, q_2])"}),
    "other kinds": ({"C": S, "v": "principal_direction(C, 1)"}, {"example": {"find": {"u": "vector(2)"}, "such_that": ["norm(u) = 1", "u^T C u = 3"], "published": "u = (0, 1)"}, "rough": {"find": {"w": "vector(2)"}, "such_that": ["norm(w) = 1", "w[1] > 0"], "published": "w = (0.707, 0.707)"}, "twice": "2example", "pick": {"choices": {"a": "One", "b": "Two", "c": "Three"}, "answer": "b"}, "plain": "yes", "hidden": "C v", "number": "2 + 3"}),
    "renamed": ({"a": "e (1, 2)", "e": "3e", "T": T, "k": "2"}, {"x": "e a", "y": "orthonormal_basis(eigenspace(T, 1))", "z": "variance_along(T, (1, k, 0))", "w": "project((1, k, 0), column_space(T - I))"}),
}  # fmt: skip

OF_A_COVARIANCE = {
    "values": "eigenvalues(S)",
    "ordered": "principal_variances(S)",
    "first": "principal_direction(S, 1)",
    "second": "principal_direction(S, 2, after=[first])",
    "cov": "score_covariance(S, first, second)",
    "left": "max_variance(S, after=[first])",
    "spread": "sqrt(variance_along(S, second))",
    "both": "principal_directions(S, 2)",
    "plane": "principal_subspace(S, 2)",
    "share": "cumulative_variance(S, 2)",
    "count": "components_needed(S, 90%)",
    "unique": "is_unique_direction(S, 2)",
    "space": "eigenspace(S, eigenvalue(S, 2))",
    "vector": "eigenvector(S, values[3])",
    "factors": "diagonalization(S, orthogonal=true)",
    "modal": "modal_matrix(S)",
    "kernel": "null_space(S)",
    "volume": "det(S)",
}
OF_DATA = {
    "factors": "svd(A)",
    "values": "singular_values(A)",
    "nearest": "best_rank(A, 1)",
    "plane": "best_subspace(A, 2)",
    "error": "reconstruction_error(A, 1)",
    "columns": "column_space(A)",
    "unit": "orthonormal_basis(columns)",
    "rest": "complement(columns)",
    "shadow": "projector(columns)",
    "fit": "least_squares(A^T, A[1] + A[2])",
    "along": "scores(A, principal_direction(covariance(A), 1))",
    "related": "correlation(A)",
}


def case(name):
    given, parts = CASES[name]
    return problem(given, **parts)
