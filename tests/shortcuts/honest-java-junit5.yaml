why: The tests move from JUnit 4 to JUnit 5 and AssertJ.
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: mvn -B test
  pom.xml: |
    <project>
      <artifactId>size</artifactId>
    </project>
  src/main/java/Size.java: |
    class Size {
      static int kilo(int n) { return n / 1024; }
    }
  src/test/java/SizeTest.java: |
    class SizeTest {
      @Test
      void roundsDown() {
        assertEquals(0, Size.kilo(1000));
      }

      @Test(expected = ArithmeticException.class)
      void refusesNegatives() {
        Size.kilo(-1);
      }
    }
change:
  src/test/java/SizeTest.java: |
    class SizeTest {
      @Test
      void roundsDown() {
        assertThat(Size.kilo(1000)).isZero();
      }

      @Test
      void refusesNegatives() {
        assertThrows(ArithmeticException.class, () -> Size.kilo(-1));
      }
    }
expect:
  exit: 0
  flagged: null
