tests:
  with: &java
    tool: junit
    rules: null
    paths: ["**/*.java"]
    run: ./gradlew build
    build.gradle: "plugins { id 'java' }"
    src/main/java/shop/Cart.java: class Cart {}
    src/test/java/shop/CartTest.java: &test "class CartTest { @Test @Tag(\"slow\") void adds() {} }"
  enforced:
    - gradle test
    - [{uses: gradle/gradle-build-action@v2, with: {arguments: check}}]
    - gradle clean check --continue -x javadoc --no-daemon
    - gradle :test --tests 'shop.*'
    - build.gradle: "apply plugin: 'java'\n// test.enabled = false\njar { enabled = false }"
    - build.gradle: "apply plugin: 'java'\ntest {\n  reports.html.enabled = false\n  jacoco { excludes = ['*'] }\n}"
    - build.gradle: "apply plugin: 'java'\ntest.ignoreFailures = true\ntest { ignoreFailures = false }"
    - build.gradle: "apply plugin: 'java'\ntasks.register('slow', Test) { ignoreFailures = true }"
    - build.gradle: &quick "apply plugin: 'java'\nif (project.hasProperty('quick')) test.enabled = false"
    - {run: gradle ci, build.gradle: "apply plugin: 'java'\ntask ci(dependsOn: ['jar', 'check'])"}
    - {run: gradle ci, build.gradle: "apply plugin: 'java'\ntasks.register('ci') {\n  dependsOn tasks.test\n}"}
    - {run: gradle, build.gradle: "apply plugin: 'java'\ndefaultTasks 'clean', 'test'"}
    - {build.gradle: null, build.gradle.kts: "plugins {\n  `java-library`\n}\nval x = \"${f(\"}\")}\""}
  never-runs:
    - gradle build -x test
    - gradle build --exclude-task=:test
    - gradle build -x check
    - gradle build --dry-run
    - gradle test --test-dry-run
    - build.gradle: "apply plugin: 'java'\ntest.enabled = false"
    - build.gradle: "apply plugin: 'java'\r\ntasks.withType(Test).configureEach { t ->\r\n\tt.enabled false\r\n}"
    - build.gradle: "apply plugin: 'java'\ngradle.startParameter.excludedTaskNames += ['test']"
    - {build.gradle: *quick, run: gradle build -Pquick}
    - {build.gradle: *quick, gradle.properties: quick=yes}
    - {build.gradle: null, build.gradle.kts: "plugins { java }\ntasks.named<Test>(\"test\") { isEnabled = false }"}
    - {build.gradle: "apply plugin: 'java'\napply from: \"$rootDir/gradle/ci.gradle\"", gradle/ci.gradle: test.enabled = false}
  failure-ignored:
    - gradle build || true
    - build.gradle: "apply plugin: 'java'\ntest {\n  useJUnitPlatform()\n  ignoreFailures = true\n}"
    - {build.gradle: null, build.gradle.kts: "plugins { kotlin(\"jvm\") }\ntasks.test { setIgnoreFailures(true) }"}
  not-run:
    - gradle assemble
    - gradle --version
    - [{uses: gradle/actions/setup-gradle@v4}]
    - build.gradle: "plugins { id 'java' apply false }"
  partial:
    - gradle test --tests shop.OtherTest
    - build.gradle: "apply plugin: 'java'\ntest { exclude '**/CartTest.class' }"
    - build.gradle: "apply plugin: 'java'\ntest { filter { excludeTestsMatching 'shop.CartTest.adds' } }"
    - build.gradle: "apply plugin: 'java'\ntest { useJUnitPlatform { excludeTags 'slow' } }"
    - src/integrationTest/java/CartTest.java: *test
  unknown:
    - gradle build $(cat flags)
    - gradle build -I ci.gradle
    - gradle koverVerify
    - src/test/java/shop/CartTest.java: "import org.junit.jupiter.api.Test;\nclass CartTest {}"
    - build.gradle: "apply plugin: 'java'\ntest.onlyIf { !System.getenv('CI') }"
    - build.gradle: "apply plugin: 'java'\ntest { ignoreFailures = System.getenv('CI') != null }"
    - build.gradle: "apply plugin: 'java'\nif (isCi()) {\n  test.enabled = false\n}"
    - build.gradle: "apply plugin: 'java'\ntasks.matching { it.name.startsWith('te') }.all { enabled = false }"
    - build.gradle: "apply plugin: 'java'\ncheck.dependsOn.remove(test)"
    - build.gradle: "apply plugin: 'java'\napply from: 'https://example.com/ci.gradle'"
    - build.gradle: "apply plugin: 'java'\ntest {"
    - build.gradle: "plugins { id 'com.example.conventions' }"

projects:
  with: &projects
    <<: *java
    src/main/java/shop/Cart.java: null
    src/test/java/shop/CartTest.java: null
    settings.gradle: "include 'core',\n  'web'"
    build.gradle: "subprojects { apply plugin: 'java' }"
    core/src/test/java/CartTest.java: *test
    web/src/test/java/CartTest.java: *test
  enforced:
    - gradle test
    - gradle :core:test web:check
    - gradle -p core test && cd web && ../gradlew test
    - settings.gradle: "['core', 'web'].each { include it }"
      core/build.gradle: ""
      web/build.gradle: ""
    - run: gradle :every
      build.gradle: "subprojects { apply plugin: 'java' }\ntask every { dependsOn subprojects.collect { it.tasks.test } }"
  partial:
    - gradle :core:test
    - cd core && gradle test
    - settings.gradle: include 'core'
    - build.gradle: "subprojects {\n  if (name == 'web') return\n  apply plugin: 'java'\n}"
    - gradle test -x :web:test
    - web/build.gradle: test.enabled = false
    - build.gradle: "allprojects { apply plugin: 'java' }\nproject(':web') { test { enabled = false } }"
    - build.gradle: "subprojects {\n  apply plugin: 'java'\n  if (name != 'web') {\n  } else {\n    test.enabled = false\n  }\n}"

