executors:
  with: &start
    tool: eslint
    rules: [no-console]
    paths: [apps/**]
    run: npx nx run-many -t lint
    package.json: {name: top}
    nx.json: {}
    eslint.config.js: "export default [{rules: {'no-console': 'error'}}];"
    apps/web/src/main.js: ""
    apps/web/project.json: {tags: [ui], targets: {lint: {executor: "@nx/eslint:lint"}, ci: {executor: "nx:noop", dependsOn: [lint]}}}
  enforced:
    - npx nx affected --target=lint --parallel=3
    - npx nx run-many -t lint -p tag:ui
    - npx nx ci web
    - apps/web/project.json: {targets: {lint: {}}}
      nx.json: {targetDefaults: {lint: {command: "eslint {projectRoot}"}}}
  failure-ignored:
    - npx nx lint web --force
    - nx.json: {targetDefaults: {"@nx/eslint:lint": {options: {force: true}}}}
  paths-uncovered:
    - apps/web/project.json: {targets: {lint: {executor: "@nx/eslint:lint", options: {lintFilePatterns: [libs]}}}}
  not-run:
    - npx nx run-many -t lint --exclude tag:ui
    - npx nx run-many -t build
  unknown:
    - apps/web/project.json: {targets: {lint: {executor: "@acme/tools:lint"}}}

inferred targets:
  with: {<<: *start, apps/web/project.json: {name: web}}
  enforced:
    - nx.json: {plugins: ["@nx/eslint/plugin"]}
    - {run: npx nx style web, nx.json: {plugins: [{plugin: "@nx/eslint/plugin", options: {targetName: style}}]}}
    - tool: jest
      rules: null
      run: npx nx test web
      nx.json: {plugins: ["@nx/jest/plugin"]}
      apps/web/jest.config.js: module.exports = {};
      apps/web/src/main.test.js: ""
  not-run:
    - nx.json: {plugins: [{plugin: "@nx/eslint/plugin", exclude: [apps/web/**]}]}
    - nx.json: {plugins: [{plugin: "@nx/eslint/plugin", options: {targetName: style}}]}
  unknown:
    - nx.json: {plugins: ["@acme/lint-plugin"]}
