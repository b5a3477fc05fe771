"""Links and includes that lead to a file of this repository."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote, unquote

from harness.errors import Unreadable
from harness.formats.markdown import headings
from harness.gc.files import MANIFESTS, absent_on_purpose, present, text_of
from harness.gc.rules.references.documents import SUFFIXES
from harness.gc.rules.references.mentions import Mention, Stale
from harness.gc.rules.references.past import Past
from harness.gc.rules.references.paths import MADE_UP
from harness.github.remote import find_remote
from harness.repo.branches import default_branch
from harness.repo.history import Step
from harness.repo.tree import Tree, ancestors, join, per_tree

_ELSEWHERE = re.compile(
    r"^(?:[A-Za-z][\w+.-]*:|//|www\.|[\w-]+\.(?:com|org|io|dev|net)\b)|[{}$<*|%]"
    r"|^(?:\.\./)+(?:blob|tree|raw)/"  # relative to a page on GitHub, such as a pull request's
)
_ON_GITHUB = re.compile(r"(https://[^/]+/[^/]+/[^/]+)/(?:blob|tree|raw)/([^/]+)/(.+)")
_OWN_ADDRESS = re.compile(
    r"(?im)^\W*(?:repository|source(?: code)?|homepage|module)\b(?:\W*type\W*git)?(?:\W*url)?"
    r"\W*(?:git\+)?(?:https://)?(github\.com/[\w.-]+/[\w.-]+)"
)
_SITE = re.compile(
    r"(?:^|/)(?:docs?|documentation|site|website|content|pages|book|wiki|public|static)/"
)
_PAGE_ENDS = ("", *SUFFIXES, *(f"/{name}.md" for name in ("index", "README")))


def stale_links(mention: Mention, past: Past) -> Iterator[Stale]:
    target = re.split(r"[#?]", mention.text)[0]
    if address := _ON_GITHUB.fullmatch(target):
        yield from _by_address(mention, address, past)
    elif not _ELSEWHERE.search(unquote(target)):
        yield from _relative(mention.part(0, target), mention, past)


def _by_address(mention: Mention, address: re.Match[str], past: Past) -> Iterator[Stale]:
    """A full address of a file on this repository's default branch."""
    path = unquote(address[3]).rstrip("/")
    if present(past.tree, path) or path not in past.gone:
        return
    homes, branch = _home(past.tree)
    if address[1].lower().removeprefix("https://") in homes and address[2] in (branch, "HEAD"):
        new = quote(past.successor(path) or "")
        message = f"The link leads to {path}, which {past.fate(path)}."
        yield Stale(mention.part(address.start(3), address[3]), message, past.gone[path], new)


@per_tree
def _home(tree: Tree) -> tuple[set[str], str]:
    """The repository's addresses and its default branch. A fork's manifest names the original."""
    remote = find_remote(tree.root)
    homes = {remote.url.removeprefix("https://")} if remote else set()
    for name in MANIFESTS:
        homes.update(_OWN_ADDRESS.findall(text_of(tree, name)))
    return {home.lower().removesuffix(".git") for home in homes}, default_branch(tree.root)


def _relative(mention: Mention, whole: Mention, past: Past) -> Iterator[Stale]:
    document, tree, target = mention.document, past.tree, unquote(mention.text)
    on_site = bool(_SITE.search(document.path))
    direct = join("" if target.startswith("/") else document.folder, target.lstrip("/"))
    if not target or direct in tree:
        yield from _anchor(whole, direct if target and direct else document.path, past, on_site)
        return
    # A site may serve a page as a folder, or from another root; a README may be shown elsewhere.
    folders = [*ancestors(document.folder), document.path.rpartition(".")[0]]
    loose = on_site or mention.kind == "include" or document.path.startswith(".github/")
    readings = [p for f in folders if (p := join(f, target.lstrip("/"))) is not None]
    readings = readings if loose else [direct] if direct is not None else []
    stems = [re.sub(r"\.(html|md)$", "", path) if on_site else path for path in readings]
    pages = [*readings, *(stem + end for stem in stems for end in _PAGE_ENDS * on_site)]
    # A link to the page's own source file was never meant in any of those other ways.
    sure = direct in past.history.removed and mention.kind == "link" and target.endswith(SUFFIXES)
    sure = sure and past.named_before(mention, past.gone[direct or ""])
    if not pages or (not sure and any(present(tree, p) for p in pages)):
        return
    if any(absent_on_purpose(tree, path) for path in readings):
        return
    tail = target.lstrip("./")
    served = on_site or target.startswith("/")
    if served and any(past.live_endings.matching(f"{top}/{tail}") for top in ("public", "static")):
        return  # a site serves these folders from its root
    # A README may be written for the place from which a link leads to it.
    shown_in = _linked_from(tree).get(document.path, ())
    if any(present(tree, path) for f in shown_in if (path := join(f, target)) is not None):
        return
    gone = next((path for path in pages if path in past.gone), None)
    if gone and (gone == direct or past.named_before(mention, past.gone[gone])):
        if on_site and target.startswith("/") and not target.endswith(SUFFIXES):
            return  # a site may redirect it
        new = past.successor(gone) if gone == direct else None
        message = f"The link leads to {gone}, which {past.fate(gone)}."
        yield Stale(mention, message, past.gone[gone], _reworded(mention, new) if new else "")
    elif direct and _surely_a_file(mention, direct, past, on_site):
        yield Stale(mention, f"The link leads to {direct}, which does not exist.")


