role: lint
programs: [spotbugs]
command: mvn compile spotbugs:check
rule: The Java code passes SpotBugs.
files: ["*.java"]
exits_zero_with: [-textui without -exitcode]
suppressions: {SuppressFBWarnings: '@SuppressFBWarnings\b'}
baselines: ["*spotbugs*exclude*.xml"]
plugins:
  - maven: spotbugs-maven-plugin
    tasks: check
    under: verify
    skipped_with: skip
    exits_zero_with: failOnError=false
    unknown_with: maxAllowedViolations=[1-9]* onlyAnalyze=?*
    sources: src/main/** includeTests:src/test/**
  - gradle: com.github.spotbugs spot-bugs
    tasks: spotbugsMain:src/main spotbugsTest:src/test
    under: check
    blocks: spotbugs SpotBugsTask SpotBugsExtension
    skipped_with: enabled=false
    detached_with: runOnCheck=false
    exits_zero_with: ignoreFailures
    unknown_with: onlyIf=* onlyAnalyze=?*
    sources: src/**
