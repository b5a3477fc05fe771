programs: [nix-shell, su]
launches: {starts_at: never, shell: -c --run --command}
