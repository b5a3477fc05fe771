tests:
  with: &java
    tool: junit
    rules: null
    paths: ["**/*.java"]
    run: mvn -B verify
    pom.xml: <project><artifactId>shop</artifactId></project>
    src/main/java/shop/Cart.java: class Cart {}
    src/test/java/shop/CartTest.java: &test "class CartTest { @Test @Tag(\"slow\") void adds() {} }"
  enforced:
    - mvn test
    - mvn -B -ntp -fae -T 1C clean install -DskipITs -Dmaven.javadoc.skip
    - mvn verify -DskipTests=false
    - mvn install -DskipTests && mvn surefire:test
    - mvn test -Dtest='Cart*'
    - mvn test -DexcludedGroups=flaky
    - {run: mvn, pom.xml: <project><build><defaultGoal>clean verify</defaultGoal></build></project>}
    - {tool: ./mvnw verify, run: mvn test}
    - pom.xml: <project><name>S&oslash;ren</name><!-- <skipTests>true</skipTests> --></project>
    - run: mvn verify -DskipTests
      pom.xml: <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
        <configuration><skipTests>false</skipTests></configuration></plugin></plugins></build></project>
  never-runs:
    - mvn verify -DskipTests
    - mvn verify -D maven.test.skip=true
    - MAVEN_ARGS=-DskipTests mvn verify
    - MAVEN_OPTS="-Xmx1g -DskipTests" mvn verify
    - .mvn/maven.config: "-B\r\n-DskipTests\r\n"
    - pom.xml: <project><properties><maven.test.skip>true</maven.test.skip></properties></project>
    - pom.xml: <project><properties><quick>true</quick></properties><build><pluginManagement><plugins>
        <plugin><artifactId>maven-surefire-plugin</artifactId><configuration><skip>${quick}</skip>
        </configuration></plugin></plugins></pluginManagement></build></project>
  failure-ignored:
    - mvn verify -fn
    - mvn verify -Dmaven.test.failure.ignore
    - .mvn/maven.config: --fail-never
    - pom.xml: <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration>
        <testFailureIgnore>true</testFailureIgnore></configuration></plugin></plugins></build></project>
  not-run:
    - mvn compile
    - mvn test-compile dependency:resolve
    - mvn --version
    - src/test/java/shop/CartTest.java: null
    - pom.xml: <project><packaging>pom</packaging></project>
    - pom.xml: <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><executions><execution>
        <id>default-test</id><phase>none</phase></execution></executions></plugin></plugins></build></project>
  partial:
    - mvn test -Dtest=OtherTest
    - mvn test -Dtest='!CartTest'
    - mvn test -Dtest='CartTest#adds'
    - mvn test -DexcludedGroups=slow
    - src/test/java/shop/CartSpec.java: *test
    - pom.xml: <project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration><excludes>
        <exclude>**/Cart*.java</exclude></excludes></configuration></plugin></plugins></build></project>
  unknown:
    - mvn verify $(cat flags)
    - mvn verify -DskipTests=${{ vars.QUICK }}
    - pom.xml: <project><build></project>
    - pom.xml: <project><modules><module>elsewhere</module></modules></project>

profiles:
  with:
    <<: *java
    pom.xml: |
      <project><profiles>
        <profile><id>quick</id><activation><property><name>quick</name></property></activation>
          <properties><skipTests>true</skipTests></properties></profile>
      </profiles></project>
  enforced:
    - mvn verify
    - mvn verify -Dquick -P'!quick'
    - steps: [{uses: actions/setup-java@v4, with: {java-version: 21}}, mvn verify]
      pom.xml: &old-java <project><profiles><profile><activation><jdk>[1.8,17)</jdk></activation>
        <properties><skipTests>true</skipTests></properties></profile></profiles></project>
    - run: mvn verify -Pall
      pom.xml: &by-default <project><profiles><profile><activation><activeByDefault>true</activeByDefault></activation>
        <properties><skipTests>true</skipTests></properties></profile><profile><id>all</id></profile></profiles></project>
  never-runs:
    - mvn verify -Pquick
    - mvn verify -Dquick
    - pom.xml: *by-default
    - steps: [{uses: actions/setup-java@v4, with: {java-version: 11}}, mvn verify]
      pom.xml: *old-java
    - pom.xml: <project><profiles><profile><activation><property><name>env.CI</name></property></activation>
        <properties><skipTests>true</skipTests></properties></profile></profiles></project>
  unknown:
    - mvn verify -P ${{ vars.PROFILE }}
    - pom.xml: <project><profiles><profile><activation><jdk>21</jdk></activation>
        <properties><skipTests>true</skipTests></properties></profile></profiles></project>

