"""`make run` picks a Python and leaves nothing broken. Here pip and the site are stand-ins."""

import shutil
import subprocess
import sys

import pytest

from tests.server import ROOT

# This Python, but for the version that it reports and what its modules do.
PYTHON = """#!/bin/sh
case "$2" in
venv) mkdir -p .venv/bin && cp "$0" .venv/bin/python;;
pip) [ ! -e offline ] || exit 1
     echo "$@" >> installs
     printf '#!/bin/sh\\necho Serving on {minor}' > .venv/bin/kisarra; chmod +x .venv/bin/kisarra;;
"") echo Python 3.{minor};;
*) exec '{real}' -c "import sys; sys.version_info = (3, {minor}); sys.hexversion = {minor}
sys.modules['ensurepip'] = sys.modules['pip'] = sys
$2";;
esac
"""


@pytest.fixture
def make(tmp_path):
    def run(*arguments, **pythons):
        for name, minor in pythons.items():
            file = programs / name.replace("_", ".")
            file.write_text(PYTHON.format(minor=minor, real=sys.executable))
            file.chmod(0o755)
        options = {"cwd": tmp_path, "env": {"PATH": str(programs)}, "text": True}
        return subprocess.run(["make", "run", *arguments], capture_output=True, **options).stdout

    (programs := tmp_path / "programs").mkdir()
    for name in ("chmod", "cp", "echo", "make", "mkdir", "mv", "rm", "touch"):
        (programs / name).symlink_to(shutil.which(name))
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return run


def test_a_suitable_python_is_picked_and_installs_once_from_wheels(make, tmp_path):
    assert "Serving on 12" in make(python3=15, python3_12=12)
    assert make() == "Serving on 12\n"
    [install] = (tmp_path / "installs").read_text().splitlines()
    assert "--only-binary :all:" in install


@pytest.mark.parametrize("minor", [10, 15])
def test_with_no_suitable_python_it_says_what_is_needed(make, tmp_path, minor):
    said = make(python3=minor)
    assert "3.11 to 3.14" in said
    assert f"Found: Python 3.{minor}" in said
    assert not (tmp_path / ".venv").exists()


def test_a_failed_install_leaves_things_as_they_were(make, tmp_path):
    (offline := tmp_path / "offline").touch()
    assert "has been undone" in make(python3=11, other=13)
    assert list(tmp_path.glob(".venv*")) == []
    offline.unlink()
    assert "Serving on 11" in make()
    offline.touch()
    assert "has been undone" in make("PYTHON=other")
    assert make() == "Serving on 11\n"
    offline.unlink()
    assert "Serving on 13" in make("PYTHON=other")


def test_a_venv_of_an_unsuitable_python_is_replaced(make, tmp_path):
    make(python3=15)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    shutil.copy(tmp_path / "programs/python3", tmp_path / ".venv/bin/python")
    assert "Serving on 13" in make(python3_13=13)
