"""The zip's own scripts, run in a scratch folder. Dependencies are borrowed, so none is fetched."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.classroom import write
from tests.course.gradescope.service import (
    exported,
    marks,
    results_in,
    shown_at_once,
    submit,
    waiting,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")

SHEET = {"answers.txt": "p.first: (1, 1)/√2\np.size: 5\n"}


def script(*command, **variables):
    borrowed = {
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        "PYTHONPATH": os.pathsep.join(site.getsitepackages()),
        "PIP_NO_INDEX": "1",
        "PIP_CONFIG_FILE": os.devnull,
    }
    return subprocess.run(command, env=borrowed | variables, capture_output=True, text=True)


def program(path, text):
    write(path, f"#!/bin/bash\n{text}\n")
    Path(path).chmod(0o755)


@pytest.fixture
def root():
    """As setup.sh would leave it, but with our own Python."""
    submit(root := exported("week.yaml"), SHEET)
    program(root / "source/venv/bin/python", f'exec "{sys.executable}" "$@"')
    return root


def test_the_zip_is_set_up_and_marks_with_its_own_copy_of_the_package():
    submit(root := exported("week.yaml"), SHEET)
    Path("p.yaml").unlink()
    built = script("bash", root / "source/setup.sh")
    assert built.returncode == 0, built.stderr
    assert "cannot be had" not in built.stderr
    shutil.rmtree(root / "results")
    ran = script(root / "run_autograder")
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "", "")
    assert marks(results := results_in(root)) == {"p.first": 1, "p.size": 0}
    assert results["score"] == 1


def test_the_root_is_found_from_the_source_folder_or_from_a_variable(root):
    shutil.copy(root / "run_autograder", "elsewhere")
    for command, variables in [
        (root / "source/run_autograder", {}),
        ("./elsewhere", {"AUTOGRADER_ROOT": "autograder"}),
    ]:
        submit(root, SHEET)
        script(command, **variables)
        assert results_in(root)["score"] == 1


@pytest.mark.parametrize(
    ("python", "why"),
    [(None, "setup.sh did not finish"), ("kill -9 $$", "out of time or memory"), ("sleep 60", "out of time")],
)  # fmt: skip
def test_without_a_working_python_the_results_say_why(root, python, why):
    (root / "source/venv/bin/python").unlink()
    if python:
        program(root / "source/venv/bin/python", python)
    assert script(root / "run_autograder", AUTOGRADER_SECONDS="0.2").returncode == 0
    assert why in (results := results_in(root))["output"]
    assert "is not your mark" in results["output"]
    assert waiting(results)


def test_a_fault_in_the_assignment_is_told_only_to_the_staff(root):
    write(root / "source/problems/p.yaml", "parts: {size: {answer: secret(4321)}}")
    assert "secret" in script(root / "run_autograder").stderr
    assert "secret" not in str(results := results_in(root))
    assert "not marked" in shown_at_once(results)["output"]
    assert waiting(results)


@pytest.fixture
def old_machine(root):
    """Only stand-ins are on its path. Its python3 is too old, and each call is logged."""
    shutil.rmtree(root / "source/venv")
    tools = Path("bin").absolute()
    log = f'echo "${{0##*/}} $*" >>"{tools}/log"'
    program(tools / "python3", f'{log}; [ "$1" != -c ]')
    program(tools / "new", f'{log}; [ "$2" != venv ] || install -D "$0" venv/bin/python')
    for name in ("apt-get", "add-apt-repository"):
        program(tools / name, log)
    for name in ("cat", "dirname", "install"):
        (tools / name).symlink_to(shutil.which(name))

    def set_up():
        done = script("/bin/bash", root / "source/setup.sh", PATH=str(tools))
        return done, (tools / "log").read_text()

    return set_up


VERSION = "{}.{}".format(*sys.version_info)


def test_uv_brings_a_python_where_there_is_only_an_old_one(root, old_machine):
    program(root / "source/tools/bin/uv", f'install -D "$PATH/new" "$UV_PYTHON_INSTALL_DIR/cpython-{VERSION}.9-linux/bin/python3"')  # fmt: skip
    done, log = old_machine()
    assert done.returncode == 0, done.stderr
    assert "apt-get" not in log
    assert log.endswith(f"python -m grader.course.gradescope check {root}\n")


def test_apt_brings_one_where_uv_cannot(root, old_machine):
    program("bin/add-apt-repository", f'install "$PATH/new" "$PATH/python{VERSION}"')
    done, log = old_machine()
    assert done.returncode == 0, done.stderr
    assert f"apt-get install --yes python{VERSION}-venv\n" in log


def test_the_build_fails_where_no_python_can_be_had(old_machine):
    done, _ = old_machine()
    assert done.returncode == 1
    assert "needs Python 3.11 or newer" in done.stderr
