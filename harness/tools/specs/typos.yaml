role: lint
programs: [typos]
model: typos
configs: [typos.toml, _typos.toml, .typos.toml, pyproject.toml#tool.typos]
takes_value: --file-list -j --threads -c --config --exclude --format --color --locale
rule: The text has no misspelling that typos knows.
hooks:
  typos typos-docker typos-src:
    types: [text]
    args: [--write-changes, --force-exclude]
    stages: [pre-commit, pre-merge-commit, pre-push, manual]
actions:
  crate-ci/typos: typos {--isolated if isolated} {--config config} {--write-changes if write-changes}
    {--force-exclude if force-exclude} {files}
