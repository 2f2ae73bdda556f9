import pytest

from tests.cache.sample import FILES, png


@pytest.fixture
def project(project):
    for name, content in (FILES | {"cards/flag.png": png("red")}).items():
        project.write(name, content)
    return project
