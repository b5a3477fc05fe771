from harness.propose.rules.backtest import with_comments


def test_no_comment_goes_where_a_formatter_would_move_it(repo):
    tree = repo.write({"a.ts": b"const a = b\n  ? f()\n  : g()\nf()\n"}).tree()
    assert with_comments(tree, "a.ts", {2: "allow"}) is None
    assert with_comments(tree, "a.ts", {3: "allow"}) is None
    assert with_comments(tree, "a.ts", {4: "allow"}).endswith("// allow\nf()\n")
