role: lint
name: timoni mod vet
programs: [timoni]
rule: The Timoni modules pass `timoni mod vet`.
subcommands: [mod vet, mod lint]
files: ["*.cue"]
files_unknown_with: [always]
