# Where the trace cannot tell, it must say so, or list what it assumes.
Not followed:
  unknown:
    - [{shell: pwsh, run: "ruff check .\nif ($env:SOFT) { exit 0 }"}]
    - [{shell: python, run: "import subprocess\nsubprocess.check_call('ruff check .', shell=True)"}]
    - ["ruff check -q . > report.txt || true", "if [ -s report.txt ]; then exit 1; fi"]
    - - {id: r, run: ruff check ., continue-on-error: true}
      - {if: "steps.r.outcome == 'failure'", run: ruff check --output-format github .}
  assumed:
    - "if [ -d lib ]; then ruff check .; fi"
    - - {id: r, run: ruff check ., continue-on-error: true}
      - {if: "steps.r.outcome == 'failure' && vars.STRICT", run: exit 1}

ESLint settings that are worked out at run time:
  with: {tool: eslint, rules: [no-console], run: npx eslint ., src/app/core.js: "", package.json: {type: module}}
  unknown:
    - eslint.config.js: "export default [{ rules: { 'no-console': process.env.CI ? 'error' : 'off' } }];"
    - eslint.config.js: "import js from '@eslint/js';\nexport default [js.configs.all];"

Python scripts:
  with: {run: python lint.py}
  enforced:
    - lint.py: "import subprocess\nsubprocess.run(['ruff', 'check']).check_returncode()\n"
    - lint.py: "import subprocess\nraise SystemExit(subprocess.call(['ruff', 'check']))\n"
    - lint.py: "import subprocess, sys\nr = subprocess.run(['ruff', 'check'])\nif r.returncode != 0:\n    sys.exit(1)\n"
    - Makefile: "lint:\n\truff check\n"
      lint.py: "import shutil, subprocess, sys\nsys.exit(subprocess.call([shutil.which('make'), 'lint']))\n"
  failure-ignored:
    - lint.py: "import subprocess\ntry:\n    subprocess.check_call(['ruff', 'check'])\nexcept Exception:\n    pass\n"
  unknown:
    - lint.py: "import subprocess, sys\nsys.exit(subprocess.Popen(['ruff', 'check']).wait())\n"
    - lint.py: "import subprocess, sys\nsys.exit(max([subprocess.call(['ruff', 'check'])]))\n"
    - lint.py: "import subprocess, sys, judge\nif judge.ok(subprocess.run(['ruff', 'check'])):\n    sys.exit(0)\nsys.exit(1)\n"
    - {run: node lint.js, lint.js: "require('child_process').execSync('ruff check .');\n"}

Changed files from an action:
  enforced:
    - - {id: c, uses: tj-actions/changed-files@v47, with: {files: "**.py"}}
      - ruff check ${{ steps.c.outputs.all_changed_files }}
  partial:
    - - {id: c, uses: tj-actions/changed-files@v47, with: {files: "**.py", files_ignore: "src/old/**"}}
      - ruff check ${{ steps.c.outputs.all_changed_files }}
  unknown:
    - - {id: c, uses: tj-actions/changed-files@v47, with: {files_from_source_file: list.txt}}
      - ruff check ${{ steps.c.outputs.all_changed_files }}

Back on the pull request:
  enforced:
    - "git checkout origin/main\ngit checkout -\nruff check ."
    - "git checkout origin/main\ngit merge $GITHUB_SHA\nruff check ."
    - [{uses: actions/checkout@v7, with: {ref: "${{ github.head_ref }}"}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {ref: "refs/pull/${{ github.event.number }}/merge"}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {sparse-checkout: src}}, ruff check .]
    - [{if: "hashFiles('src/**/*.py') != ''", run: ruff check .}]

A guard on what grep finds has no bearing on the check beside it:
  failure-ignored:
    - "v=$(grep -o '[0-9]*' CHANGES.md)\nif [ \"$v\" != 1 ]; then exit 1; fi\nruff check . || true"
    - "ruff check . || true\nv=$(grep -o '[0-9]*' CHANGES.md)\nif [ \"$v\" != 1 ]; then exit 1; fi"
    - ["ruff check . || true", "v=$(grep -o '[0-9]*' CHANGES.md)\nif [ \"$v\" != 1 ]; then exit 1; fi"]
  unknown:
    - "ruff check -q . > out || true\ngrep -r TODO src >> out || true\nif grep -q E501 out; then exit 1; fi"
    - ["ruff check -q . > out || true", "grep -r TODO src >> out || true\nif grep -q E501 out; then exit 1; fi"]
  enforced:
    - "v=$(grep -o '[0-9]*' CHANGES.md)\nif [ \"$v\" != 1 ]; then exit 1; fi\nruff check ."

A computed option of coverage:
  with: {tool: pytest, rules: null, paths: null, tests/test_a.py: ""}
  enforced:
    - "branch=$(python -c 'print(1)')\ncoverage run $branch -m pytest"

tsc on JavaScript:
  with: {tool: tsc, rules: null, run: npx tsc, src/app/core.js: "", src/old/export.js: ""}
  enforced:
    - tsconfig.json: {compilerOptions: {checkJs: true}}
  partial:
    - tsconfig.json: {compilerOptions: {checkJs: true}, exclude: [src/old]}
  paths-uncovered:
    - tsconfig.json: {compilerOptions: {allowJs: true}}
