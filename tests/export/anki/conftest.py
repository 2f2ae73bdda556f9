import pytest

from tests.export.anki.learner import Learner
from tests.export.web.browser import browser, tab

__all__ = ["browser", "tab"]


@pytest.fixture
def learner(tmp_path_factory):
    learner = Learner(tmp_path_factory.mktemp("learner") / "collection.anki2")
    yield learner
    learner.col.close()


@pytest.fixture
def deliver(project, learner):
    """Write a card file if given its cards, build it, and import the deck."""

    def deliver(cards=None, **options):
        if cards:
            project.cards(cards)
        return learner.take(project.build("cards", to="anki", **options)["cards.apkg"])

    return deliver
