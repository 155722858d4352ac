from pathlib import Path

import pytest

from grader.authoring.checking import Checker


@pytest.fixture
def check(tmp_path, monkeypatch):
    """The findings in a file with this text."""
    monkeypatch.chdir(tmp_path)

    def findings(text, seeds=20):
        Path("p.yaml").write_text(text, encoding="utf-8")
        return list(Checker(seeds).findings(["p.yaml"]))

    return findings
