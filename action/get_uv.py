"""Write the uv program to the given path. Having pip install it would cost three times as much."""

import hashlib
import io
import platform
import re
import ssl
import sys
import zipfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

from pip._internal.models.index import PyPI  # if this ever moves, install.sh goes on with pip

INDEX = f"{PyPI.simple_url}/uv/"
TIMEOUT = 20
TLS = ssl.create_default_context()  # each request would load the certificates again


def download(url: str) -> bytes:
    with urlopen(url, timeout=TIMEOUT, context=TLS) as response:
        return bytes(response.read())


def main(target: Path) -> None:
    lock = Path(__file__).with_name("requirements-uv.txt").read_text()
    version = lock.split()[0].removeprefix("uv==")
    name = rf"uv-{re.escape(version)}-py3-none-manylinux[\w.]*_{platform.machine()}\.whl"
    if not (link := re.search(rf'href="([^"]*{name})', download(INDEX).decode())):
        sys.exit(f"There is no uv {version} for this machine.")
    wheel = download(urljoin(INDEX, link[1]))
    if f"sha256:{hashlib.sha256(wheel).hexdigest()}" not in lock:
        sys.exit("The download of uv does not match its lock.")
    target.write_bytes(zipfile.ZipFile(io.BytesIO(wheel)).read(f"uv-{version}.data/scripts/uv"))
    target.chmod(0o755)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