@per_tree
def _linked_from(tree: Tree) -> dict[str, list[str]]:
    """For each document, the folders that hold a symbolic link to it."""
    folders: dict[str, list[str]] = {}
    for path in tree.files:
        if path.endswith(SUFFIXES) and tree.link_target(path) is not None:
            with suppress(Unreadable):
                folders.setdefault(tree.resolve(path), []).append(posixpath.dirname(path))
    return folders


def _surely_a_file(mention: Mention, path: str, past: Past, on_site: bool) -> bool:
    name = posixpath.basename(path)
    if MADE_UP.fullmatch(name.partition(".")[0]) or "path/to" in path or mention.kind == "include":
        return False
    top = path.partition("/")[0]
    if mention.text.startswith("/") and not (name.endswith(SUFFIXES) or past.tree.is_dir(top)):
        return False  # an address on a server
    if on_site:
        # A site's build can make pages and images, and bring them from other folders.
        made = past.live_endings.matching(name) or not past.tree.is_dir(posixpath.dirname(path))
        return name.endswith(SUFFIXES) and not made
    return bool(re.search(r"\.(?!html?$)[A-Za-z]\w*$|/$|^[A-Z-]{6,}$", mention.text))


def _reworded(mention: Mention, new: str) -> str:
    written = mention.text
    if written.startswith("/"):
        text = f"/{new}"
    else:
        text = posixpath.relpath(f"/{new}", f"/{mention.document.folder}")
        text = f"./{text}" if written.startswith("./") and not text.startswith("../") else text
    return quote(text, errors="surrogateescape") + "/" * written.endswith("/")


def _anchor(mention: Mention, page: str, past: Past, on_site: bool) -> Iterator[Stale]:
    """Only for pages that GitHub shows: each site generator has anchors of its own."""
    fragment = unquote(mention.text.partition("#")[2])
    if on_site or _SITE.search(page) or not page.endswith(".md") or not fragment.isascii():
        return
    if re.fullmatch(r"L\d+.*|top|readme|", fragment) or not (text := text_of(past.tree, page)):
        return
    wanted = _letters(re.sub(r"^user-content-|-\d$", "", fragment))
    if _has_anchor(text, wanted) or re.search(r"\{%|(?<!\$)\{\{|--8<--|^:::", text, re.M):
        return
    base = past.history.since
    lost = base and _has_anchor(past.history.text_at(base, page) or "", wanted)
    step = Step("", base) if base and lost else None
    yield Stale(mention, f"{page} has no heading for '#{fragment}'.", step)


def _has_anchor(text: str, wanted: str) -> bool:
    return any(anchor.startswith(wanted) for anchor in _anchors(text))


@lru_cache(maxsize=64)
def _anchors(text: str) -> set[str]:
    titles = [heading.title for heading in headings(text)] + re.findall(r"<h\d.*?>\s*(.*)", text)
    titles += re.findall(r"(?:\bid=|\bname=|\{ ?#)[\"']?([^\"'>}\n]+)", text)
    bare = [re.sub(r"\]\([^)]*\)|\]\[[^]]*\]|<[^>]*>|&\w+;|:\w+:", "", title) for title in titles]
    return set(map(_letters, titles + bare))


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())
