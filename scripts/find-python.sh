#!/bin/sh
# Prints the path of a Python of the given version, such as 3.13, fetching one if there is none.
set -eu

version=$1
own="$PWD/.venv/python-$version"

for python in "python$version" "$own/bin/python" \
  "${PYENV_ROOT:-$HOME/.pyenv}/versions/$version".*/bin/python; do
  if "$python" -c 'import ensurepip, sys; print(sys.executable)' 2>/dev/null; then exit; fi
done

for tool in micromamba conda; do
  if command -v $tool >/dev/null; then
    echo "Installing Python $version with $tool, for the tests." >&2
    $tool create --quiet --yes --prefix "$own" --channel conda-forge "python=$version" >&2
    echo "$own/bin/python"
    exit
  fi
done

echo "Installing Python $version with uv, for the tests." >&2
.venv/bin/python -m pip install --quiet uv >&2
.venv/bin/uv python install --no-bin "$version" >&2
.venv/bin/uv python find "$version"
