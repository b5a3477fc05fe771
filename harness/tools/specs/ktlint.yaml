role: lint
programs: [ktlint]
rule: The Kotlin code passes ktlint.
files: ["*.{kt,kts}"]
takes_value: --reporter --baseline --editorconfig -R --ruleset --limit -l --log-level
rewrites: [-F, --format]
advice: {-F: Have ktlint check the files without formatting them.}
suppressions: {ktlint suppress: 'ktlint-disable|Suppress\(\W*ktlint'}
baselines: ["*ktlint*baseline*.xml", "**/ktlint/baseline.xml"]
plugins:
  - inside: spotless
    needs: ktlint=*
  - maven: ktlint-maven-plugin
    tasks: check
    repairs: format
    under: verify
    skipped_with: skip
    exits_zero_with: failOnViolation=false
    sources: src/**
    includes: sourcesIncludes
    excludes: sourcesExcludes
  - &gradle
    gradle: org.jlleitschuh.gradle.ktlint ktlint
    tasks: ktlintCheck
    repairs: ktlintFormat
    variants: ktlint*SourceSetCheck
    under: check
    blocks: ktlint KtlintExtension kotlinter KotlinterExtension LintTask
    skipped_with: enabled=false
    exits_zero_with: ignoreFailures ignoreLintFailures
    unknown_with: onlyIf=*
    sources: src/** *.kts
    excludes: exclude
  - <<: *gradle
    gradle: org.jmailen.kotlinter
    tasks: lintKotlin
    repairs: formatKotlin
    variants: lintKotlin?*
    sources: src/**
