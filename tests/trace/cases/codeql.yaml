calls:
  with: {tool: codeql, rules: null}
  cannot-fail:
    - codeql database analyze db --format=csv --output=out.csv
    - [{uses: github/codeql-action/init@v4}, {uses: github/codeql-action/analyze@v4}]
  not-run:
    - codeql database create db
    - [{uses: github/codeql-action/init@v4}]
