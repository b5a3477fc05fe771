eslint:
  with:
    tool: eslint
    rules: [no-console]
    run: npx eslint .
    src/app/core.js: "export const a = 1;\n"
    src/old/export.js: "export const b = 1;\n"
    package.json: {type: module}
    eslint.config.js: "export default [{ rules: { 'no-console': 'error' } }];"
  enforced:
    - npx eslint --quiet src
    - npx eslint --fix "src/**/*.js"
    - npx eslint . -f json -o report.json
    - eslint.config.js: "export default [{ rules: { 'no-console': [2, { allow: ['warn'] }] } }, { files: ['test/**'], rules: { 'no-console': 0 } }];"
    - eslint.config.js: "export default [{ rules: { 'no-console': 2 } }, { ignores: ['src/old/**'], rules: { semi: 0 } }];"
    - eslint.config.js: "export default [{ ignores: ['old'] }, { rules: { 'no-console': 2 } }];"
    - .eslintrc.json: {rules: {no-console: "off"}}
    - .eslintignore: "src/old\n"
    - {eslint.config.js: "export default [{}];", run: "npx eslint --rule 'no-console: error' src"}
    - {eslint.config.js: &warn "export default [{ rules: { 'no-console': 1 } }];", run: npx eslint --max-warnings=0 .}
    - {eslint.config.js: null, package.json: {devDependencies: {eslint: ^8.57.0}, eslintConfig: {rules: {no-console: error}}}}
  partial:
    - eslint.config.js: "export default [{ ignores: ['**/old/'] }, { rules: { 'no-console': 2 } }];"
    - eslint.config.js: "export default [{ files: ['src/app/**'], rules: { 'no-console': 2 } }];"
    - eslint.config.js: "export default [{ rules: { 'no-console': 2 } }, { files: ['**/old/*'], rules: { 'no-console': 'warn' } }];"
    - src/old/export.js: "/* eslint-disable no-console */\nexport const b = 1;\n"
    - src/old/export.js: "/* eslint no-console: off */\nexport const b = 1;\n"
    - npx eslint --ignore-pattern 'src/old/**' .
    - {eslint.config.js: null, package.json: {devDependencies: {eslint: ^8.57.0}}, .eslintrc.yml: {rules: {no-console: 2}}, src/old/.eslintrc.json: {root: true}}
  cannot-fail:
    - {eslint.config.js: *warn, run: npx eslint --max-warnings 100 .}
    - {eslint.config.js: *warn, run: npm run lint --max-warnings=0, package.json: {type: module, scripts: {lint: eslint .}}}
    - npx eslint --rule 'no-console:1' .
  rule-off:
    - eslint.config.js: "import js from '@eslint/js';\nexport default [js.configs.recommended];"
    - eslint.config.js: "export default [{ rules: { 'no-console': 2 } }, { rules: { 'no-console': 'off' } }];"
    - npx eslint --no-config-lookup src
    - {run: npx eslint -c ci.config.js ., ci.config.js: "export default [{}];"}
  not-run:
    - npx eslint --print-config src/app/core.js

tsc:
  with:
    tool: tsc
    rules: [noImplicitAny]
    run: npx tsc --noEmit
    src/app/core.ts: "export const a = 1;\n"
    src/old/export.ts: "export const b = 1;\n"
    tsconfig.json: {compilerOptions: {strict: true}}
  enforced:
    - npx tsc
    - npx tsc -p . --noEmitOnError false --skipLibCheck
    - {tsconfig.json: "{\n// shared\n\"extends\": [\"./base\"],\n}", base.json: {compilerOptions: {noImplicitAny: true, strict: false}}}
    - {tsconfig.json: &refs {files: [], references: [{path: src}]}, src/tsconfig.json: {compilerOptions: {composite: true, strict: true}}, run: npx tsc -b}
    - {tsconfig.json: {compilerOptions: {strict: true}, exclude: [src/old]}, src/app/core.ts: "export * from '../old/export';\n"}
  partial:
    - tsconfig.json: {compilerOptions: {strict: true}, include: [src/app]}
    - src/old/export.ts: "// @ts-nocheck\nexport const b = 1;\n"
  rule-off:
    - npx tsc --noEmit --noImplicitAny false
    - {run: npx tsc -p tsconfig.build.json, tsconfig.build.json: {extends: ./tsconfig.json, compilerOptions: {strict: false}}}
  not-run:
    - npx tsc --showConfig

prettier:
  with: {tool: prettier, rules: null, src/app/core.js: "", src/old/export.js: ""}
  enforced:
    - npx prettier -l .
    - npx prettier -c "src/**/*.{js,ts}"
    - npx prettier --write . && git diff --exit-code
  partial:
    - npx prettier --check . '!src/old'
    - {run: npx prettier --check src/**/*.js, src/top.js: ""}
  cannot-fail:
    - npx prettier src
    - npx prettier --check --write .

