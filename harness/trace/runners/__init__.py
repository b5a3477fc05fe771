"""The registry of task runners. A module is imported only when a repository calls its program.

Each module has `run(context, argv) -> int`, where `argv[0]` is the program's base name.
It may raise Unreadable, which makes the call opaque.
"""

# Stands among the files that a job wrote, once it has configured a CMake project.
CMAKE_CACHE = "/cmake/cache"

RUNNERS: dict[str, str] = {
    "lefthook": "lefthook",
    "lint-staged": "lint_staged",
    "nano-staged": "lint_staged",
    "pre-commit": "pre_commit",
    "pre_commit": "pre_commit",
    "prek": "pre_commit",
    "make": "make",
    "gmake": "make",
    "npm": "node.managers",
    "pnpm": "node.managers",
    "yarn": "node.managers",
    "yarnpkg": "node.managers",
    "bun": "node.managers",
    "npx": "node.npx",
    "pnpx": "node.npx",
    "bunx": "node.npx",
    "npm-run-all": "node.run_all",
    "npm-run-all2": "node.run_all",
    "run-s": "node.run_all",
    "run-p": "node.run_all",
    "concurrently": "node.run_all",
    "conc": "node.run_all",
    "turbo": "node.monorepo",
    "lerna": "node.monorepo",
    "nx": "node.nx",
    "tox": "tox",
    "nox": "nox",
    "just": "just",
    "hatch": "hatch",
    "poe": "poe",
    "poethepoet": "poe",
    "pdm": "pdm",
    "task": "go_task",
    "go-task": "go_task",
    "rake": "rake",
    "cmake": "cmake",
    "ctest": "cmake",
    "mvn": "jvm.maven",
    "mvnd": "jvm.maven",
    "gradle": "jvm.gradle",
}
