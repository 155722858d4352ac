#!/usr/bin/env bash
# Builds source/venv. Gradescope's harness needs the system's python3, which is left as it is.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=${AUTOGRADER_ROOT:-${here%/source}}
[ -d "$root/source" ] || root=/autograder
cd "$root/source"
wanted=$(cat python-version.txt)

venv_from() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11) or sys.version_info[3] != "final")' &&
    "$1" -m venv --clear venv
}

from_this_machine() {
  for python in "python$wanted" python3 python3.{11..19}; do
    venv_from "$python" 2>/dev/null && return
  done
  return 1
}

apt_install() {
  apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes "$@"
}

from_uv() {
  python3 -m pip --version || apt_install python3-pip || return
  python3 -m pip install --upgrade --target tools uv &&
    UV_PYTHON_INSTALL_DIR="$PWD/python" tools/bin/uv python install --no-bin "$wanted" &&
    venv_from python/cpython-"$wanted".*/bin/python3
}

# The python3.11 in Ubuntu 22.04's own archive is only a release candidate.
from_deadsnakes() {
  apt_install software-properties-common gnupg &&
    add-apt-repository --yes ppa:deadsnakes/ppa &&
    apt_install "python$wanted-venv" &&
    venv_from "python$wanted"
}

install() {
  venv/bin/python -m pip install --only-binary :all: --requirement requirements.txt "$@"
}

from_this_machine || from_uv || from_deadsnakes || {
  echo "grader needs Python 3.11 or newer, and none could be found or installed." >&2
  exit 1
}
install --constraint constraints.txt || {
  echo "The versions in constraints.txt cannot be had here. Taking the newest that fit." >&2
  install
}

# A fault shows now, to the instructor, and not later to each student.
venv/bin/python -m compileall -q grader
venv/bin/python -m grader.course.gradescope check "$root"
