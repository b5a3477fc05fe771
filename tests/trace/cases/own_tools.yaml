only the fixed keys:
  with:
    tool: acme
    rules: null
    paths: [plans/**]
    plans/a.acme: "a\n"
    plans/old/b.acme: "b\n"
    plans/README.md: "Plans\n"
    .harness/tools/acme.yaml:
      {role: lint, programs: [acme-lint], files: ["*.acme"], exits_zero_with: [--report-only, -n], fails_only_with: [--strict, --level high]}
  enforced:
    - acme-lint --strict
    - acme-lint --level=high plans
    - uv run acme-lint --strict check plans
    - {run: acme-lint --strict, tool: acme-lint --strict plans}
    - {run: acme-lint --strict, paths: null}
  assumed:
    - acme-lint --strict ${{ vars.FLAGS }} plans
  partial:
    - acme-lint --strict plans/old
  cannot-fail:
    - acme-lint plans
    - acme-lint --strict=false plans
    - acme-lint --level low plans
    - acme-lint --level high --level low plans
    - acme-lint --strict --report-only plans
    - acme-lint --strict -qn plans
  failure-ignored:
    - acme-lint --strict || true
  not-run:
    - acme-lint --help
  unknown:
    - acme-lint --strict version
    - acme-lint --strict --profile ruff.toml
    - acme-lint ${{ vars.FLAGS }} plans
    - {run: acme-lint --strict, rules: [A1]}

every key:
  with:
    tool: acme
    rules: null
    paths: [plans/**]
    run: acme check
    plans/a.acme: "a\n"
    plans/old/b.acme: "b\n"
    .harness/tools/acme.yaml:
      role: format
      programs: [acme]
      aliases: [acme-fmt]
      files: ["*.acme"]
      subcommands: [check, plan verify]
      takes_value: --jobs -h
      checks_nothing_with: [--list]
      configs: [acme.json, .config/acme.json, "pyproject.toml#tool.acme", "setup.cfg#acme"]
      config_flags: [--config]
      no_config_with: [--isolated]
      exits_zero_with: [output.soft, $ACME_SOFT, preview]
      rewrites: [--fix]
      unknown_with: [--baseline]
      rule_off: ["rules.{rule}=off", all-off]
      excludes: [--exclude, exclude]
      excludes_regex: [skip]
      ignore_files: [.acmeignore]
      quiet: true
      status: 3
      hooks: {acme acme-system: {repo: acme/, entry: acme check, files: '\.acme$'}}
      actions:
        Acme/Lint-Action: "cd {dir} && acme check {--fix if fix=true} {--exclude each leave_out} {paths,:=.}"
  enforced:
    - acme plan verify --jobs 4 -h localhost
    - acme check --fix && git diff --exit-code
    - test -z "$(acme check)"
    - acme check || [ $? -ne 3 ]
    - {tool: acme-fmt}
    - {acme.json: {output: {soft: true}}, run: acme check --isolated}
    - {acme.json: {}, pyproject.toml: "[tool.acme.output]\nsoft = true\n"}
    - [{uses: acme/lint-action@v1, with: {fix: false, paths: "plans/a.acme,plans/old"}}]
    - run: pre-commit run -a
      .pre-commit-config.yaml: {repos: [{repo: "https://example.org/Acme/hooks", rev: v1.0, hooks: [{id: acme-system}]}]}
  partial:
    - [{uses: acme/lint-action@v1, with: {fix: false, dir: plans/old, paths: ""}}]
    - acme check --exclude vendor --exclude old
    - acme check --exclude=vendor,plans/old
    - acme.json: {exclude: ["*/{old,new}"]}
    - acme.json: {skip: "^plans/o.{1,3}/"}
    - setup.cfg: "[acme]\nexclude =\n  vendor\n  old\n"
    - .config/acme.json: {exclude: [plans/old]}
    - .acmeignore: "old/\n"
    - [{uses: acme/lint-action@v1, with: {fix: false, dir: plans/old}}]
    - [{uses: acme/lint-action@v1, with: {fix: false, leave_out: vendor old}}]
  cannot-fail:
    - acme check --fix
    - acme check preview
    - .config/acme.json: {output: {soft: true}}
    - ACME_SOFT=1 acme check
    - pyproject.toml: "[tool.acme.output]\nsoft = true\n"
    - {ci.yaml: {output: {soft: true}}, run: acme check --config ci.yaml}
    - [{uses: acme/lint-action@v1}]
  rule-off:
    - {rules: [a.b], acme.json: {rules: {a.b: "off"}}}
    - acme.json: {all_off: true}
  not-run:
    - acme plan apply
    - acme check --list
  unknown:
    - acme check --baseline=old.json
    - acme check --exclude "${{ vars.SKIP }}"
    - acme.json: "{"
    - acme.json: {skip: "("}
    - {rules: [a.b], acme.json: {rules: {a.b: "on"}}}

beside the built-in tools:
  with:
    rules: null
    paths: null
    Cargo.toml: "[package]\nname = \"a\"\n"
    src/lib.rs: ""
    .harness/tools/cargo-deny.yaml: {role: security, programs: [cargo], subcommands: [deny check]}
    .harness/tools/mypy.yaml: {role: types, programs: [our-mypy], exits_zero_with: [--soft]}
  enforced:
    - {tool: cargo-deny, run: cargo deny check}
    - {tool: cargo-test, run: cargo test}
    - {tool: mypy, run: our-mypy}
  cannot-fail:
    - {tool: mypy, run: our-mypy --soft}
  not-run:
    - {tool: cargo-deny, run: cargo test}
    - {tool: mypy, run: mypy .}
