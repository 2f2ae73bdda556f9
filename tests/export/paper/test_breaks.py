from hypothesis import given
from hypothesis import strategies as st

from cardproof.export.paper.breaks import breakable
from cardproof.text.latex import escape


@given(st.text("ab/\\{}_%[-~é", min_size=15))
def test_break_points_are_all_that_is_added_and_maths_gets_none(words):
    maths = r"\cpmaths{\{" + "x" * 40 + "}"
    marked = breakable(escape(words) + maths)
    assert marked.endswith(maths)
    assert marked.replace(r"\cpbreak ", "").replace(r"\allowbreak ", "") == escape(words) + maths
