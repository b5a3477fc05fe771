stylelint:
  version: "18"
  project: {.stylelintrc.json: {rules: {color-hex-length: short}}, src/a.css: "a { color: #fff; }\n", b.css: "b { top: 0; }\n"}
  violation: {src/a.css: "a { color: #ffffff; }\n"}
  fails:
    - stylelint "src/**/*.css" -f json
    - {run: stylelint src/a.css --max-warnings 0, .stylelintrc.json: {defaultSeverity: warning, rules: {color-hex-length: short}}}
    - {uses: reviewdog/action-stylelint@v1, with: {fail_level: any}}
  passes:
    - stylelint b.css
    - stylelint '**/*.css' '!src/**'
    - stylelint '**/*.css' --ignore-pattern src
    - {run: stylelint '**/*.css', .stylelintignore: "src\n"}
    - {run: stylelint '**/*.css', src/a.css: "/* stylelint-disable */\na { color: #ffffff; }\n"}
    - {run: stylelint '**/*.css', .stylelintrc.json: null, stylelint.config.mjs: "export default {ignoreFiles: ['src/**'], rules: {'color-hex-length': 'short'}};\n"}
    - {uses: reviewdog/action-stylelint@v1}
  rewrites: [stylelint --fix src/a.css]
  unknown:
    - {run: stylelint src/a.css, .stylelintrc.json: {defaultSeverity: warning}}
    - {run: stylelint src/a.css, src/.stylelintrc.json: {ignoreFiles: [a.css]}}
    - {run: stylelint src/a.css, .stylelintrc.json: null, stylelint.config.mjs: "export default make();\n"}
  idle: [stylelint --print-config b.css]
knip:
  version: "6"
  project: {package.json: {name: a, main: index.js}, index.js: "console.log(1);\n"}
  violation: {unused.js: "export const a = 1;\n"}
  passes: [knip --no-exit-code]
standardjs:
  version: "17"
  project: {package.json: {name: a}, src/a.js: &plain "console.log(1)\n", b.js: *plain}
  violation: {src/a.js: "console.log(1);\n"}
  passes: [{run: standard, package.json: {standard: {ignore: [src]}}}]
  rewrites: [standard --fix]
xo:
  version: "5"
  project: {package.json: {name: a, type: module}, a.js: "console.log(1);\n"}
  violation: {a.js: "console.log(1)\n"}
  command: false
  fails: [xo a.js]
  rewrites: [xo --fix a.js]
oxfmt:
  version: "0.80"
  project: {src/a.js: "let a = 1;\n", b.js: "let b = 1;\n"}
  violation: {src/a.js: "let a=1\n"}
  fails: [oxfmt --list-different .]
  passes:
    - {run: oxfmt --check, .oxfmtrc.json: "{ \"ignorePatterns\": [\"src\"] }\n"}
    - {run: oxfmt --check, .prettierignore: "src\n"}
  rewrites: [oxfmt, oxfmt --write .]
dprint:
  version: "0.64"
  project: {dprint.json: "{ \"includes\": [\"a.json\"], \"plugins\": [\"../node_modules/@dprint/json/plugin.wasm\"] }\n", a.json: "{}\n"}
  violation: {a.json: "{  }\n"}
  fails: [dprint fmt --fail-on-change, {uses: dprint/check@v2}]
  rewrites: [dprint fmt]
svelte-check:
  version: "4"
  project: {a.svelte: "<p>a</p>\n"}
  violation: {a.svelte: "<script lang=\"ts\">let a: string = 1;</script>{a}\n"}
sherif:
  version: "1.13"
  project: {package.json: {name: a, private: true, packageManager: npm@11.0.0, workspaces: [p]}, p/package.json: {name: p}}
  violation: {package.json: {name: a, packageManager: npm@11.0.0, workspaces: [p]}}
publint:
  version: "0.3"
  project: {package.json: {name: a, version: 1.0.0, type: module, exports: ./a.js}, a.js: "export {};\n"}
  violation: {package.json: {name: a, version: 1.0.0, type: module, exports: ./missing.js}}
  fails: [publint run . --strict]
attw:
  version: "0.18"
  project: {package.json: {name: a, version: 1.0.0, main: a.js}, a.js: "exports.a = 1;\n", a.d.ts: "export const a: 1;\n"}
  violation: {a.js: "export const a = 1;\n"}
tsd:
  version: "0.33"
  project: {package.json: {name: a}, index.d.ts: "export const a: 1;\n", index.test-d.ts: "export const b: 1 = 1;\n"}
  violation: {index.test-d.ts: "export const b: 1 = 2;\n"}
tstyche:
  version: "7"
  project: {a.tst.ts: "import {expect} from 'tstyche';\nexpect<1>().type.toBe<1>();\n"}
  violation: {a.tst.ts: "import {expect} from 'tstyche';\nexpect<1>().type.toBe<2>();\n"}
  idle: [tstyche --listFiles]
commitlint:
  version: "21"
  project: {.commitlintrc.json: {rules: {type-enum: [2, always, [fix]]}}}
  violation: {.commitlintrc.json: {rules: {type-enum: [2, always, [feat]]}}}
  fails: [{uses: wagoid/commitlint-github-action@v6}]
  passes: [{uses: wagoid/commitlint-github-action@v6, with: {failOnErrors: false}}]
cspell:
  version: "10"
  project: {a.md: "word\n"}
  violation: {a.md: "wrodqz\n"}
  fails: [cspell lint '**', {uses: streetsidesoftware/cspell-action@v7}]
  passes: [cspell --no-exit-code ., {uses: streetsidesoftware/cspell-action@v7, with: {strict: false}}]
  idle: [cspell trace word]
