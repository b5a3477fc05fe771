programs: [xcrun]
launches: {takes_value: -sdk --sdk --toolchain, exits_zero_with: -f --find}
