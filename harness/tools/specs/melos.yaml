programs: [melos]
launches: {after: [exec, analyze, format, test], unknown: true}
tasks:
  after: run
  file: [melos.yaml, pubspec.yaml#melos]
  table: scripts
  own_commands: bootstrap bs clean init list publish version
  command: run steps
  harmless: name
