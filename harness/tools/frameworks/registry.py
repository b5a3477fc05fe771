"""Which framework a file's tests are written for."""

import re

from harness.formats.syntax import language_of
from harness.repo.tree import Tree
from harness.tools.frameworks import go, java, javascript, python, rust
from harness.tools.frameworks.framework import Framework

FRAMEWORKS = tuple(module.FRAMEWORK for module in (python, javascript, go, rust, java))
_BY_LANGUAGE = {language: each for each in FRAMEWORKS for language in each.languages}


def framework_of(path: str) -> Framework | None:
    return _BY_LANGUAGE.get(language_of(path) or "")


def may_hold_tests(tree: Tree, path: str) -> bool:
    """Told without parsing the file."""
    framework = framework_of(path)
    return bool(framework and re.search(framework.sign, tree.text(path)))


def named_like_tests(path: str) -> bool:
    framework = framework_of(path)
    return bool(framework and re.search(framework.files, path))
