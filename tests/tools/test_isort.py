from tests.tools.python_cases import Case, each

CASES = [
    Case("rewrites", "isort ."),
    Case("prints", "isort --diff ."),
    Case("fails", "isort --profile black -c ."),
    Case("skips@setup.cfg:2", "isort -c .", {"setup.cfg": "[isort]\nskip_glob = src/*"}),
    Case("fails", "isort -c -s a.py src/a.py"),
    Case("skips", "isort -c -s a.py --filter-files src/a.py"),
    Case("skips", "isort -c .", path="build/a.py"),
    Case("rule-off", "isort -c .", {"src/a.py": "# isort: skip_file\n"}),
    Case("rule-off", "isort -c .", {"src/a.py": "# isort: off\n"}),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
