"""A new user's first minute, from a fresh environment outside the checkout."""

import subprocess
import sys

import pytest


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


@pytest.mark.parametrize("version", ["3.11", "3.13"])
def test_init_then_build_works_from_a_wheel_and_from_git(repository, tmp_path, version):
    python = run("sh", "scripts/find-python.sh", version, cwd=repository)
    run(python, "-m", "venv", "environment", cwd=tmp_path)
    pip, command = (tmp_path / "environment/bin" / name for name in ("pip", "cardproof"))
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    for name, source in (("from-wheel", wheel), ("from-git", f"git+{repository.as_uri()}")):
        run(pip, "install", "--no-compile", source, cwd=tmp_path)
        run(command, "init", name, cwd=tmp_path)
        run(command, "build", cwd=tmp_path / name)
        run(command, "build", "--to", "html,scorm,moodle,canvas,exam", cwd=tmp_path / name)
        built = {file.suffix for file in (tmp_path / name).glob("decks/*/*")}
        assert built >= {".apkg", ".html", ".pdf", ".xml", ".zip"}
        run(pip, "uninstall", "--yes", "cardproof", cwd=tmp_path)
