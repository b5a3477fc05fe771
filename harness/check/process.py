"""OLD"""

from harness.repo.process import run_shell as run_shell
