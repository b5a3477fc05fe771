role: lint
programs: [revive]
command: revive -set_exit_status ./...
files: ["*.go"]
checks_nothing_with: -version
config_flags: -config
fails_only_with: [-set_exit_status, warningCode, errorCode and severity=error]
quiet: true
files_unknown_with: [always]
suppressions: {"revive:disable": "revive:disable"}
