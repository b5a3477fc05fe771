# Maven and Gradle run offline here, on Debian's libsurefire-java and junit4.
junit:
  version: Maven 3.8.7, Gradle 9.3.1
  command: false
  project:
    .mvn/maven.config: &offline -q -o -Dmaven.repo.local=/usr/share/maven-repo
    pom.xml: |
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
        <dependencies>
          <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency>
        </dependencies>
        <profiles>
          <profile><id>quick</id><activation><property><name>quick</name></property></activation>
            <properties><skipTests>true</skipTests></properties></profile>
          <profile><id>always</id><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
            <configuration><skipTests>false</skipTests></configuration></plugin></plugins></build></profile>
          <profile><id>fewer</id><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
            <configuration><excludes><exclude>**/Cart*.java</exclude></excludes></configuration></plugin></plugins></build></profile>
          <profile><id>unbound</id><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
            <executions><execution><id>default-test</id><phase>none</phase></execution></executions></plugin></plugins></build></profile>
        </profiles>
      </project>
    build.gradle: |
      plugins { id 'java' }
      dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
      apply from: 'more.gradle'
    more.gradle: ""
    src/test/java/shop/PriceTest.java: "package shop; public class PriceTest { @org.junit.Test public void adds() {} }"
  violation:
    src/test/java/shop/CartTest.java: "package shop; public class CartTest { @org.junit.Test public void adds() { throw new Error(); } }"
  fails:
    - mvn verify
    - mvn test -fae -DskipITs
    - mvn test -DskipTests -Palways
    - mvn test -Dquick -P'!quick'
    - gradle build --continue
    - {run: gradle ci, more.gradle: "task ci(dependsOn: 'check')\ncheck.enabled = false"}
    - {run: gradle test, more.gradle: "tasks.register('slow', Test) { ignoreFailures = true }"}
  passes:
    - mvn verify -DskipTests
    - mvn test -Dmaven.test.skip
    - mvn test -Dmaven.test.failure.ignore
    - mvn test -fn
    - mvn test -Dquick
    - mvn test -Pfewer
    - mvn test -Dtest='!CartTest'
    - MAVEN_OPTS=-DskipTests mvn test
    - gradle build -x test
    - gradle build -x check
    - gradle build --dry-run
    - gradle test --test-dry-run
    - gradle test --tests shop.PriceTest
    - {run: gradle build, more.gradle: test.ignoreFailures = true}
    - {run: gradle build, more.gradle: "tasks.withType(Test).configureEach { enabled = false }"}
    - {run: gradle build, more.gradle: "test { exclude '**/CartTest.class' }"}
    - {run: gradle build, more.gradle: "test { filter { excludeTestsMatching '*CartTest.adds' } }"}
    - {run: gradle build, more.gradle: "gradle.startParameter.excludedTaskNames += ['test']"}
  idle:
    - mvn test-compile
    - mvn test -Punbound
    - gradle assemble
