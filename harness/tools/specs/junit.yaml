role: test
name: the JVM tests
aliases: [junit5, testng, surefire, maven-test, gradle-test]
programs: [junit]
command: mvn verify
rule: The tests pass.
files: ["*.{java,kt,groovy,scala}"]
suppressions: {skipped test: '@(?:Disabled|Ignore)\b'}
actions:
  # Maven's profiles may depend on the version.
  actions/setup-java: sh -c 'echo "JAVA_HOME=/jdk/$*" >> "$GITHUB_ENV"' sh {java-version}
  gradle/gradle-build-action eskatos/gradle-command-action gradle/actions/setup-gradle: &arguments
    cd {build-root-directory} && gradle {arguments:=--version}
  burrunan/gradle-cache-action: *arguments
  gradle/actions/wrapper-validation gradle/wrapper-validation-action: ""
plugins:
  - maven: maven-surefire-plugin
    tasks: test
    under: test
    always: true
    properties: skip=maven.test.skip skipTests=skipTests skipExec=maven.test.skip.exec test=test
      testFailureIgnore=maven.test.failure.ignore groups=groups excludedGroups=excludedGroups
      includes=surefire.includes excludes=surefire.excludes
    skipped_with: skip skipTests skipExec
    exits_zero_with: testFailureIgnore
    unknown_with: suiteXmlFiles=?* includesFile=?* excludesFile=?*
    sources: src/test/**
    tests: Test* *Test *Tests *TestCase
    includes: includes test
    excludes: excludes
    tags: groups
    excluded_tags: excludedGroups
  - maven: maven-failsafe-plugin
    tasks: integration-test
    under: integration-test
    fails_in: verify
    properties: skip=maven.test.skip skipTests=skipTests skipITs=skipITs test=it.test
      testFailureIgnore=maven.test.failure.ignore groups=groups excludedGroups=excludedGroups
    skipped_with: skip skipTests skipITs
    exits_zero_with: testFailureIgnore
    unknown_with: suiteXmlFiles=?* includesFile=?* excludesFile=?*
    sources: src/test/**
    tests: IT* *IT *ITCase
    includes: includes test
    excludes: excludes
    tags: groups
    excluded_tags: excludedGroups
  - &gradle
    gradle: java java-library java-gradle-plugin application war groovy scala kotlin kotlin-dsl
      org.jetbrains.kotlin.jvm com.android.application com.android.library android-library
      io.micronaut.application io.micronaut.library io.quarkus
    tasks: test
    variants: test*UnitTest
    under: check
    blocks: Test AbstractTestTask JvmTestSuite KotlinJvmTest
    skipped_with: enabled=false dryRun
    exits_zero_with: ignoreFailures
    unknown_with: onlyIf=* actions=*
    sources: "{src/test*,test}/**"
    tests: "*"
    includes: include includes includeTestsMatching includePatterns
    excludes: exclude excludes excludeTestsMatching excludePatterns
    tags: includeTags includeCategories includeGroups
    excluded_tags: excludeTags excludeCategories excludeGroups
  - <<: *gradle
    gradle: org.jetbrains.kotlin.multiplatform kotlin-multiplatform
    tasks: jvmTest
    variants: desktopTest test*UnitTest testAndroidHostTest
    under: check allTests
    sources: src/*Test/**
