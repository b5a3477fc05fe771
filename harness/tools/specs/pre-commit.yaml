actions:
  pre-commit/action tox-dev/action-pre-commit-uv: pre-commit run {extra-args=--all-files}
  j178/prek-action: cd {working-directory} && prek run {extra-args=--all-files}
