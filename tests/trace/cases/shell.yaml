lists and conditions:
  enforced:
    - ruff check .; echo done
    - ruff check . || exit $?
    - ruff check . || exit
    - ruff check . || false
    - ruff check . || (echo "run ruff" && exit 1)
    - ruff check . && echo ok || exit 1
    - pytest || true; ruff check .
    - "true || true\nruff check . > /dev/null 2>&1"
    - "if ruff check .; then echo ok; else echo bad; exit 1; fi"
    - "if ruff check .; then exit 0; fi\nexit 1"
    - "ruff check . && exit 0\nexit 1"
    - "ruff check . || rc=$?\npytest\nexit ${rc:-0}"
    - "ok=true\nruff check . || ok=false\n$ok"
    - "bad=()\nruff check . || bad+=(ruff)\nif (( ${#bad[@]} )); then exit 1; fi"
    - "n=0\nruff check . || n=$((n+1))\n[ \"$n\" -eq 0 ] || exit 1"
    - "set +e\nruff check .\ncase $? in 0) ;; *) exit 1;; esac"
    - "set +e\npytest\nset -e\nruff check .\necho done"
    - "set +e\necho linting\nruff check ."
    - "set +e\nruff check .; a=$?\npytest; b=$?\nexit $((a | b))"
    - "ruff check . || [ $? -eq 5 ]"
    - "for n in 1 2 3; do ruff check . && exit 0; sleep 1; done\nexit 1"
    - "for d in src/*/; do ruff check \"$d\"; done"
    - "if ! { ruff check . && pytest; }; then exit 1; fi"
    - "[ -d src ] && ruff check src"
    - "if [ -n \"$CI\" ]; then ruff check .; else ruff check --fix --exit-zero .; fi"
    - "if [[ $GITHUB_REF =~ ^refs/pull/ ]]; then ruff check .; fi"
    - "ruff check \\\n  --output-format=github \\\n  src tests"
    - "trap 'echo failed' ERR\ntrap 'rm -f log' EXIT\nruff check ."
    - "set +e\ntrap 'bad=1' ERR\nruff check .\npytest\nexit ${bad:-0}"
  assumed:
    - "if command -v ruff > /dev/null; then ruff check .; else echo skipped; fi"
  failure-ignored:
    - "ruff check . || :"
    - ruff check . || exit 0
    - 'ruff check . || echo "::error::lint failed"'
    - ruff check . && echo ok || echo bad
    - ruff check . || echo bad; exit $?
    - "ruff check . || { echo bad; exit; }"
    - "ruff check . || [ $? -eq 1 ]"
    - "if ! ruff check .; then exit $?; fi"
    - "if ! ruff check .; then rc=$?; fi\nexit ${rc:-0}"
    - "if ruff check .; then echo ok; fi"
    - "set +e\nruff check .\necho \"status $?\"\nexit $?"
    - "set +e\nruff check .\nrc=$?\npytest\nrc=$?\nexit $rc"
    - "set +e\nruff check .\nif [ $? -gt 1 ]; then exit 1; fi"
    - "set +o errexit\nruff check .\ntrue"
    - "ruff check . || failed=1\nexit ${fail:-0}"
    - "( ruff check . || rc=1 )\nexit ${rc:-0}"
    - "for n in 1 2 3; do ruff check . && break; sleep 1; done"
    - "for d in src/app src/old; do ruff check $d || continue; done"
    - "rc=0\necho src | while read -r d; do ruff check \"$d\" || rc=1; done\nexit $rc"
    - "trap 'exit 0' ERR\nruff check ."
    - "trap 'exit 0' EXIT\nruff check ."
    - "ruff check . || ruff check --exit-zero ."
    - "(ruff check .; echo done) || exit 1"
    - "ruff check . &"
  partial:
    - "set +e\nfor d in src/old src/app; do ruff check $d; done"
    - "ruff check src/app\nruff check src/old || true"
  never-runs:
    - true || ruff check .
    - "false && ruff check .\necho done"
    - "if false; then ruff check .; fi"
    - "if [ -f setup.cfg ]; then ruff check .; fi"
    - "if [ -z \"$CI\" ]; then ruff check .; fi"
    - "if [ \"${RUN_LINT:-0}\" = 1 ]; then ruff check .; fi"
    - "exec pytest\nruff check ."
    - "pytest; exit $?; ruff check ."
    - "case \"$RUNNER_OS\" in Windows) ruff check . ;; esac"
    - "for d in $DIRS; do ruff check $d; done"
  not-on-pr:
    - "if [[ $GITHUB_REF =~ ^refs/tags/ ]]; then ruff check .; fi"
  not-run:
    - "# ruff check .\npytest"
    - echo ruff check .
    - "echo linting \\\nruff check ."
    - ": ruff check ."
    - "cat <<EOF\nruff check .\nEOF"
    - "which ruff && ruff --version"
    - ruff check --help
    - ruff check --show-files .
    - ruff check --show-settings src/app/core.py
    - ruff rule T201
    - "ruff() { echo skipped; }\nruff check ."
    - "lint() { ruff check .; }\npytest"
    - bash -n -c 'ruff check .'

