import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import HealthCheck, settings

import cardproof

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


class Project:
    """A scratch project in the current folder."""

    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def cards(self, cards, name="cards/deck.yaml", head="bank: test\ntitle: Test\n"):
        """Write a card file, given the YAML list of its cards. They start on line 4."""
        return self.write(name, head + "cards:\n" + dedent(cards).lstrip("\n"))

    def build(self, *paths, **options):
        """Build, expecting success, and return the files written by name."""
        report = cardproof.build(*paths, **options)
        assert report.ok, "\n".join(map(str, report.problems))
        return {path.name: path for path in report.files}

    def run(self, *arguments, **options):
        command = [sys.executable, "-m", "cardproof", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=self.root, **options)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDPROOF_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project = Project(tmp_path)
    project.write("cardproof.yaml", "seed: 1\n")
    return project


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent / "examples"


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent
