"""What a job runs on: its runner's system, and its container."""

import re
from typing import Any

from harness.tools.base import COMPUTED
from harness.trace.workflow.expressions import text
from harness.trace.workflow.scope import Scope


def system(scope: Scope, job: dict[str, Any]) -> str:
    """The value of `runner.os`. A runner whose labels do not say is taken to be Linux."""
    labels = _labels(scope, job)
    return "Windows" if "windows" in labels else "macOS" if "macos" in labels else "Linux"


def container(scope: Scope, job: dict[str, Any]) -> str:
    """Its image. An empty one, as a matrix may give, means no container."""
    value = scope.value(job.get("container"))
    return text(value.get("image") if isinstance(value, dict) else value)


def image(scope: Scope, job: dict[str, Any]) -> str:
    """For `Context.image`. What a team's own runner has installed is not known."""
    usual = re.search("ubuntu|windows|macos", _labels(scope, job))
    return container(scope, job) or ("" if usual else COMPUTED)


def _labels(scope: Scope, job: dict[str, Any]) -> str:
    return str(scope.value(job.get("runs-on"))).lower()
