#!/usr/bin/env bash
# Make $RUNNER_TEMP/harness/bin/harness from this copy of the project and the locks beside this file.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
home=$RUNNER_TEMP/harness
lock=$here/requirements.txt
flags=-I
# With no command, harness only guards a pull request. It runs once, so bytecode is not worth writing.
[[ -n ${COMMAND:-} ]] || lock=$here/requirements-guard.txt flags=-IB
if [[ -n ${ANTHROPIC_API_KEY:-}${ANTHROPIC_AUTH_TOKEN:-}${ANTHROPIC_FEDERATION_RULE_ID:-} ]]; then
  lock=$here/requirements-agents.txt
  echo has-key=true >> "${GITHUB_OUTPUT:-/dev/null}"
fi
unset "${!ANTHROPIC_@}" PYTHONPATH

# A job that uses the action several times installs it once.
if [[ -f $home/installed && $(< "$home/installed") == "$lock" ]]; then exit 0; fi

# Outside GitHub's own tool cache, Python does not find libpython by itself. The folder comes last,
# so that a Python which the repository set up keeps its own.
libraries=${PYTHON%/*}/../lib
export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$libraries

# -I keeps the repository's own Python files off the import path.
"$PYTHON" -I -m venv --clear --without-pip "$home"
packages=$(echo "$home"/lib/python*/site-packages)
options=(--quiet --no-cache-dir --no-deps --require-hashes --only-binary :all: --target "$packages")
with_uv() {
  "$PYTHON" -I "$here/get_uv.py" "$home/uv" &&
    "$home/uv" pip install --no-config --python "$PYTHON" "${options[@]}" --requirement "$lock"
}
# uv is quicker. pip reads a runner's own settings for mirrors and certificates.
if [[ ${RUNNER_ENVIRONMENT:-}-$OSTYPE != github-hosted-linux-gnu* ]] || ! with_uv; then
  "$PYTHON" -I -m pip install --disable-pip-version-check --no-compile --upgrade "${options[@]}" \
    --requirement "$lock"
fi
cp -R "$here/../harness" "$packages/"

cat > "$home/bin/harness" << END
#!/usr/bin/env bash
export LD_LIBRARY_PATH=\${LD_LIBRARY_PATH:+\$LD_LIBRARY_PATH:}$(printf %q "$libraries")
exec $(printf %q "$home/bin/python") $flags -m harness "\$@"
END
chmod +x "$home/bin/harness"
mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
echo "$lock" > "$home/installed"