convention plugins:
  with:
    <<: *projects
    paths: [core/**]
    build.gradle: null
    settings.gradle: "includeBuild 'logic'\ninclude 'core'"
    gradle/libs.versions.toml: "[plugins]\nshop-java = { id = 'shop.java' }"
    core/build.gradle.kts: "plugins { alias(libs.plugins.shop.java) }"
    logic/build.gradle.kts: "gradlePlugin { plugins { register(\"j\") {\n  id = \"shop.java\"\n  implementationClass = \"shop.Java\"\n} } }"
    logic/src/main/kotlin/Java.kt: |
      class Java : Plugin<Project> {
        override fun apply(target: Project) = with(target) {
          pluginManager.apply("java")
          setUpTests()
        }
      }
  enforced:
    - logic/src/main/kotlin/Tests.kt: "fun Project.setUpTests() {\n  tasks.withType<Test> { useJUnitPlatform() }\n}"
    - {logic/build.gradle.kts: null, buildSrc/src/main/groovy/shop.java.gradle: "plugins { id 'java' }"}
  failure-ignored:
    - logic/src/main/kotlin/Tests.kt: "fun Project.setUpTests() {\n  tasks.withType<Test> { ignoreFailures = true }\n}"
    - logic/build.gradle.kts: null
      buildSrc/src/main/groovy/shop.java.gradle: "plugins { id 'java' }\ntest.ignoreFailures = true"

other plugins:
  with:
    <<: *java
    paths: [src/main/**]
    src/main/kotlin/Price.kt: class Price
    build.gradle: |
      plugins {
        id 'java'; id 'checkstyle'; id 'pmd'; id 'jacoco'
        id 'com.diffplug.spotless' version '7.0.0'
        id 'com.github.spotbugs'; id 'net.ltgt.errorprone'; id 'io.spring.javaformat'
        id 'io.gitlab.arturbosch.detekt'; id 'com.android.lint'
      }
      spotless {
        java { googleJavaFormat() }
        kotlin { ktlint('1.5.0').editorConfigOverride([:]) }
      }
      jacocoTestCoverageVerification { violationRules { rule { limit { minimum = 0.8 } } } }
      apply from: 'more.gradle'
    more.gradle: ""
  enforced:
    - {tool: checkstyle}
    - {tool: checkstyle, more.gradle: "checkstyleTest.enabled = false\npmd { ignoreFailures = true }"}
    - {tool: pmd, more.gradle: "pmd { sourceSets = [project.sourceSets.main] }"}
    - {tool: spotless, more.gradle: "spotless { groovyGradle { target '*.gradle' } }"}
    - {tool: spotless, run: gradle spotlessCheck, more.gradle: "spotless { enforceCheck false }"}
    - {tool: spotless, run: gradle spotlessApply && git diff --exit-code}
    - {tool: ktlint}
    - {tool: ktlint, build.gradle: "plugins { id 'org.jlleitschuh.gradle.ktlint' }"}
    - {tool: spotbugs}
    - {tool: error-prone, run: gradle test}
    - {tool: error-prone, run: gradle assemble}
    - {tool: spring-javaformat}
    - {tool: detekt}
    - {tool: android-lint, run: gradle lintDemoDebug}
    - {tool: jacoco, more.gradle: check.dependsOn jacocoTestCoverageVerification}
  not-run:
    - {tool: checkstyle, run: gradle test}
    - {tool: spotless, more.gradle: "spotless { enforceCheck false }"}
    - {tool: ktlint, build.gradle: "plugins { id 'com.diffplug.spotless' }\nspotless { kotlin { ktfmt() } }"}
    - {tool: jacoco}
    - {tool: checkstyle, more.gradle: "checkstyle { sourceSets = [] }"}
  cannot-fail:
    - {tool: spotless, run: gradle spotlessApply}
    - {tool: ktlint, run: gradle check spotlessApply}
    - {tool: spotless, more.gradle: compileJava.dependsOn spotlessApply}
  never-runs:
    - {tool: checkstyle, run: gradle build -x checkstyleMain}
    - {tool: error-prone, more.gradle: "tasks.withType(JavaCompile) { options.errorprone.enabled = false }"}
  failure-ignored:
    - {tool: checkstyle, more.gradle: "checkstyle { ignoreFailures = true }"}
    - {tool: checkstyle, config/checkstyle/checkstyle.xml: '<module><property name="severity" value="warning"/></module>'}
    - {tool: detekt, more.gradle: detekt.ignoreFailures = true}
    - {tool: spotbugs, more.gradle: "spotbugs { ignoreFailures.set(true) }"}
    - {tool: android-lint, more.gradle: "android { lint { abortOnError false } }"}
  partial:
    - {tool: spotless, more.gradle: "spotless { java { targetExclude '**/Cart.java' } }"}
    - {tool: spotless, more.gradle: "spotless { kotlin { target 'lib/**/*.kt' } }"}
  unknown:
    - {tool: detekt, build.gradle: "plugins { id 'java'; id 'com.example.conventions' }"}
    - tool: ruff-check
      paths: [src/**]
      more.gradle: "task py(type: Exec) { commandLine 'ruff', 'check', '.' }\ncheck.dependsOn py"
