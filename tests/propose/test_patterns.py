"""From edits to the ast-grep rule for their mistake."""

import datetime
import random
from pathlib import Path

import pytest
import yaml

from harness.errors import Place
from harness.formats.languages import LANGUAGES
from harness.formats.syntax import find_all, parse
from harness.propose.examples.ast_rules import rule_for
from harness.propose.examples.edits import edit_of, example_of
from harness.propose.examples.fragments import completed
from harness.propose.examples.grammars import known_language
from harness.propose.examples.mistake import common_mistake
from harness.propose.examples.wording import rule_id, rule_sentence
from harness.records.reflections import Reflection

CASES = yaml.safe_load(Path(__file__).with_name("patterns.yaml").read_bytes())
LESSONS = sorted(Path(__file__).parents[1].glob("lessons/*.yaml"))


def edit(bad, good, path, said=""):
    entry = Reflection(Place("r.md"), datetime.date.min, "", "", "", said, "", (), "", {})
    return edit_of(example_of(bad, good, path, entry))


@pytest.mark.parametrize("name", CASES)
def test_the_rule_catches_the_mistake_and_no_look_alike(name):
    language, said = CASES[name]["language"], CASES[name]["said"]
    pairs = [each.split(" => ") for each in CASES[name]["edits"]]
    mistake = common_mistake([edit(*pair, f"a{LANGUAGES[language][0]}", said) for pair in pairs])
    rule = rule_for(mistake.shapes, language, wide=True, in_tests=False)

    def stopped(texts):
        return [t for t in texts if find_all(parse(completed(t, language) + "\n", language), rule)]

    bad = [*(pair[0] for pair in pairs), *CASES[name]["catches"]]
    assert stopped(bad) == bad
    assert stopped([*(pair[1] for pair in pairs), *CASES[name]["passes"]]) == []


@pytest.mark.parametrize(
    ("language", "fragment"),
    [
        ("python", "except ValueError as e:"),
        ("python", "elif a:"),
        ("python", "@route('/')"),
        ("python", "a = f(b,"),
        ("python", "timeout=5,"),
        ("python", ".filter(a)"),
        ("typescript", "} catch (e) {"),
        ("typescript", "async load(a: string) {"),
        ("typescript", "timeout: 5, retry: 2,"),
        ("typescript", ".then((a) => a)"),
        ("go", "if err != nil {"),
        ("go", "} else {"),
        ("go", "Timeout: 5 * time.Second,"),
        ("rust", "pub a: HashMap<u8, u8>,"),
        ("rust", ".map(f).unwrap();"),
        ("rust", "Some(a) => a.unwrap(),"),
    ],
)
def test_a_line_from_the_middle_of_a_file_is_made_whole(language, fragment):
    assert fragment in completed(fragment, language)


def test_any_piece_of_an_example_is_read_or_skipped_and_each_shape_gives_a_valid_rule():
    pick, read = random.Random(14), 0
    written = (
        each for path in LESSONS for each in yaml.safe_load(path.read_bytes())["reflections"]
    )
    for each in (each for each in written if "bad" in each):
        path, sides = each["paths"][0], (each["bad"][0], each.get("good", [""])[0])
        for _ in range(6):
            start, extra = (
                pick.randrange(8) * pick.randrange(2),
                pick.choice(["", "", "é", "\0", ")"]),
            )
            pieces = (text[start : len(text) - pick.randrange(3)] + extra for text in sides)
            found = edit(*pieces, path)
            for shape in found.mistakes if found else ():
                language, read = known_language(path), read + 1
                find_all(
                    parse("", language), rule_for([shape], language, wide=True, in_tests=False)
                )
                assert rule_sentence([shape], language, "").endswith(".") and rule_id([shape])
    assert read > 200
