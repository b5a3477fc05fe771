role: format
programs: [mdformat]
command: mdformat --check .
files: ["*.md"]
needs_files: true
takes_value: --wrap --end-of-line --extensions --codeformatters
configs: [.mdformat.toml]
rewrites: [without --check]
excludes: [--exclude, exclude]
hooks:
  mdformat: {types: [markdown]}
