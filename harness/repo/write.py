"""Write a file in a user's repository: whole or not at all, and never outside it."""

import codecs
import contextlib
import os
import stat
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError


def write_file(root: Path, path: str, content: str | bytes) -> None:
    """Create or replace a file. A link inside the repository is kept, and so is a file's mode."""
    top = root.resolve()
    target = Path(os.path.realpath(top / path))
    if not target.is_relative_to(top) or target.is_symlink():
        raise HarnessError(f"{path}: not written, because it leads out of the repository.")
    if ".git" in (part.lower() for part in target.relative_to(top).parts):
        raise HarnessError(f"{path}: not written, because it leads into git's own folder.")
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    draft = target.with_name(f".harness-{os.urandom(6).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        os.replace(draft, target)
    except OSError as error:
        raise HarnessError(f"{path}: not written: {error.strerror}.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


class Original(NamedTuple):
    """A file's text with its own line ends, and the way back to its bytes."""

    text: str
    mark: bytes = b""
    encoding: str = "utf-8"

    @classmethod
    def decode(cls, data: bytes) -> "Original":
        for mark, encoding in (
            (codecs.BOM_UTF16_LE, "utf-16-le"),
            (codecs.BOM_UTF16_BE, "utf-16-be"),
        ):
            if data.startswith(mark) and len(data) % 2 == 0:
                return cls(data[2:].decode(encoding, "surrogatepass"), mark, encoding)
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        return cls(data[len(mark) :].decode(errors="surrogateescape"), mark)

    def encode(self, text: str) -> bytes:
        errors = "surrogateescape" if self.encoding == "utf-8" else "surrogatepass"
        return self.mark + text.encode(self.encoding, errors)


def line_end(text: str) -> str:
    """The one that most of its lines have."""
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
