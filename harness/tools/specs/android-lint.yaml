role: lint
programs: [android-lint]
command: ./gradlew lint
rule: The Android code passes lint.
files: ["*.{java,kt}"]
suppressions: {SuppressLint: '@SuppressLint\b|tools:ignore='}
baselines: [lint-baseline.xml]
plugins:
  gradle: com.android.application com.android.library com.android.lint android-library
  tasks: lint
  variants: lintDebug lintRelease lint[A-UW-Z]*Debug lint[A-UW-Z]*Release
  under: check
  blocks: lint lintOptions Lint AndroidLintTask
  skipped_with: enabled=false
  exits_zero_with: abortOnError=false
  unknown_with: onlyIf=* checkOnly=?*
  sources: src/main/**
