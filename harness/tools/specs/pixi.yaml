programs: [pixi]
tasks:
  after: [run, r]
  takes_value: -e --environment --color
  exits_zero_with: -n --dry-run
  unknown_with: -m --manifest-path --skip-deps
  file: [pixi.toml, pyproject.toml#tool.pixi]
  table: [tasks, feature.*.tasks, target.*.tasks, feature.*.target.*.tasks]
  runs_other_names: true
  lists_are_words: true
  depends: depends-on depends_on
  harmless: inputs outputs args clean-env default-environment
  interpreter: bash -O globstar
