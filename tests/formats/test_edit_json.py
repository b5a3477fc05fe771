import json
import random

import pytest

from harness.errors import Unreadable
from harness.formats.edit.values import add_item

KEYS = ("hooks", "Stop")


def test_it_follows_the_file_s_indent_and_line_ends():
    text = '{\r\n\t"model": "x"\r\n}\r\n'
    assert add_item("a.json", text, KEYS, 1) == (
        '{\r\n\t"model": "x",\r\n\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t1\r\n\t\t]\r\n\t}\r\n}\r\n'
    )


def test_any_layout_only_gains_one_stretch_of_text():
    chance = random.Random(5)
    noise = {"a": '"hooks": {]}', "é": [{"hooks": {}}], "n": None}
    for _ in range(200):
        hooks = chance.choice([None, {}, {"Stop": []}, {"Stop": [noise], **noise}, dict(noise)])
        members = chance.sample(list(noise.items()), chance.randrange(4))
        members.insert(chance.randrange(4), ("hooks", hooks) if hooks is not None else ("b", 1))
        data = dict(members)
        text = " " + json.dumps(data, indent=chance.choice([None, 0, 4, "\t"]), ensure_ascii=False)
        edited = add_item("a.json", text, KEYS, {"new": 1})
        stop = [*data.get("hooks", {}).get("Stop", []), {"new": 1}]
        assert json.loads(edited) == {**data, "hooks": {**data.get("hooks", {}), "Stop": stop}}
        added = len(edited) - len(text)
        assert any(edited[:at] + edited[at + added :] == text for at in range(len(text)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "'the top' is not an object"),
        ('{"hooks": null}', "'hooks' is not an object"),
        ('{"hooks": {"Stop": {}}}', "'hooks.Stop' is not a list"),
        ('{\n"a": }', "a.json:2"),
    ],
)
def test_something_else_at_the_keys_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        add_item("a.json", text, KEYS, 1)
