role: format
programs: [shfmt]
command: shfmt -d .
files: ["*.{sh,bash}"]
needs_files: true
takes_value: -i --indent -ln --language-dialect --filename
checks_nothing_with: -f --find -version --to-json -tojson
rewrites: [-w without -d without --diff, --write without -d without --diff]
# Whether a list of files also fails the call depends on the version.
fails_only_with: [-d, --diff, -l, --list]
unknown_with: [-l without -d without --diff, --list without -d without --diff]
quiet: true
hooks:
  shfmt shfmt-src shfmt-docker: {entry: shfmt --write, types: [shell]}
actions:
  reviewdog/action-shfmt: shfmt -d {workdir=.}
