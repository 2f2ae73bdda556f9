import pickle

from hypothesis import given
from hypothesis import strategies as st

from cardproof.deferred import Deferred, packed

ITEMS = st.lists(st.integers(0, 3), max_size=6).map(tuple)


@given(ITEMS, st.slices(8))
def test_it_reads_as_the_tuple_that_was_packed(items, part):
    loaded = pickle.loads(pickle.dumps(packed(items)))
    assert (tuple(loaded[part]), len(loaded[part])) == (items[part], len(items[part]))
    assert [loaded[n] for n in range(-len(items), len(items))] == [*items, *items]


@given(ITEMS, ITEMS, st.integers(2, 6), st.integers(2, 6))
def test_different_items_never_share_a_digest(one, other, end, other_end):
    first, second = packed((0, 0, *one))[:end], packed((0, 0, *other))[:other_end]
    assert tuple(first) == tuple(second) or first.digest != second.digest


def test_the_first_item_and_the_length_need_no_others():
    deferred = Deferred("a", 5, b"", lambda: 1 / 0)
    assert (deferred[:3][0], deferred[:1], len(deferred[:3])) == ("a", ("a",), 3)
