dart-analyze:
  version: "3.12"
  project: {ok.dart: "void main() {}\n"}
  violation: {lib/a.dart: "int a = '';\n"}
  fails: [dart analyze, {run: flutter analyze, real: false}]
  passes: [dart analyze ok.dart, {run: dart analyze, analysis_options.yaml: {analyzer: {exclude: ["lib/**"]}}}]
  unknown: [{run: dart analyze, lib/analysis_options.yaml: {analyzer: {exclude: [a.dart]}}}]
dart-format:
  version: "3.12"
  project: {ok.dart: "void main() {}\n"}
  violation: {lib/a.dart: "int a=1;\n"}
  fails: [dart format --set-exit-if-changed .]
  passes: [dart format -o none ., dart format --output=show .]
  rewrites: [dart format .]
dart-test:
  violation: {test/a_test.dart: "@Tags(['slow'])\n"}
  fails: [flutter test --coverage, dart test -p chrome -x network]
  passes: [{run: dart test, dart_test.yaml: {paths: [spec]}}, {run: dart test, test/a_test.dart: "@Skip('later')\n"}]
  unknown: [dart test -t fast, dart test --exclude-tags slow]
  idle: [dart pub get]