npm-audit:
  violation: {package.json: {name: a}}
  fails: [pnpm audit --audit-level high, yarn npm audit]
  passes: [npm audit --audit-level=none]
  idle: [npm audit fix, npm audit signatures, npm ci --no-audit]
playwright:
  version: "1.65"
  project:
    playwright.config.js: "module.exports = {testDir: './e2e'};\n"
    e2e/ok.spec.js: "require('@playwright/test').test('ok', () => {});\n"
  violation: {e2e/a.spec.js: "require('@playwright/test').test('a @slow', () => { throw 1; });\n"}
  fails: [playwright test --reporter line --grep-invert @other]
  passes:
    - playwright test e2e/ok.spec.js
    - {run: playwright test, playwright.config.js: "module.exports = {testDir: './e2e', testIgnore: '**/a.spec.js'};\n"}
    - {run: playwright test --pass-with-no-tests, playwright.config.js: "module.exports = {testDir: './other'};\n"}
  unknown:
    - playwright test -g ok
    - playwright test --grep-invert @slow
    - {run: playwright test, e2e/ok.spec.js: "test.only('ok', () => {});\n"}
    - {run: playwright test, playwright.config.js: "module.exports = {testDir: process.env.DIR};\n"}
    - {run: playwright test e2e, playwright.config.js: "module.exports = {testDir: './e2e/smoke'};\n"}
  idle: [playwright test --list]
cypress:
  violation: {cypress/e2e/a.cy.js: ""}
  fails: [{uses: cypress-io/github-action@v6}]
  unknown: [cypress run --spec b.cy.js, {uses: cypress-io/github-action@v6, with: {runTests: false}}]
  idle: [cypress verify]
rstest:
  version: "0.12"
  project: {ok.test.js: "import {test} from '@rstest/core';\ntest('ok', () => {});\n"}
  violation: {src/a.test.js: "import {test} from '@rstest/core';\ntest('a', () => { throw 1; });\n"}
  fails: [rstest run]
  passes: [rstest run --exclude 'src/**', {run: rstest, rstest.config.mjs: "export default {include: ['ok.test.js']};\n"}]
  unknown: [rstest -t ok]
  idle: [rstest list]
ava:
  version: "8"
  project: {package.json: {type: module}, test/ok.js: "import test from 'ava';\ntest('ok', t => t.pass());\n"}
  violation: {test/a.js: "import test from 'ava';\ntest('a', t => t.fail());\n"}
  unknown: [ava --match ok]
node-tap:
  version: "21"
  project: {package.json: {type: module}, test/ok.js: "import t from 'tap';\nt.pass();\n", .taprc: "disable-coverage: true\nallow-empty-coverage: true\n"}
  violation: {test/a.js: "import t from 'tap';\nt.fail();\n"}
  unknown: [tap --grep=ok]
jasmine:
  version: "7"
  project: {spec/support/jasmine.json: {spec_dir: spec, spec_files: ["*Spec.js"]}, spec/okSpec.js: "it('ok', () => {});\n"}
  violation: {spec/aSpec.js: "it('a', () => fail());\n"}
  unknown: [jasmine --filter=ok]
bun-test:
  version: "1.4"
  project: {lib/ok.test.js: "test('ok', () => {});\n"}
  violation: {src/a.test.js: "test('a', () => { throw 1; });\n"}
  passes: [bun test lib, {run: bun test, bunfig.toml: "[test]\nroot = \"lib\"\n"}]
  unknown: [bun test -t ok, bun test ok]
ng-test:
  violation: {src/a.spec.ts: ""}
  unknown: [ng test --include b.spec.ts]
  idle: [ng build]
ng-lint:
  version: "19"
  project:
    src/a.ts: "let a = 1;\n"
    eslint.config.js: "module.exports = [{files: ['**/*.ts'], rules: {'no-var': 'error'}}];\n"
    angular.json:
      version: 1
      cli: {analytics: false}
      projects:
        a:
          projectType: application
          root: ""
          architect:
            lint: {builder: "@angular-eslint/builder:lint", options: {lintFilePatterns: ["src/*.ts"]}}
  violation: {src/a.ts: "var a = 1;\n"}
  passes: [ng lint --force]
  rewrites: [ng lint --fix]
deno-lint:
  version: "2.9"
  project: {ok.ts: "export const b = 1;\n"}
  violation: {src/a.ts: "debugger;\n"}
  passes:
    - deno lint --ignore=src
    - {run: deno lint, deno.json: {exclude: [src]}}
    - {run: deno lint, deno.json: {lint: {include: [ok.ts]}}}
    - {run: deno lint, src/a.ts: "// deno-lint-ignore-file\ndebugger;\n"}
  idle: [deno lint --rules]
deno-fmt:
  version: "2.9"
  project: {ok.ts: "export const b = 1;\n"}
  violation: {src/a.ts: "let a=1\n"}
  passes: [{run: deno fmt --check, deno.json: "{ \"fmt\": { \"exclude\": [\"src/\"] } }\n"}]
  rewrites: [deno fmt]
deno-check:
  version: "2.9"
  project: {ok.ts: "export const b = 1;\n"}
  violation: {a.ts: "export const a: string = 1;\n"}
deno-test:
  version: "2.9"
  project: {ok_test.ts: &passing "Deno.test('ok', () => {});\n", src/ok_test.ts: *passing}
  violation: {src/a_test.ts: "Deno.test('a', () => { throw 1; });\n"}
  fails: [deno test -A src]
  passes: [deno test --ignore=src]
  unknown: [deno test --filter ok]
  idle: [deno test --no-run]
