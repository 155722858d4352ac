import pytest

from grader import load_assignment
from grader.course.intake.inbox import read_file
from grader.course.intake.labels import Labels


@pytest.fixture(scope="session")
def labels(tmp_path_factory):
    """insurer.first, insurer.second, insurer.cov, two-variables.first, two-variables.second."""
    path = tmp_path_factory.mktemp("author") / "homework.yaml"
    path.write_text("problems: [bank:lesson/insurer, bank:lesson/two-variables]")
    return Labels(load_assignment(path))


@pytest.fixture(scope="session")
def insurer_labels():
    return Labels(load_assignment("bank:lesson/insurer"))


@pytest.fixture
def read(tmp_path, monkeypatch, insurer_labels):
    """Saves text or bytes under a name, and gives the submissions in that file."""
    monkeypatch.chdir(tmp_path)

    def read(name, content, labels=insurer_labels):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file((tmp_path / name).relative_to(tmp_path), labels)

    return read
