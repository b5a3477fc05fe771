role: lint
programs: [luacheck]
command: luacheck .
files: ["*.lua"]
needs_files: true
checks_nothing_with: -v
configs: [.luacheckrc]
files_unknown_with: [exclude_files, include_files, --exclude-files, --include-files, --config]
suppressions: {"luacheck: ignore": 'luacheck: *(?:push )?ignore'}
hooks:
  luacheck: {files: '\.lua$'}
actions:
  lunarmodules/luacheck: luacheck {args=.}
