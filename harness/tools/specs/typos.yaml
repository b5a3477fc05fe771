role: lint
programs: [typos]
model: typos:Typos
takes_value: --file-list -j --threads -c --config --exclude --format --color --locale
rule: The text has no misspelling that typos knows.
configs: [typos.toml, _typos.toml, .typos.toml, Cargo.toml#workspace.metadata.typos,
  Cargo.toml#package.metadata.typos, pyproject.toml#tool.typos]
checks_nothing_with: -V --files --file-types --identifiers --words --dump-config --type-list
rewrites: [-w, --write-changes]
exits_zero_with: [--diff]
status: 2
quiet: true
hooks:
  typos typos-docker typos-src:
    types: [text]
    args: [--write-changes, --force-exclude]
    stages: [pre-commit, pre-merge-commit, pre-push, manual]
actions:
  crate-ci/typos: typos {--isolated if isolated} {--config config}
    {--write-changes if write-changes} {--force-exclude if force-exclude} {files}