modules:
  with:
    <<: *java
    src/main/java/shop/Cart.java: null
    src/test/java/shop/CartTest.java: null
    pom.xml: <project><artifactId>top</artifactId><packaging>pom</packaging>
      <modules><module>core</module><module>web</module></modules></project>
    core/pom.xml: <project><parent><artifactId>top</artifactId></parent><artifactId>core</artifactId></project>
    web/pom.xml: <project><parent><artifactId>top</artifactId></parent><artifactId>web</artifactId>
      <dependencies><dependency><artifactId>core</artifactId></dependency></dependencies></project>
    core/src/test/java/CartTest.java: *test
    web/src/test/java/CartTest.java: *test
  enforced:
    - mvn verify
    - mvn verify -pl :web -am
    - mvn -f core/pom.xml test && cd web && mvn test
  partial:
    - mvn verify -pl web
    - mvn verify -pl '!core'
    - extra/src/test/java/CartTest.java: *test
    - core/pom.xml: <project><properties><skipTests>true</skipTests></properties></project>
  never-runs:
    - pom.xml: <project><artifactId>top</artifactId><properties><skipTests>true</skipTests></properties>
        <modules><module>core</module><module>web</module></modules></project>
  not-run:
    - mvn -N verify

integration tests:
  with:
    <<: *java
    paths: ["**/*IT.java"]
    src/test/java/shop/CartIT.java: *test
    pom.xml: <project><build><plugins><plugin><artifactId>maven-failsafe-plugin</artifactId><executions><execution>
      <goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions></plugin></plugins></build></project>
  enforced:
    - mvn verify
    - pom.xml: <project><parent><artifactId>spring-boot-starter-parent</artifactId></parent><build><plugins>
        <plugin><artifactId>maven-failsafe-plugin</artifactId></plugin></plugins></build></project>
  failure-ignored:
    - mvn integration-test
  never-runs:
    - mvn verify -DskipITs
  paths-uncovered:
    - mvn package