pipes and substitutions:
  enforced:
    - "set -o pipefail\nruff check . | tee log"
    - "set -euxo pipefail\nruff check . 2>&1 | sort | head -20"
    - ruff check . > >(tee log)
    - "ruff check . | tee log\ntest ${PIPESTATUS[0]} -eq 0"
    - "out=$(ruff check .) || { echo \"$out\"; exit 1; }"
    - "out=$(ruff check -q . || true)\nif [ -n \"$out\" ]; then exit 1; fi"
    - 'test -z "$(ruff check --quiet .)"'
    - "ruff check . & a=$!\npytest & b=$!\nwait $a && wait $b"
    - "ruff check . & p+=($!)\npytest & p+=($!)\nfor i in \"${p[@]}\"; do wait $i; done"
    - "git ls-files '*.py' | xargs ruff check"
    - "git ls-files -z -- '*.py' | xargs -0 -n 20 -P 2 ruff check"
    - "find src -name '*.py' -exec ruff check {} +"
    - "find . -name '*.py' -not -path './.venv/*' -print0 | xargs -0 -I{} ruff check {}"
    - "ruff check $(git ls-files '*.py')"
    - "mapfile -t files < <(git ls-files '*.py')\nruff check \"${files[@]}\""
    - "while read -r f; do ruff check \"$f\"; done < <(find src -name '*.py')"
    - "git fetch --unshallow\ngit diff --name-only origin/main...HEAD | grep '\\.py$' | xargs -r ruff check"
    - "ruff check src/**/*.py"
    - "shopt -s globstar\nruff check **/*.py"
    - "ruff check src/{app,old}"
    - "cmd=(ruff check)\n\"${cmd[@]}\" ."
    - "CMD='ruff check .'\neval \"$CMD\""
    - "bash <<'EOF'\nruff check .\nEOF"
    - "bash -ec 'ruff check .; pytest'"
    - "(cd src && ruff check .)"
    - "pushd tests\npytest\npopd\nruff check ."
  failure-ignored:
    - ruff check . 2>&1 | tee -a "$GITHUB_STEP_SUMMARY"
    - "set -o pipefail\nruff check . | tee log || true"
    - "set -o pipefail\nbash -c 'ruff check . | tee log'"
    - "ruff check . | tee log\nexit $?"
    - "ruff check . | tee log\necho done\nexit ${PIPESTATUS[0]}"
    - "ruff check . | tee log\nexit ${PIPESTATUS[1]}"
    - echo "$(ruff check .)"
    - export OUT=$(ruff check .)
    - readonly OUT=`ruff check .`
    - "out=$(ruff check .; echo done)"
    - "cat <(ruff check .)"
    - "cat <<EOF\n$(ruff check .)\nEOF"
    - "ruff check . & a=$!\npytest & b=$!\nwait $a $b"
    - "ruff check . &\npytest &\nwait $!"
    - "find src -name '*.py' -exec ruff check {} \\;"
    - "bash -c 'ruff check .; echo done'"
    - ruff check . | reviewdog -f=ruff
    - "ruff check . | grep -v T201 || true"
  partial:
    - "git ls-files '*.py' | grep -v old/ | xargs ruff check"
    - "find src -name '*.py' -not -path '*/old/*' | xargs ruff check"
    - "git ls-files '*.py' ':!src/old' | xargs ruff check"
    - "ruff check src/a*"
    - "cd src/app\nruff check ."
    - "rm -rf src/old\nruff check ."
  paths-uncovered:
    - "ruff check **/*.py"
    - "find . -maxdepth 2 -name '*.py' | xargs ruff check"
    - "git ls-files '*.py' | grep --invert-match src/ | xargs ruff check"
    - "git ls-files '*.py' | grep -v --extended-regexp 'app|old' | xargs ruff check"
    - "git ls-files '*.py' | grep --regexp=tests/ | xargs ruff check"
  never-runs:
    - "git diff --name-only | xargs -r ruff check"
    - "git diff --cached --name-only --diff-filter=ACM | grep '\\.py$' | xargs -r ruff check"
  unknown:
    - curl -s https://ci.example.org/lint.sh | bash
    - curl --proto '=https' -sSf https://ci.example.org/lint.sh | bash
    - "curl --output lint.sh https://ci.example.org/lint.sh\nbash lint.sh"
    - "curl --output ruff.toml https://ci.example.org/shared.toml\nruff check ."
    - "wget --output-document=ruff.toml https://ci.example.org/shared.toml\nruff check ."
    - eval "$(cat generated.txt)"
    - ruff check $(python -c 'print("src")')

