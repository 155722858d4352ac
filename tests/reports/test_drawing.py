import pytest

from grader.keys.messages import Figure
from grader.reports.drawing import Ellipse, drawn


def drawing(matrix, direction):
    return drawn(Figure("Σ", matrix, direction), with_ellipse=True)


def test_the_arrows_and_the_ellipse_point_the_right_way():
    got = drawing((5, 2, 2, 5), (1, 0))
    assert (got.direction.degrees, got.image.degrees, got.scale) == (0, -21.8, 0.25)
    assert got.image.length == pytest.approx(got.direction.length * 29**0.5 / 4, abs=0.1)
    assert got.ellipse == Ellipse(92, round(92 * (3 / 7) ** 0.5, 1), -45)


@pytest.mark.parametrize("size", [1e-7, 0.3, 1, 1.6, 7, 4e9])
def test_parallel_arrows_of_any_lengths_can_be_told_apart(size):
    got = drawing((size, 0, 0, size), (300, 400))
    assert 1.19 < got.image.length / got.direction.length < 1.61


def test_a_null_vector_has_no_image():
    assert drawing((1, 1, 1, 1), (1, -1)).image is None


@pytest.mark.parametrize("matrix", [(1, 2, 0, 1), (1, 2, 2, 1), (-1, 0, 0, -2), (0, 0, 0, 0)])
def test_only_a_covariance_has_an_ellipse(matrix):
    assert drawing(matrix, (1, 0)).ellipse is None
