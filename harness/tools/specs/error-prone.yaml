role: lint
aliases: [errorprone]
programs: [error-prone]
command: mvn compile
rule: The Java code passes Error Prone.
files: ["*.java"]
plugins:
  - maven: maven-compiler-plugin
    tasks: compile
    under: compile
    always: true
    properties: skipMain=maven.main.skip failOnError=maven.compiler.failOnError
    needs: "*=*-Xplugin:ErrorProne*|javac-with-errorprone"
    skipped_with: skipMain *=*-XepDisableAllChecks
    exits_zero_with: failOnError=false *=*-XepAllErrorsAsWarnings*
    unknown_with: "*=*-XepDisableAllChecks*"
    sources: src/**
  - gradle: net.ltgt.errorprone error-prone
    tasks: compileJava:src/main compileTestJava:src/test
    blocks: JavaCompile errorprone
    skipped_with: enabled=false
    exits_zero_with: allErrorsAsWarnings failOnError=false *=-XepAllErrorsAsWarnings
    unknown_with: disableAllChecks *=-XepDisableAllChecks
    sources: src/**