functions:
  enforced:
    - "lint() { ruff check .; echo done; }\nlint"
    - "run() { echo \"+ $*\"; \"$@\"; }\nrun ruff check ."
    - "run() { \"$@\" || bad=1; }\nrun ruff check .\nrun pytest\nexit ${bad:-0}"
    - "run() { local name=$1; shift; if ! \"$@\"; then failed=\"$failed $name\"; fi; }\nrun lint ruff check .\n[ -z \"$failed\" ]"
    - "die() { echo \"$1\" >&2; exit 1; }\nruff check . || die lint"
    - "function lint { local out; out=$(ruff check .); echo \"$out\"; }\nlint"
    - "ruff() { command ruff \"$@\"; }\nruff check ."
    - "retry() { local n=0; until \"$@\"; do n=$((n+1)); [ $n -ge 3 ] && return 1; sleep 1; done; }\nretry ruff check ."
  failure-ignored:
    - "lint() { ruff check .; echo done; }\nlint || exit 1"
    - "lint() { ruff check .; pytest; }\nif ! lint; then exit 1; fi"
    - "lint() { local out=$(ruff check .); echo \"$out\"; }\nlint"
    - "run() { \"$@\" || echo \"failed: $*\"; }\nrun ruff check ."
    - "run() { local bad; \"$@\" || bad=1; }\nrun ruff check .\nexit ${bad:-0}"
    - "warn() { echo \"$1\"; }\nruff check . || warn lint"
  cannot-fail:
    - "ruff() { command ruff \"$@\" --exit-zero; }\nruff check ."

