role: lint
programs: [detekt, detekt-cli]
rule: The Kotlin code passes detekt.
files: ["*.{kt,kts}"]
status: 2
takes_value: -i --input -c --config -r --report -b --baseline -p --plugins -cp --classpath
checks_nothing_with: -gc --generate-config -cb --create-baseline
unknown_with: [--max-issues, --fail-on-severity=never]
excludes: [--excludes, -ex]
configs: [detekt.yml, config/detekt/detekt.yml]
baselines: ["*detekt*baseline*.xml", "**/detekt/baseline*.xml"]
plugins:
  - maven: detekt-maven-plugin
    tasks: check
    under: verify
    skipped_with: skip
    exits_zero_with: failBuildOnMaxIssuesReached=false
    sources: src/**
    excludes: excludes
  - gradle: io.gitlab.arturbosch.detekt dev.detekt detekt
    tasks: detekt
    variants: detektMain detektTest detektDebug detektRelease detektJvm* detektMetadata*
    under: check
    blocks: detekt Detekt DetektExtension
    skipped_with: enabled=false
    exits_zero_with: ignoreFailures
    unknown_with: onlyIf=* failOnSeverity=never
    sources: src/** source:**
    includes: include
    excludes: exclude
