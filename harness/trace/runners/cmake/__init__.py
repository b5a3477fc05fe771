"""cmake and ctest: the tests and the clang-tidy that the job's last configure step sets up."""

import shlex
from functools import partial
from itertools import takewhile

from harness.formats.documents import as_dict, as_list, as_strings
from harness.repo.tree import join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_up, folder_of
from harness.trace.context import Context
from harness.trace.recording import record_program, record_tool
from harness.trace.replay import Note
from harness.trace.runners import CMAKE_CACHE
from harness.trace.runners.cmake.lists import Project, configure
from harness.trace.runners.cmake.presets import preset
from harness.trace.runners.common import as_program, never, scalar, until_failure, word_lists
from harness.trace.unknown_launcher import may_run

_CMAKE = "-S -B -D -G -T -A -C -U --preset --build --install --config --toolchain"
_CTEST = "--preset --test-dir -C --build-config -R -E -L -LE -I -T -S -D -O --timeout --repeat"


def run(context: Context, argv: list[str]) -> int:
    if argv[0] == "ctest":
        return _ctest(context, argv[1:])
    if argv[0] != "cmake":
        targets = [word for word in Arguments(argv[1:], {"-C"}).operands if word[:1].isalpha()]
        return _build(context, targets) or as_program(context, argv)
    call = Arguments(argv[1:], _CMAKE.split())
    name = call.value("--preset")
    if argv[1:3] == ["-E", "chdir"]:
        return context.cd("".join(argv[3:4])).run(argv[4:])
    if argv[1:2] == ["--build"]:
        name = Arguments(argv[2:], {"--preset"}).value("--preset")
        targets = [word for group in word_lists(argv, "-t", "--target") for word in group]
        status = _build(
            context, targets or as_strings(_preset(context, "build", name).get("targets"))
        )
    elif call.has("--workflow"):
        steps = as_list(
            _preset(context, "workflow", name or "".join(call.operands[:1])).get("steps")
        )
        status = until_failure(_step(context, as_dict(step)) for step in steps)
    else:
        status = 0 if call.has("-E", "-P", "--install", "--version") else _configure(context, call)
    return status or as_program(context, argv)


def _source(context: Context) -> str:
    """The nearest project. A build folder is not in the repository, so from there it is the top."""
    return folder_of(find_up(context.tree, context.cwd, ("CMakeLists.txt",)) or "")


def _preset(context: Context, kind: str, name: str | None) -> dict[str, object]:
    return (
        preset(context.tree, _source(context), kind, name) if name and COMPUTED not in name else {}
    )


def _step(context: Context, step: dict[str, object]) -> int:
    starts = {"configure": ["cmake"], "build": ["cmake", "--build"], "test": ["ctest"]}
    start = starts.get(str(step.get("type")))
    return context.run([*start, "--preset", str(step.get("name"))]) if start else 0


def _configure(context: Context, call: Arguments) -> int:
    name = call.value("--preset")
    chosen = _preset(context, "configure", name)
    given = join(context.cwd, call.value("-S") or "".join(call.operands[-1:]) or ".")
    source = given if given and join(given, "CMakeLists.txt") in context.tree else _source(context)
    stored = as_dict(chosen.get("cacheVariables")).items()
    defines = [f"{key}={scalar(as_dict(value).get('value', value))}" for key, value in stored]
    unsure = any(word.startswith(COMPUTED) for word in (*call.operands, name or "")) or call.has(
        "-C"
    )
    apart = call.has("-B") or "binaryDir" in chosen or context.cwd != source
    facts = [source, "apart" * apart, "unsure" * unsure, *defines, *call.values("-D")]
    context.replay.world.files[CMAKE_CACHE] = "\n".join(facts)
    return 0


def _configured(context: Context) -> tuple[str, bool, bool, Project | None]:
    """The project's folder, whether it is built elsewhere, and whether options are unknown."""
    if not (cache := context.replay.world.files.get(CMAKE_CACHE)):
        return _source(context), False, True, None
    source, apart, unsure, *defines = cache.split("\n")
    return source, bool(apart), bool(unsure), configure(context.tree, source, tuple(defines))


def _build(context: Context, targets: list[str]) -> int:
    source, _, _, project = _configured(context)
    statuses = [_tidy(context.but(cwd=source), project)] if project and not targets else []
    for target in targets:
        if project and (custom := project.targets.get(target)):
            words = (
                custom.words[custom.words.index("COMMAND") + 1 :]
                if "COMMAND" in custom.words
                else custom.words
            )
            words = [
                "ctest"
                if index == 0 and "ctest" in context.tree.line(custom.place).lower()
                else word
                for index, word in enumerate(
                    takewhile(lambda word: not word.isupper() or "-" in word, words)
                )
            ]
            start = partial(
                Context.shell, script=shlex.join(words), place=custom.place, lines=False
            )
            why = f"What the custom target {target} runs is not followed."
            statuses.append(
                may_run(context.via(custom.place).but(cwd=source), why, start, anything=False)
            )
        elif target in ("test", "RUN_TESTS"):
            statuses.append(_ctest(context.but(cwd=COMPUTED), []))
        elif project and target in ("all", "install", "ALL_BUILD"):
            statuses.append(_tidy(context.but(cwd=source), project))
    return until_failure(statuses)


def _tidy(context: Context, project: Project) -> int:
    for name in ("CMAKE_CXX_CLANG_TIDY", "CMAKE_C_CLANG_TIDY"):
        line, place = project.variables.get(name, ("", None))
        here = context.via(place) if place else context
        if line.startswith(COMPUTED):
            return here.opaque(f"Whether {name} is set cannot be told.", "clang-tidy")
        if line:
            return here.run([*line.split(";"), "."])
    return 0


def _ctest(context: Context, words: list[str]) -> int:
    call = Arguments(words, _CTEST.split())
    source, apart, unsure, project = _configured(context)
    for kind, keys in as_dict(
        _preset(context, "test", call.value("--preset")).get("filter")
    ).items():
        words = [
            *words,
            *(f"-{'R' if kind == 'include' else 'E'}={each}" for each in as_dict(keys).values()),
        ]

    def tests(inner: Context) -> int:
        status = record_tool(inner.but(cwd=source), ["ctest", *words])
        return record_program(inner, ["ctest", *words]) if status is None else status

    if call.has("-S", "--script", "--build-and-test"):
        return context.opaque("The CTest script is not followed.", "ctest")
    if apart and context.cwd == source and not call.has("--test-dir", "--preset"):
        why = "ctest runs outside the build folder, where it finds no tests and exits 0."
        return never(
            context, Note(context.place, why, "Add `--test-dir` with the build folder."), tests
        )
    if project and project.off and not project.tests:
        condition = " ".join(project.off.words)
        why = f"The project has tests only with `{condition}`, so ctest finds none and exits 0."
        note = Note(project.off.place, why, "Turn that option on where CMake configures the build.")
        return context.opaque(why, "ctest") if unsure else never(context, note, tests)
    return tests(context)
