"""What the functions that build backwards promise, for every size that they take."""

import numpy as np
import pytest

from grader.catalogue.draws import MAX_BUILT, MAX_OBSERVATIONS, MAX_VARIABLES
from grader.chance import frames, spectra
from grader.chance.dice import Dice

SIZES = range(1, MAX_BUILT + 1)
SHAPES = [
    (n, d) for d in range(1, MAX_VARIABLES + 1) for n in range(max(d, 2), MAX_OBSERVATIONS + 1)
]


def draws(build, *arguments, count=20):
    return [np.array(build(*arguments, Dice("test", str(k)))) for k in range(count)]


def is_whole(values):
    return np.allclose(values, np.round(values))


def has_small_whole_proportions(vector):
    return any(is_whole(k * vector / np.abs(vector).max()) for k in (1, 2, 3))


@pytest.mark.parametrize("size", SIZES)
def test_a_frame_is_perpendicular_and_an_invertible_matrix_has_a_whole_inverse(size):
    for frame in draws(frames.perpendicular, size):
        gram = frame @ frame.T
        assert np.count_nonzero(gram) == np.count_nonzero(gram.diagonal()) == size
    assert all(is_whole(np.linalg.inv(matrix)) for matrix in draws(frames.unimodular, size))


@pytest.mark.parametrize(
    "levels", [*map(range, SIZES), (0, 0), (0, 1, 1), (0, 0, 1), (0, 0, 1, 1), (0, 1, 1, 1, 2)]
)
def test_a_covariance_has_whole_eigenpairs_and_just_the_ties_asked_for(levels):
    for matrix in draws(spectra.covariance, levels):
        values, vectors = np.linalg.eigh(matrix)
        assert (matrix == matrix.T).all() and is_whole(values) and values[0] > 0.5
        distinct = sorted({*values.round()}, reverse=True)
        assert [distinct.index(x) for x in values.round()[::-1]] == list(levels)
        assert len(levels) > 4 or values[-1] < 40
        assert len(distinct) < len(levels) or all(map(has_small_whole_proportions, vectors.T))


@pytest.mark.parametrize(("height", "width"), SHAPES)
def test_data_has_whole_means_and_distinct_rational_eigenpairs(height, width):
    for data in draws(spectra.data, height, width, count=20 if height < 7 else 2):
        covariance = np.atleast_2d(np.cov(data.T))
        values, vectors = np.linalg.eigh(covariance)
        assert data.shape == (height, width) and data.min() >= 0 and data.max() < 30
        assert is_whole(data.mean(0)) and data.mean(0).all()
        assert is_whole(values * (height - 1)) and (np.diff(values) > 1e-6).all()
        assert all(map(has_small_whole_proportions, vectors.T))
        assert width > 2 or is_whole(covariance)
        assert height == width or values[0] > 1e-6
