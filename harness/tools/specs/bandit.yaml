role: security
programs: [bandit]
model: bandit:Bandit
command: bandit -r .
files: ["*.py"]
configs: [.bandit, pyproject.toml#tool.bandit]
takes_value: -a --aggregate -n --number -c --configfile -p --profile -t --tests -s --skip -f
  --format --severity-level --confidence-level --msg-template -o --output -x --exclude -b --baseline
  --ini
exits_zero_with: [--exit-zero]
also_silenced_by: ['\bnosec\b']
hooks:
  bandit: {types: [python]}
actions:
  pycqa/bandit-action: bandit -r {targets=.}
baselines: ["*bandit*baseline*"]
