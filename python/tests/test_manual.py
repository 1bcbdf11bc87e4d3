import doctest
import re
import shutil

import pytest

import clewdoku


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/cluster.md"])
def test_the_manual_s_examples_run(root, tmp_path, monkeypatch, page):
    shutil.copytree(root / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    # A fence would be taken for output.
    text = re.sub(r"(?m)^```.*", "", (root / page).read_text())
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("module", [clewdoku, clewdoku.batch])
def test_the_docstrings_examples_run(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)
