role: lint
programs: [checkstyle]
command: mvn checkstyle:check
rule: The Java code passes Checkstyle.
files: ["*.java"]
needs_files: true
takes_value: -c -f -o -p -e -x
configs: [checkstyle.xml, config/checkstyle/checkstyle.xml]
suppressions: {checkstyle off: 'CHECKSTYLE[:.]OFF|@SuppressWarnings\(\W*checkstyle:'}
baselines: ["*suppressions*.xml"]
plugins:
  - maven: maven-checkstyle-plugin
    tasks: check
    under: verify
    properties: configLocation=checkstyle.config.location
      violationSeverity=checkstyle.violationSeverity includes=checkstyle.includes
      excludes=checkstyle.excludes
    skipped_with: skip
    exits_zero_with: failOnViolation=false
    unknown_with: maxAllowedViolations=[1-9]*
    sources: src/main/** includeTestSourceDirectory:src/test/** sourceDirectories:**
    includes: includes
    excludes: excludes
  - gradle: checkstyle
    tasks: checkstyleMain:src/main checkstyleTest:src/test
    under: check
    blocks: checkstyle Checkstyle CheckstyleExtension
    skipped_with: enabled=false
    exits_zero_with: ignoreFailures
    unknown_with: onlyIf=* maxErrors=[1-9]*
    sources: src/**
    includes: include includes
    excludes: exclude excludes
