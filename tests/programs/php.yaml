phpunit:
  version: "9.6"
  project:
    phpunit.xml.dist: <phpunit><testsuites><testsuite name="all"><directory suffix="Test.php">tests</directory></testsuite></testsuites></phpunit>
    tests/unit/OkTest.php: <?php class OkTest extends PHPUnit\Framework\TestCase { function testOk() { $this->assertTrue(true); } }
  violation:
    tests/ATest.php: <?php /** @group slow */ class ATest extends PHPUnit\Framework\TestCase { function testA() { $this->fail(); } }
  fails:
    - phpunit tests
    - phpunit --exclude-group network
    - {run: phpunit, phpunit.xml: <phpunit><testsuites><testsuite name="a"><directory>te*s</directory></testsuite></testsuites></phpunit>}
    - {run: artisan test, real: false}
  passes:
    - phpunit tests/unit
    - {run: phpunit, phpunit.xml: <phpunit><testsuites><testsuite name="a"><directory>tests/unit</directory></testsuite></testsuites></phpunit>}
    - {run: phpunit -c ci.xml, ci.xml: <phpunit><testsuites><testsuite name="a"><directory>tests</directory><exclude>./tests/ATest.php</exclude></testsuite></testsuites></phpunit>}
  unknown: [phpunit --filter Ok, phpunit --exclude-group slow, {run: phpunit, phpunit.xml: <phpunit>}]
  idle: [phpunit --list-tests]
pest:
  violation: {tests/ATest.php: ""}
  unknown: [pest --filter a]
phpstan:
  project: {phpstan.neon: "parameters:\n\tlevel: 8\n\tpaths:\n\t\t- src/ # ours\n\tignoreErrors:\n\t\t- '#a: \\w+#'\n"}
  violation: {src/old/a.php: ""}
  fails: [phpstan, phpstan analyze src --level 5]
  passes:
    - {run: phpstan, phpstan.neon: "parameters:\n\tpaths:\n\t\t- lib\n"}
    - {run: phpstan, phpstan.neon: "parameters:\n\tpaths:\n\t\t- src\n\texcludePaths:\n\t\t- src/old/*\n"}
    - {run: phpstan, phpstan.neon: "parameters:\n\tpaths:\n\t\t- src\n\texcludePaths:\n\t\tanalyse:\n\t\t\t- src/old\n"}
  unknown: [{run: phpstan, phpstan.neon: "parameters:\n\texcludePaths:\n\t\t- */old/*\n"}, {run: phpstan, phpstan.neon: "parameters:\n\tpaths:\n\t\t- %currentWorkingDirectory%/src\n"}]
  idle: [phpstan analyse --generate-baseline, phpstan clear-result-cache]
psalm:
  project: {psalm.xml: '<psalm xmlns="https://getpsalm.org/schema/config"><projectFiles><directory name="src"/></projectFiles></psalm>'}
  violation: {src/old/a.php: ""}
  passes: [{run: psalm, psalm.xml: '<psalm><projectFiles><directory name="src"/><ignoreFiles><directory name="src/old"/></ignoreFiles></projectFiles></psalm>'}]
  unknown: [psalm --report=results.sarif]
  idle: [psalm --set-baseline=a.xml]
php-cs-fixer:
  violation: {a.php: ""}
  fails: [php-cs-fixer check]
  rewrites: [php-cs-fixer fix]
pint:
  violation: {app/a.php: ""}
  fails: [pint --repair, {uses: aglipanci/laravel-pint-action@2.5, with: {testMode: true}}]
  passes: [pint --test --dirty, {run: pint --test, pint.json: {exclude: [app]}}]
  rewrites: [pint, {uses: aglipanci/laravel-pint-action@2.5}]
rector:
  violation: {a.php: ""}
  fails: [rector -n]
  rewrites: [rector, rector process]
phpcs:
  version: "3.7"
  project: {phpcs.xml: '<ruleset name="a"><file>.</file><rule ref="Generic.PHP.LowerCaseConstant"/></ruleset>', a.php: "<?php echo true;\n"}
  violation: {a.php: "<?php echo TRUE;\n"}
  fails: [phpcs --runtime-set ignore_warnings_on_exit 1]
  unknown: [phpcs --runtime-set ignore_errors_on_exit 1]
  idle: [phpcs -i]
php-lint:
  version: "8.2"
  project: {a.php: "<?php echo 1;\n"}
  violation: {a.php: "<?php echo (;\n"}
  fails: [php -l a.php, {run: parallel-lint --exclude vendor ., real: false}]
  idle: [php -v]
composer-audit:
  violation: {composer.json: {}}
