role: types
programs: [attw]
command: attw --pack .
rule: The package's types resolve, as attw checks them.
checks_nothing_with: -V -p --from-npm
configs: [.attw.json]
rule_off: ["ignoreRules={rule}", "--ignore-rules={rule}"]
files_unknown_with: [always]