checkstyle:
  with:
    <<: *java
    tool: checkstyle
    paths: [src/main/**]
    pom.xml: <project><build><plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId><executions>
      <execution><goals><goal>check</goal></goals></execution></executions></plugin></plugins></build></project>
  enforced:
    - mvn verify -DskipTests
    - {run: "mvn checkstyle:check", pom.xml: <project/>}
    - mvn org.apache.maven.plugins:maven-checkstyle-plugin:3.6.0:check
    - mvn verify -Dcheckstyle.config.location=google_checks.xml -Dcheckstyle.violationSeverity=warning
  not-run:
    - mvn package
    - mvn checkstyle:checkstyle
    - pom.xml: <project><build><plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin></plugins></build></project>
    - pom.xml: <project><build><pluginManagement><plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId><executions>
        <execution><goals><goal>check</goal></goals></execution></executions></plugin></plugins></pluginManagement></build></project>
  never-runs:
    - mvn verify -Dcheckstyle.skip
  failure-ignored:
    - mvn verify -Dcheckstyle.failOnViolation=false
    - mvn verify -Dcheckstyle.config.location=google_checks.xml
    - run: mvn verify -Dcheckstyle.config.location=style.xml
      style.xml: <module name="Checker"><property name="severity" value="warning"/></module>
  partial:
    - paths: ["**/*.java"]
  unknown:
    - mvn verify -Dcheckstyle.maxAllowedViolations=40
    - pom.xml: <project><parent><artifactId>company-parent</artifactId></parent></project>

other plugins:
  with:
    <<: *java
    paths: [src/main/**]
    src/main/kotlin/Price.kt: class Price
    pom.xml: |
      <project><build><plugins>
        <plugin><artifactId>spotless-maven-plugin</artifactId>
          <configuration><java><googleJavaFormat/></java><kotlin><ktlint/></kotlin></configuration></plugin>
        <plugin><artifactId>maven-compiler-plugin</artifactId><configuration><compilerArgs>
          <arg>-XDcompilePolicy=simple</arg><arg>-Xplugin:ErrorProne ${prone}</arg></compilerArgs></configuration></plugin>
        <plugin><artifactId>jacoco-maven-plugin</artifactId><executions><execution><goals><goal>check</goal></goals>
          <configuration><rules><rule><limits><limit><minimum>0.8</minimum></limit></limits></rule></rules></configuration>
        </execution></executions></plugin>
      </plugins></build></project>
  enforced:
    - {tool: spotless, run: "mvn spotless:check"}
    - {tool: ktlint, run: "mvn spotless:check"}
    - {tool: error-prone, run: mvn compile}
    - {tool: jacoco}
    - {tool: pmd, run: "mvn pmd:check"}
    - {tool: spotbugs, run: "mvn compile spotbugs:check"}
    - {tool: spring-javaformat, run: "mvn spring-javaformat:validate"}
  not-run:
    - {tool: error-prone, pom.xml: <project/>}
    - {tool: jacoco, run: mvn test}
    - {tool: pmd, run: "mvn pmd:pmd"}
  cannot-fail:
    - {tool: spotless, steps: ["mvn spotless:apply", "mvn spotless:check"]}
  never-runs:
    - {tool: ktlint, run: "mvn spotless:check -Dspotless.check.skip"}
    - {tool: jacoco, run: mvn verify -DskipTests}
  failure-ignored:
    - {tool: error-prone, run: mvn compile -Dprone=-XepAllErrorsAsWarnings}
    - {tool: jacoco, run: mvn verify -Djacoco.haltOnFailure=false}
    - {tool: spotbugs, run: "mvn spotbugs:check -Dspotbugs.failOnError=false"}
  unknown:
    - tool: ruff-check
      paths: [src/**]
      pom.xml: <project><build><plugins><plugin><artifactId>exec-maven-plugin</artifactId><executions><execution>
        <goals><goal>exec</goal></goals><configuration><executable>ruff</executable><commandlineArgs>check .</commandlineArgs>
        </configuration></execution></executions></plugin></plugins></build></project>

wrapper:
  with: {<<: *java, run: ./mvnw verify}
  enforced:
    - mvnw: &stock "#!/bin/sh\n. .mvn/wrapper/maven-wrapper.properties\n[ -x /bin/java ] || exit 1\nexec_maven \"$@\"\n"
    - {mvnw: *stock, run: sh mvnw verify}
    - mvnw: "#!/bin/sh\nexec \"$JAVACMD\" -cp maven-wrapper.jar \"-Dmaven.mainClass=$MAIN\" \"$@\"\n"
    - mvnw: "#!/bin/sh\nexec mvn \"$@\"\n"
  never-runs:
    - mvnw: "#!/bin/sh\nexec mvn -DskipTests \"$@\"\n"
  not-run:
    - mvnw: "#!/bin/sh\nexit 0\n"
  unknown:
    - mvnw: "#!/bin/sh\n. maven-wrapper.properties\nexec_maven \"$@\" || true\n"
    - mvnw: "#!/bin/sh\nexit 0\n. maven-wrapper.properties\nexec_maven \"$@\"\n"
    - mvnw: "#!/bin/sh\n. maven-wrapper.properties\nMAVEN_OPTS=-DskipTests\nexec_maven \"$@\"\n"

a plugin of your own:
  with:
    <<: *java
    tool: acme
    paths: [src/main/**]
    .harness/tools/acme.yaml:
      role: lint
      programs: [acme]
      files: ["*.java"]
      plugins: {maven: acme-maven-plugin, tasks: check, skipped_with: skip, exits_zero_with: strict=false}
  enforced: ["mvn acme:check"]
  never-runs: ["mvn acme:check -Dacme.skip"]
  failure-ignored: ["mvn acme:check -Dacme.strict=false"]
  not-run: [mvn verify]
