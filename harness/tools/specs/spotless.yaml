role: format
programs: [spotless]
command: ./gradlew spotlessCheck
rule: The code is formatted as Spotless has it.
files: ["*.{java,kt,kts,groovy,scala}"]
rewrites: [apply]
advice: {apply: Run Spotless's check instead.}
suppressions: {spotless off: 'spotless:off'}
plugins:
  - maven: spotless-maven-plugin
    tasks: check
    repairs: apply
    under: verify
    properties: skip=spotless.check.skip skipAll=spotless.skip
    skipped_with: skip skipAll
    sources: java:src/**/*.java kotlin:src/**/*.kt groovy:src/**/*.groovy scala:src/**/*.scala
    includes: includes
    excludes: excludes
  - gradle: com.diffplug.spotless com.diffplug.gradle.spotless spotless
    tasks: spotlessCheck
    repairs: spotlessApply
    variants: spotless[JKGS]*Check
    under: check
    blocks: spotless SpotlessExtension SpotlessCheck SpotlessTask
    skipped_with: enabled=false
    detached_with: enforceCheck=false
    unknown_with: onlyIf=*
    sources: java:src/**/*.java kotlin:src/**/*.kt kotlinGradle:*.gradle.kts groovy:src/**/*.groovy
      scala:src/**/*.scala
    includes: target
    excludes: targetExclude
