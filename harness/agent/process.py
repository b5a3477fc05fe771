"""OLD"""

from harness.repo.process import python_path as python_path
