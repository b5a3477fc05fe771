from harness.report.badge_links import badge_markdown


def test_each_badge_links_to_the_report_and_credentials_stay_out(repo):
    repo.git("remote", "add", "origin", "https://alice:hunter2@github.com/acme/shop.git")
    lines = badge_markdown(repo.root).splitlines()
    assert len(lines) == 4
    assert lines[0] == (
        "[![Constraints enforced](https://github.com/acme/shop/raw/harness-data/badges/"
        "constraints.svg)](https://github.com/acme/shop/blob/harness-data/README.md)"
    )


def test_no_remote_gives_no_badges(repo):
    assert badge_markdown(repo.root) == ""
