"""The standard programs that scripts use to pass on a status, a file list or a tool's output."""

from collections.abc import Callable

from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.utilities import files, finding, git, text

_SILENT = "true : mkdir chmod chown ln sleep kill ulimit umask sync tar unzip rmdir disown"
_FILTERS = ("sed", "awk", "cut", "head", "tail", "jq", "yq", "paste", "column")

UTILITIES: dict[str, Callable[[Context, list[str]], int]] = {
    "echo": text.echo,
    "printf": text.printf,
    "wc": text.count,
    "tr": text.translate,
    "reviewdog": text.reviewdog,
    "uname": text.uname,
    "seq": text.sequence,
    **dict.fromkeys(("grep", "egrep", "rg"), text.grep),
    **dict.fromkeys(_FILTERS, text.transform),
    **dict.fromkeys(("which", "type", "hash"), text.lookup),
    "tee": files.tee,
    "touch": files.touch,
    "rm": files.remove,
    "mktemp": files.mktemp,
    "dirname": files.dirname,
    "basename": files.basename,
    **dict.fromkeys(("cat", "sort", "uniq"), files.cat),  # no verdict rests on the order of lines
    **dict.fromkeys(("cp", "mv"), files.copy),
    **dict.fromkeys(("curl", "wget"), files.download),
    **dict.fromkeys(("diff", "cmp"), files.diff),
    **dict.fromkeys(("pwd", "realpath", "readlink"), files.realpath),
    "find": finding.find,
    "xargs": finding.xargs,
    "ls": finding.ls,
    "git": git.run,
    "false": lambda context, argv: 1,
    **dict.fromkeys(("date", "nproc", "id", "whoami"), lambda c, argv: c.emit(COMPUTED + "\n")),
    **dict.fromkeys(_SILENT.split(), lambda context, argv: 0),
}