scripts:
  with: {run: ./scripts/lint.sh}
  enforced:
    - scripts/lint.sh: "#!/bin/bash -e\nruff check .\necho done\n"
    - scripts/lint.sh: "#!/usr/bin/env bash\nset -euo pipefail\ncd \"$(dirname \"$0\")/..\"\nruff check src | cat\n"
    - scripts/lint.sh: "#!/bin/bash\nROOT=\"$(cd \"$(dirname \"${BASH_SOURCE[0]}\")/..\" && pwd)\"\nruff check \"$ROOT/src\"\n"
    - scripts/lint.sh: "#!/bin/sh\ncd \"${0%/*}/..\" || exit\nexec ruff check \"${1:-src}\"\n"
    - scripts/lint.sh: "#!/bin/sh -e\nexport PREFIX=\"\"\nif [ -d venv ]; then PREFIX=venv/bin/; fi\n${PREFIX}ruff check src\n"
    - {scripts/lint.sh: "#!/bin/bash\n. scripts/lib.sh\nruff check .\necho done\n", scripts/lib.sh: "set -e\n"}
    - {scripts/lint.sh: "ruff check .\necho done\n", run: bash -e scripts/lint.sh}
    - {scripts/lint.sh: "ruff check .\necho done\n", run: source scripts/lint.sh}
    - {scripts/lint.sh: &modes "#!/bin/bash\ncase \"$1\" in\n  --ci) ruff check . ;;\n  --soft) ruff check --exit-zero . ;;\n  *) echo usage ;;\nesac\n", run: scripts/lint.sh --ci}
    - {scripts/lint.sh: "#!/bin/bash\nwhile [ $# -gt 0 ]; do case $1 in --strict) s=1;; esac; shift; done\nruff check . || [ -z \"$s\" ]\n", run: scripts/lint.sh -v --strict}
    - scripts/lint.sh: "#!/bin/bash\nmain() { ruff check .; }\nif [[ \"${BASH_SOURCE[0]}\" == \"$0\" ]]; then main \"$@\"; fi\n"
    - scripts/lint.sh: "#!/bin/bash\nset -e\n[ -n \"$AGAIN\" ] || AGAIN=1 exec \"$0\"\nruff check .\n"
  failure-ignored:
    - {scripts/lint.sh: "#!/bin/bash -e\nruff check .\necho done\n", run: bash scripts/lint.sh}
    - scripts/lint.sh: "#!/bin/bash\nruff check .\nexit 0\n"
    - scripts/lint.sh: "#!/bin/bash\n# set -e\nruff check .\npytest\n"
    - scripts/lint.sh: "#!/bin/bash\nset -uo pipefail\nruff check .\necho done\n"
    - {scripts/lint.sh: "#!/bin/bash\nset -e\n. scripts/lib.sh\nruff check .\necho done\n", scripts/lib.sh: "set +e\n"}
    - scripts/lint.sh: "#!/bin/bash\nruff check . || [ \"${STRICT:-0}\" = 0 ]\n"
  cannot-fail:
    - {scripts/lint.sh: *modes, run: scripts/lint.sh --soft}
  never-runs:
    - scripts/lint.sh: *modes
    - scripts/lint.sh: "#!/bin/sh\n[ -n \"$CI\" ] && exit 0\nruff check .\n"
  paths-uncovered:
    - {scripts/lint.sh: "#!/bin/sh\ncd \"$(dirname \"$0\")\"\nruff check .\n", scripts/tool.py: ""}

python scripts:
  with: {run: python scripts/lint.py}
  enforced:
    - scripts/lint.py: "import subprocess\nsubprocess.run(['ruff', 'check', 'src'], check=True)\n"
    - scripts/lint.py: "import subprocess, sys\ndef main():\n    return subprocess.call([sys.executable, '-m', 'ruff', 'check', '.'])\nif __name__ == '__main__':\n    sys.exit(main())\n"
  failure-ignored:
    - scripts/lint.py: "import subprocess\nsubprocess.run(['ruff', 'check', 'src'])\n"
    - scripts/lint.py: "import os\nos.system('ruff check src')\n"

launchers:
  enforced:
    - python3 -m ruff check .
    - python3.11 -Im ruff check .
    - uvx ruff@0.9.1 check .
    - uv tool run --from ruff ruff check .
    - uv run --frozen --no-sync -- ruff check .
    - uv run --directory src ruff check .
    - pipx run ruff check .
    - poetry run ruff check .
    - pipenv run python -m ruff check .
    - pdm run ruff check .
    - conda run -n ci ruff check .
    - .venv/bin/ruff check .
    - ~/.local/bin/ruff check .
    - source .venv/bin/activate && ruff check .
    - env -i PATH="$PATH" ruff check .
    - timeout 5m ruff check .
    - sudo -E nice -n 5 ruff check .
    - time ruff check .
    - docker run --rm -v "$PWD:/io" -w /io ghcr.io/astral-sh/ruff:0.9.1 check .
    - ruff --config ruff.toml check .
  unknown:
    - docker run --rm -v "$PWD:/app" ci-image ruff check .
    - docker compose run --rm lint
    - invoke lint
  not-run:
    - uv tool install ruff
    - uv add --dev ruff
    - pipx install ruff

