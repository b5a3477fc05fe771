semgrep:
  version: "1.185"
  project: {.semgrep.yml: {rules: [{id: a, pattern: eval(...), message: a, languages: [python], severity: ERROR}]}}
  violation: {a.py: "eval(1)\n"}
  fails: [{run: semgrep ci, real: false}]
  passes: [semgrep --config .semgrep.yml .]
  unknown: ["SEMGREP_APP_TOKEN=${{ secrets.TOKEN }} semgrep ci"]
dependency-review:
  violation: {package.json: {}}
  command: false
  fails: [{uses: actions/dependency-review-action@v4, with: {warn-only: false}}]
  passes:
    - {uses: actions/dependency-review-action@v4, with: {warn-only: true}}
    - {uses: actions/dependency-review-action@v4, with: {config-file: ./review.yml}, review.yml: {warn_only: true}}
    - {uses: actions/dependency-review-action@v4, with: {vulnerability-check: false, license-check: false}}
buf-lint:
  version: "1.75"
  project: &proto {buf.yaml: {version: v2, lint: {use: [BASIC]}}, a/a.proto: "syntax = \"proto3\";\npackage a;\n"}
  violation: {a/a.proto: "syntax = \"proto3\";\npackage a;\nmessage  a {}\n"}
buf-format:
  version: "1.75"
  project: *proto
  violation: {a/a.proto: "syntax = \"proto3\";\npackage   a;\n"}
  fails: [buf format -w --exit-code]
  passes: [buf format -d]
  rewrites: [buf format -w]
buf-breaking:
  version: "1.66"
  project: {a.proto: "syntax = \"proto3\";\nmessage A { string b = 1; }\n"}
  violation: {a.proto: "syntax = \"proto3\";\nmessage A {}\n"}
  setup: |
    cp a.proto a.new; echo 'syntax = "proto3"; message A { string b = 1; }' > a.proto
    git -c user.name=a -c user.email=a@example.com commit -qam base; mv a.new a.proto
shfmt:
  version: "3.6"
  project: {a.sh: "echo a\n"}
  violation: {a.sh: "echo   a\n"}
  fails: [shfmt -i 2 -w -d a.sh]
  passes: [shfmt a.sh]
  rewrites: [shfmt -w .]
  unknown: [shfmt -l .]
bats:
  version: "1.8"
  project: {test/ok.bats: "@test ok {\n  true\n}\n"}
  violation: {test/deep/a.bats: "@test a {\n  false\n}\n"}
  passes: [bats test]
  unknown: [bats -r -f ok test]
  idle: [bats -c -r test]
sqlfluff:
  version: "4.5"
  project: {.sqlfluff: "[sqlfluff]\ndialect = ansi\n", a.sql: "SELECT 1\n"}
  violation: {a.sql: "SELECT  1\n"}
  passes: [sqlfluff lint --nofail, {run: sqlfluff lint ., .sqlfluffignore: "a.sql\n"}]
  rewrites: [sqlfluff fix]
taplo:
  version: "0.10"
  project: {b.toml: "b = 1\n"}
  violation: {a.toml: "a=1\n"}
  passes: [{run: taplo fmt --check, taplo.toml: "exclude = [\"a.toml\"]\n"}, {run: taplo fmt --check, taplo.toml: "include = [\"b.toml\"]\n"}]
  rewrites: [taplo format]
tombi:
  version: "1.9"
  project: {b.toml: "b = 1\n"}
  violation: {a.toml: "a=1\n"}
  command: false
  fails: [tombi format --check --offline]
  passes: [{run: tombi format --check --offline, tombi.toml: "[files]\nexclude = [\"a.toml\"]\n"}]
  rewrites: [tombi format --offline]
stylua:
  version: "2.5"
  project: {b.lua: "return 1\n"}
  violation: {a.lua: "return   1\n"}
  fails: [{uses: JohnnyMorganz/stylua-action@v4, with: {args: --check .}}]
  passes: [{run: stylua --check ., .styluaignore: "a.lua\n"}]
  rewrites: [stylua .]
luacheck:
  version: "1.1"
  project: {b.lua: "return 1\n"}
  violation: {a.lua: "local unused\n"}
  fails: [{run: luacheck ., .luacheckrc: "std = \"min\"\n"}]
  unknown: [{run: luacheck ., .luacheckrc: "exclude_files = {\"a.lua\"}\n"}]
vale:
  version: "3.13"
  project: {.vale.ini: "[*.md]\nBasedOnStyles = Vale\n", a.md: "A word.\n"}
  violation: {a.md: "A word word.\n"}
  fails: [{uses: errata-ai/vale-action@v2, with: {fail_on_error: true}}]
  passes: [vale --no-exit ., {uses: errata-ai/vale-action@v2}]
  idle: [{run: vale sync, real: false}]
lychee:
  version: "0.23"
  project: {a.md: "[a](a.md)\n"}
  violation: {a.md: "[a](missing.md)\n"}
  fails: [{uses: lycheeverse/lychee-action@v2}]
  passes: [{uses: lycheeverse/lychee-action@v2, with: {fail: false}}]
  idle: [lychee --dump .]
editorconfig-checker:
  violation: {a.txt: ""}
mdformat:
  version: "1.0"
  project: {a.md: "# A\n"}
  violation: {a.md: "#   A\n"}
  rewrites: [mdformat .]
detect-secrets:
  version: "1.5"
  project: {b.txt: "a\n"}
  violation: {a.txt: "password = \"hunter2\"\n"}
  passes: [detect-secrets-hook --exclude-files '^a' a.txt b.txt]
