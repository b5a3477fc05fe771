programs: [nix]
launches:
  - after: [run, flake check]
    takes_value: --extra-experimental-features --experimental-features --log-format --store
    unknown: true
  - starts_at: -c --command # of `nix develop` and `nix shell`