a declared script:
  with:
    tool: python scripts/layers.py
    rules: null
    scripts/layers.py: "import sys\nsys.exit(any('print' in open(f).read() for f in ('src/app/core.py', 'src/old/export.py')))\n"
  enforced:
    - python3 ./scripts/layers.py
    - uv run scripts/layers.py
    - python -m scripts.layers
    - {run: make check, Makefile: "check:\n\t$(PYTHON) scripts/layers.py\nPYTHON ?= python3\n"}
    - {tool: make check, run: make all, Makefile: "all: check\ncheck:\n\tpython scripts/layers.py\n"}
    - {tool: "! grep -rn 'print(' src", run: "! grep -rn 'print(' src"}
    - {tool: acme-imports, run: uv run acme-imports}
  failure-ignored:
    - python scripts/layers.py | tee log
    - {tool: "! grep -rn 'print(' src", run: "! grep -rn 'print(' src\necho done"}
    - {tool: scripts/all.sh, run: scripts/all.sh, scripts/all.sh: "#!/bin/sh\npython scripts/layers.py\necho done\n"}
  cannot-fail:
    - {run: python scripts/layers.py, scripts/layers.py: "print('layers are wrong')\n"}
    - {run: python scripts/layers.py, scripts/layers.py: "import sys\ndef main():\n    print('wrong')\n    return 1\nmain()\n"}
    - {run: python scripts/layers.py, scripts/layers.py: "import sys\n# Do not fail: sys.exit(1) is too strict for now.\nsys.exit(0)\n"}
    - {run: python scripts/layers.py, scripts/layers.py: "import sys\ndef main():\n    print('wrong')\n    return 0\nsys.exit(main())\n"}
  not-run:
    - python -m py_compile scripts/layers.py
    - cat scripts/layers.py
  broken-reference:
    - {run: pytest, scripts/layers.py: null}
    - {tool: make layers, run: make test, Makefile: "test:\n\tpytest\n"}
    - {tool: npm run layers, run: npm run layers --if-present, package.json: {scripts: {test: jest}}}
    - {tool: tox -e layers, run: pytest}
    - {tool: .github/workflows/layers.yml, run: pytest}

redirections in any order:
  enforced:
    - "jq . > out.json <<< \"$REPORT\"\nruff check ."
    - "2>&1 > log ruff check ."
    - "case a in a) echo ;& b) ruff check . ;; esac"
  failure-ignored:
    - "jq . > out.json <<< \"$REPORT\"\nruff check . || true"
    - "ruff check . <<END || true\ntext\nEND"

sh is dash on Linux:
  with: {job: {defaults: {run: {shell: sh}}}}
  enforced:
    - ruff check . > log 2>&1
    - "set -o pipefail\nruff check . | tee log"
    - "bash -c 'ruff check . &> log'"
    - [{shell: bash, run: "alias ruff=true\nruff check ."}]
    - {run: "ruff check . &> log", job: {runs-on: macos-latest, defaults: {run: {shell: sh}}}}
    - {run: make, Makefile: "SHELL := /bin/bash\nlint:\n\truff check . &> log\n"}
    - {run: ./lint, lint: "#!/usr/bin/env bash\nruff check . &> log\n"}
  failure-ignored:
    - "ruff check . &> log"
    - "ruff check . &> log || exit 1"
    - "ruff check . || bad=1\nif [[ -n $bad ]]; then exit 1; fi"
    - "ruff check . || bad=1\nif [ \"$bad\" == 1 ]; then exit 1; fi"
    - "ruff check . | tee log\nexit $PIPESTATUS"
    - "set -o pipefail\nruff check . || true"
    - {run: ./lint, lint: "#!/bin/sh\nruff check . &> log\n"}
    - {run: npm run lint, package.json: {scripts: {lint: "ruff check . &> log"}}}
  not-run:
    - "alias ruff=true\nruff check ."
  never-runs:
    - "if [[ -d src ]]; then ruff check .; fi"
    - "paths=(src)\nruff check ."
    - "cat <<< a\nruff check ."
    - "source .venv/bin/activate\nruff check ."

