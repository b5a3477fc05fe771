role: format
programs: [isort]
model: isort:Isort
command: isort --check-only .
files: ["*.{py,pyi}"]
takes_value: -s --skip --extend-skip --sg --skip-glob --extend-skip-glob --profile -l -w
  --line-length --line-width -m --multi-line -p --project -o --thirdparty --src --src-path -j --jobs
  --py --python-version -a --add-import --config-root --filename --known-local-folder
  --settings-file --settings-path --sp --settings
checks_nothing_with: [-V, --vn, --show-config, --show-files]
excludes: [skip, extend_skip, skip_glob]
configs: [.isort.cfg, pyproject.toml#tool.isort, setup.cfg#isort, "setup.cfg#tool:isort",
  tox.ini#isort, "tox.ini#tool:isort"]
quiet: true
hooks:
  isort:
    types_or: [cython, pyi, python]
    args: [--filter-files]
    stages: [pre-commit, pre-merge-commit, pre-push, manual]
actions:
  isort/isort-action jamescurtin/isort-action:
    isort {configuration=--check-only --diff} {sort-paths|sortpaths=.}
