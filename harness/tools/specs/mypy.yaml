role: types
programs: [mypy, dmypy]
model: mypy
command: mypy .
files: ["*.{py,pyi}"]
configs: [mypy.ini, .mypy.ini, pyproject.toml#tool.mypy, setup.cfg#mypy]
takes_value: -O --output --config-file --follow-imports --python-executable --python-version
  --platform --always-true --always-false --untyped-calls-exclude --disable-error-code
  --deprecated-calls-exclude --enable-error-code --soft-error-limit --cache-dir -n --num-workers
  --custom-typing-module --enable-incomplete-feature --custom-typeshed-dir --shadow-file --junit-xml
  --junit-format --package-root --exclude -m --module -p --package -c --command --sqlite-num-shards
  --status-file --timeout --log-file --txt-report --xslt-html-report --linecount-report
  --cobertura-xml-report --linecoverage-report --any-exprs-report --xml-report --html-report
  --lineprecision-report
excludes_regex: [exclude]
suppressions: {"type: ignore": '#\s*type:\s*ignore\b'}
also_silenced_by: ['^# mypy: (?=ignore|disable|allow|no.)', '@(?:\w+\.)?no_type_check\b']
baselines: ["*mypy*baseline*.{txt,json}", "**/.mypy/baseline.json"]
hooks:
  mypy: {types_or: [python, pyi], args: [--ignore-missing-imports, --scripts-are-modules]}
