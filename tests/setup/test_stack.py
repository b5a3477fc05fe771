import pytest

from harness.setup.stack import discover_stack


@pytest.mark.parametrize(
    ("files", "stack"),
    [
        (
            {"pyproject.toml": '[project]\nrequires-python = ">=3.11"', "uv.lock": ""},
            [("Python", ">=3.11", "uv")],
        ),
        ({"setup.py": "setup(python_requires='>=3.8')"}, [("Python", ">=3.8", "")]),
        ({"pyproject.toml": "[broken", ".python-version": "# c\n3.12\n"}, [("Python", "3.12", "")]),
        (
            {
                "package.json": '{"packageManager": "pnpm@9.1.0+sha512.ab",'
                '"devDependencies": {"typescript": "^5.4"}}',
                ".nvmrc": "v22\n",
                "a.js": "",
            },
            [("Node.js", "22", "pnpm 9.1.0"), ("TypeScript", "^5.4", "")],
        ),
        ({"package.json": "[]", "yarn.lock": ""}, [("Node.js", "", "yarn")]),
        ({"api/go.mod": "module x\n\ngo 1.23\n", "docs/package.json": "{}"}, [("Go", "1.23", "")]),
        ({"Cargo.toml": '[workspace.package]\nrust-version = "1.80"'}, [("Rust", "1.80", "Cargo")]),
        (
            {"Gemfile": "", "x.gemspec": "s.required_ruby_version = '>= 3.1'"},
            [("Ruby", ">= 3.1", "Bundler")],
        ),
        ({"pom.xml": "<java.version>21</java.version>"}, [("Java", "21", "Maven")]),
        ({**{f"{n}.c": "" for n in range(12)}, "build.sh": ""}, [("C", "", "")]),
        ({}, []),
    ],
)
def test_the_stack_is_what_the_manifests_state(repo, files, stack):
    found = discover_stack(repo.write(files).tree())
    assert [(part.language, part.version, part.manager) for part in found] == stack
