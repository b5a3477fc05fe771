role: format
name: StyLua
programs: [stylua]
command: stylua --check .
files: ["*.lua"]
needs_files: true
takes_value: -f --config-path -g --glob --color --output-format --syntax --column-width
  --indent-type --indent-width
checks_nothing_with: -V --lsp
configs: [stylua.toml, .stylua.toml]
rewrites: [without --check without -c]
files_unknown_with: [-g, --glob]
ignore_files: [.styluaignore]
suppressions: {"stylua: ignore": "stylua: *ignore"}
hooks:
  stylua stylua-system stylua-github: {files: '\.lua$'}
actions:
  johnnymorganz/stylua-action: stylua {args}