go:
  with:
    tool: golangci-lint
    rules: [gosec]
    paths: null
    run: golangci-lint run
    go.mod: "module example.org/app\ngo 1.24\n"
    main.go: "package main\n"
    store/db.go: "package store\n"
    .golangci.yml: {version: "2", linters: {enable: [gosec]}}
  enforced:
    - [{uses: golangci/golangci-lint-action@v8}]
    - [{uses: golangci/golangci-lint-action@v8, with: {only-new-issues: true}}]
    - go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@latest run ./...
    - $(go env GOPATH)/bin/golangci-lint run --timeout 5m
    - .golangci.yml: {version: "2", linters: {default: all, disable: [lll]}}
    - {tool: gofmt, rules: null, run: 'test -z "$(gofmt -l .)"'}
    - {tool: gofmt, rules: null, run: 'if [ "$(gofmt -s -l . | wc -l)" -gt 0 ]; then exit 1; fi'}
    - {tool: gofmt, rules: null, run: "gofmt -l . | tee /dev/stderr | (! read)"}
    - {tool: gofmt, rules: null, run: "diff -u <(echo -n) <(gofmt -d .)"}
    - {tool: gofmt, rules: null, run: "! gofmt -l . | grep ."}
    - {tool: gofmt, rules: null, run: "go fmt ./... && git diff --exit-code"}
    - {tool: go-vet, rules: null, run: "go vet $(go list ./... | grep -v /vendor/)"}
    - {tool: go-vet, rules: null}
    - {tool: go-test, rules: null, run: go test -race -coverprofile=c.out ./..., store/db_test.go: "package store\n"}
  partial:
    - {paths: ["**/*.go"], run: golangci-lint run ./store/...}
    - {paths: ["**/*.go"], store/go.mod: "module example.org/store\n"}
    - {paths: ["**/*.go"], .golangci.yml: {version: "2", linters: {enable: [gosec], exclusions: {rules: [{path: ^store/, linters: [gosec]}]}}}}
    - {paths: ["**/*.go"], tool: go-vet, rules: null, run: go vet}
  rule-off:
    - .golangci.yml: null
    - golangci-lint run --no-config
    - golangci-lint run --disable gosec
  cannot-fail:
    - golangci-lint run --issues-exit-code=0
    - {tool: gofmt, rules: null, run: gofmt -l .}
    - {tool: gofmt, rules: null, run: "gofmt -l . || exit 1"}
    - {tool: gofmt, rules: null, run: go fmt ./...}
  not-run:
    - golangci-lint config verify

rust:
  with: {tool: clippy, rules: null, Cargo.toml: "[package]\nname = 'app'\nversion = '0.1.0'\n", src/lib.rs: ""}
  enforced:
    - cargo +stable clippy --all-targets -- -Dwarnings
    - {top: {env: {RUSTFLAGS: -D warnings}}, run: cargo clippy}
    - {run: cargo lint, .cargo/config.toml: "[alias]\nlint = 'clippy -- -D warnings'\n"}
    - {tool: rustfmt, run: cargo fmt -- --check}
  cannot-fail:
    - cargo clippy
    - cargo clippy -- -W clippy::pedantic
    - {tool: rustfmt, run: cargo fmt --all}

shell, YAML and secrets:
  with: {tool: shellcheck, rules: [SC2086], paths: ["scripts/**"], scripts/a.sh: "#!/bin/sh\n", scripts/ci/b.sh: "#!/bin/sh\n"}
  enforced:
    - shellcheck scripts/*.sh scripts/*/*.sh
    - find . -name '*.sh' -type f | xargs shellcheck -x
    - [{uses: ludeeus/action-shellcheck@2.0.0}]
    - {tool: yamllint, rules: null, paths: null, run: yamllint .}
    - {tool: gitleaks, rules: null, paths: null, steps: [{uses: gitleaks/gitleaks-action@v2}]}
  partial:
    - shellcheck scripts/*.sh
    - {run: shellcheck scripts/*.sh scripts/ci/*.sh, scripts/ci/.shellcheckrc: "disable=SC2086\n"}
    - {run: shellcheck scripts/*.sh scripts/ci/*.sh, scripts/a.sh: "#!/bin/sh\n# shellcheck disable=SC2086\n\ntrue\n"}
  rule-off:
    - shellcheck -S warning scripts/*.sh scripts/ci/*.sh
    - shellcheck -e SC2086 scripts/*.sh scripts/ci/*.sh
    - [{run: shellcheck scripts/*.sh scripts/ci/*.sh, env: {SHELLCHECK_OPTS: -e SC2086}}]
  cannot-fail:
    - {tool: gitleaks, rules: null, paths: null, run: gitleaks detect --exit-code 0}
    - {tool: codeql, rules: null, paths: null, steps: [{uses: github/codeql-action/init@v4}, {uses: github/codeql-action/analyze@v4}]}
