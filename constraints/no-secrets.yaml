rule: No credential is committed.
enforcement: deterministic
check: {secrets: true}
