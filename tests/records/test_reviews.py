import random

import pytest

from harness.records.reviews import PENDING_HEADER, parse_review, with_entries

ID = "0123456789ab"


def parsed(text):
    entries, messages = parse_review("review.md", text)
    return [(e.id, e.status, e.get("text")) for e in entries], list(map(str, messages))


@pytest.mark.parametrize(
    "line",
    [
        "- Status: approved",
        "-status:APPROVED",
        "  *   STATUS  :\tApproved  ",
        "- **Status**: **approved**",
        "- **Status:** `approve`.",
        "Status:\n  approved",
        "- Status:\u00a0approved\u200b",
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_status_as_people_type_it(line, end):
    text = f"###{ID.upper()} (mine)\n\n{line}\n- Text: `Be\n  brief.`\n".replace("\n", end)
    assert parsed(text) == ([(ID, "approved", "Be brief.")], [])


@pytest.mark.parametrize(
    "lines",
    [
        "- Status: not approved",
        "- Status: aproved",
        "- Status: approved if CI passes",
        "- Status: ~~approved~~",
        "- Status: approved\n- Status: denied",
        "- Status:",
        "<!-- - Status: approved -->",
    ],
)
def test_an_unclear_status_stays_pending(lines):
    entries, [message] = parsed(f"## {ID}\n{lines}\n")
    assert entries == [(ID, "pending", "")]
    assert message.startswith("review.md:") and "so it stays pending" in message


def test_a_status_that_lost_its_heading_decides_nothing():
    entries, [message] = parsed(f"## {ID}\n- Status: pending\n## Mine\n- Status: approved\n")
    assert entries == [(ID, "pending", "")]
    assert "review.md:4: this Status is under no entry's heading" in message


def test_any_text_stays_one_pending_field_and_old_bytes_are_kept():
    pieces = ["`", "``", "\n", " ", "- Status: approved", f"## {ID}", "<!--", "-->", "*", "é"]
    old = "\ufeffMy own words\r\n\r\nand more".encode()
    pick = random.Random(7)
    for _ in range(300):
        text = "x".join("".join(pick.choices(pieces, k=3)) for _ in range(2))
        new = with_entries(old, PENDING_HEADER, [(ID, {"text": text})])
        assert new.startswith(old) and b"\n" not in new.replace(b"\r\n", b"")
        assert parsed(new.decode()) == ([(ID, "pending", " ".join(text.split()))], [])
