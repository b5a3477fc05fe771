role: test
name: dart test
aliases: [flutter-test]
programs: [dart, flutter]
rule: The Dart tests pass.
subcommands: [test, run test, pub run test]
files: ["*.dart"]
test_files: ["*_test.dart"]
takes_value: -p --platform -c --compiler -j --concurrency -r --reporter --file-reporter --timeout
  --total-shards --shard-index --test-randomize-ordering-seed -n --name -N --plain-name -t --tags
  -P --preset --coverage-path -d --dart-define
configs: [dart_test.yaml]
includes: [paths]
default_paths: [test]
files_unknown_with: [filename, include]
filters: [-n, --name, -N, --plain-name, -t, --tags, -P, --preset, include_tags, --update-goldens]
tag_filters: [-x, --exclude-tags, exclude_tags]
file_off: ['(?m)^@Skip\(']
