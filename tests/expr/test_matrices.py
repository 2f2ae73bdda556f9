import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.expr.language import value

rows = st.tuples(*[st.integers(-2, 2)] * 3)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.tuples(rows, rows, rows))
def test_linear_algebra_agrees_with_sympy(entries):
    twin = sympy.Matrix(entries)
    assert value("det(M)", M=entries) == twin.det()
    assert value("rank(M)", M=entries) == twin.rank()
    assert sympy.Matrix(value("M^3", M=entries)) == twin**3
    assert value("is_psd(M @ transpose(M))", M=entries) is True
    shifted = twin + twin.T + 2 * sympy.eye(3)
    assert value("is_psd(M + transpose(M) + 2*identity(3))", M=entries) == all(
        root >= 0 for root in shifted.charpoly().real_roots()
    )
    if twin.det():
        assert value("inv(M)", M=entries) == value(str(twin.inv().tolist()))


@pytest.mark.parametrize(
    "source",
    [
        "transpose([1, 2]) @ [[2, 0], [0, 3]] @ [1, 2] == 14",
        "[1, 2] @ transpose([3, 4]) == outer([1, 2], [3, 4]) == [[3, 4], [6, 8]]",
        "[1, 0] @ [[1, 2], [3, 4]] == [1, 2]",
        "matrix([1, 2]) + [1, 1] == [2, 3]",
        "diag(diag([[1, 2], [3, 4]])) == [[1, 0], [0, 4]]",
        "linsolve([[1, 1], [1, -1], [2, 0]], [3, 1, 4]) == [2, 1]",
        "sigmoid([0, ln(3)]) == [1/2, 3/4]",
        "covariance([[0, 0], [2, 4]]) == [[1, 2], [2, 4]]",
        "variance([7, 9, 11, 13]) == 5 and variance([7, 9, 11, 13], ddof=1) == 20/3",
        "subs(inv([[a, 1], [1, 2]]), a, 1) == [[2, -1], [-1, 1]]",
    ],
)
def test_lists_serve_as_vectors_and_matrices(source):
    assert value(source) is True
