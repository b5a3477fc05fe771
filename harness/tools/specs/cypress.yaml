role: test
name: Cypress
programs: [cypress]
rule: The Cypress tests pass.
subcommands: [run]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
test_files: ["*.cy.{js,jsx,ts,tsx}"]
takes_value: -s --spec
configs: [cypress.config.ts, cypress.config.js, cypress.config.mjs, cypress.config.cjs]
unknown_with: [--runTests=false, --command]
filters: [-s, --spec]
files_unknown_with: [always]
actions:
  cypress-io/github-action: cd {working-directory} && cypress run {--spec spec}
    {--runTests each runTests} {--command command}
