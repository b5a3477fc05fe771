calls:
  with: {tool: zizmor, rules: null, paths: ["**"], mkdocs.yml: "site_name: x\n"}
  enforced:
    - zizmor .
    - zizmor --persona pedantic --format github .github
    - [{uses: zizmorcore/zizmor-action@v0.2.0, with: {advanced-security: false}}]
  cannot-fail:
    - zizmor --format=sarif . > results.sarif
    - [{uses: zizmorcore/zizmor-action@v0.2.0}]
  rule-off:
    - {run: zizmor ., rules: [artipacked], .github/zizmor.yml: &off {rules: {artipacked: {disable: true}}}}
  unknown:
    - zizmor --format "${{ vars.FORMAT }}" .
    - {run: zizmor --no-config ., rules: [artipacked], .github/zizmor.yml: *off}
