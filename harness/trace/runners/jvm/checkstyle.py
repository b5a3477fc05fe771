"""Both build tools let Checkstyle's warnings pass, and Google's rules are all warnings."""

from collections.abc import Sequence

from harness.errors import Place
from harness.formats.xml_reader import read_xml
from harness.repo.tree import ancestors, join
from harness.tools.base import COMPUTED
from harness.trace.runners.jvm.files import Files
from harness.trace.runners.jvm.settings import Setting, holding

_STRICT = ("violationSeverity=warning|info", "maxWarnings=0", "*=*checkstyle.severity*")
_DEFAULT = "config/checkstyle/checkstyle.xml"


def only_warns(files: Files, settings: Sequence[Setting]) -> Place | None:
    """The line that makes every rule a warning, unless the build fails on those."""
    if holding(settings, _STRICT):
        return None
    named = [each for each in settings if each.name in ("configLocation", "configFile")]
    name = "".join(named[-1].values[-1:]).rpartition(COMPUTED)[2].lstrip("/") if named else _DEFAULT
    paths = (join(folder, name) or "" for folder in ancestors(files.folder))
    path = next((each for each in paths if each in files.tree), None)
    if not path or not (config := read_xml(files.tree, path)):
        return named[-1].place if name == "google_checks.xml" else None
    severities = [each for each in config.below() if each.attributes.get("name") == "severity"]
    if any("error" in each.attributes.values() for each in severities):
        return None
    return next((each.place for each in severities if each in config.children), None)
