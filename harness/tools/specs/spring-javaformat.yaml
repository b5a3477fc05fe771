role: format
programs: [spring-javaformat]
command: mvn spring-javaformat:validate
rule: The Java code is formatted in Spring's style.
files: ["*.java"]
rewrites: [apply]
advice: {apply: Run the plugin's check instead.}
suppressions: {formatter off: '@formatter:off'}
plugins:
  - maven: spring-javaformat-maven-plugin
    tasks: validate
    repairs: apply
    under: validate
    properties: skip=spring-javaformat.validate.skip skipAll=spring-javaformat.skip
    skipped_with: skip skipAll
    sources: src/**
    includes: includes
    excludes: excludes
  - gradle: io.spring.javaformat spring-java-format
    tasks: checkFormatMain:src/main checkFormatTest:src/test
    repairs: format
    under: check checkFormat
    blocks: CheckFormat
    skipped_with: enabled=false
    unknown_with: onlyIf=*
    sources: src/**
    excludes: exclude