sh of a system that is not known:
  with: {job: {runs-on: self-hosted, defaults: {run: {shell: sh}}}}
  enforced:
    - ruff check .
    - "source .venv/bin/activate\nruff check ."
  assumed:
    - "if [[ -d src ]]; then ruff check .; fi"
  unknown:
    - "ruff check . &> log"

globs that the shell expands first:
  with: {src/app/deep/inner.py: "", src/top.py: ""}
  enforced:
    - "shopt -s globstar\nruff check src/**/*.py"
    - [{shell: "zsh {0}", run: ruff check src/**/*.py}]
  partial:
    - ruff check src/**/*.py
    - {run: npm run lint, package.json: {scripts: {lint: ruff check src/**/*.py}}}
  unknown:
    - ruff check src/!(old)
    - ruff check src/{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}

PowerShell:
  with: {job: {runs-on: windows-latest}}
  enforced:
    - ruff check . | Tee-Object log
    - ruff check . | tee log
    - "ruff check . `\n  --quiet\nWrite-Host done"
    - ruff check . && pytest
    - ruff check . || echo failed
    - "$found = ruff check .\nexit $LASTEXITCODE"
    - "$n = (Get-CimInstance Win32_ComputerSystem).Cores\nruff check ."
    - "$env:WHAT = 'src'\n& ruff check $env:WHAT"
    - "$PSNativeCommandUseErrorActionPreference = $true\nruff check .\npytest"
  failure-ignored:
    - ruff check . | head -5
    - ruff check .; pytest
    - "ruff check .\nexit 0"
    - "ruff check .\n$version = python --version"
    - {job: {}, steps: [{shell: pwsh, run: ruff check . | tee log}]}
  never-runs:
    - "exit 0\nruff check ."
  unknown:
    - "ruff check .\nif ($LASTEXITCODE -ne 0) { exit 0 }"
    - ruff check . | findstr T201

cmd:
  with: {job: {runs-on: windows-latest, defaults: {run: {shell: cmd}}}}
  enforced:
    - "call npm ci\nruff check .\necho done"
    - "ruff check . || exit /b 1\npytest"
    - "ruff check .\nif errorlevel 1 exit /b 1\npytest"
  failure-ignored:
    - ruff check . | sort
    - ruff check . & pytest
  never-runs:
    - "npm ci\nruff check ."

changed files in a shallow clone:
  with: {lint.sh: "files=$(git diff --name-only $1 -- '*.py' || true)\n[ -z \"$files\" ] || ruff check $files\n"}
  enforced:
    - [{uses: actions/checkout@v7, with: {fetch-depth: 0}}, bash lint.sh origin/main...HEAD]
    - [{uses: actions/checkout@v7, with: {fetch-depth: 2}}, bash lint.sh HEAD^]
    - [{uses: actions/checkout@v7, with: {fetch-depth: 2}}, "bash lint.sh ${{ github.event.pull_request.base.sha }}"]
    - [git fetch --depth=1 origin main, bash lint.sh origin/main]
    - ["git cat-file -e origin/main^{commit} || git fetch origin main", bash lint.sh origin/main]
    - ["git show-ref -q origin/main || git fetch origin main", bash lint.sh origin/main]
    - [git fetch --unshallow, bash lint.sh origin/main...HEAD]
  never-runs:
    - bash lint.sh origin/$GITHUB_BASE_REF
    - bash lint.sh HEAD~1
    - "git rev-parse --verify origin/main || exit 0\nruff check ."
    - "bash lint.sh ${{ github.event.pull_request.base.sha }}"
    - [git fetch origin main, bash lint.sh origin/main...HEAD]
    - bash lint.sh "$(git merge-base origin/main HEAD)...HEAD"
    - git diff --name-only origin/main | xargs -r ruff check

a failure that takes a roundabout way:
  enforced:
    - [{shell: sh, run: "out=$(ruff check .; echo done) || exit 1"}]
    - {tool: jq -e .ok report.json, rules: null, paths: null, run: jq -e .ok report.json}
  failure-ignored:
    - "out=$(ruff check .; echo done) || exit 1"
  unknown:
    - "{ ruff check . || [ ! -s log ]; } > log"
