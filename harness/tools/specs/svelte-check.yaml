role: types
programs: [svelte-check]
files: ["*.svelte"]
folder_flags: --workspace
checks_nothing_with: --watch
warnings_fail_with: [--fail-on-warnings]
stricter_with: {warnings fail: --fail-on-warnings}
files_unknown_with: [always]
suppressions: {svelte-ignore: svelte-ignore}
