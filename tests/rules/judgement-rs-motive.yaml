why: The ban is on a motive, and the type itself is allowed.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Ownership

    - **NEVER** reach for `Arc<Mutex<T>>` just to quiet the borrow checker. It is the right tool where state really is shared.
    - Be honest about what you did not get to.
    - The oldest parts of the code date from a weekend prototype.
rule_at: AGENTS.md:7
expect: nothing
