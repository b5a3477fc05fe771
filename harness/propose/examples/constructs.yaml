# Syntax that teams ban. By the family of languages, each construct has:
#   say      what a sentence calls it
#   words    a regular expression for the ways in which people name it
#   rule     the ast-grep rule that finds it
#   instead  what is written in its place, if there is one answer
python:
  bare-except:
    say: a bare `except:`
    words: 'bare `?except|except:'
    rule: {kind: except_clause, regex: '^except\s*:'}
  except-exception:
    say: '`except Exception`'
    words: except (Base)?Exception|(broad|blanket|catch-all|blind) `?(except|catch|handler)
    rule: {kind: except_clause, regex: '^except\s+(Base)?Exception\b'}
  wildcard-import:
    say: a wildcard import
    words: (wildcard|star) imports?|import \*
    rule: {kind: wildcard_import}
  relative-import:
    say: a relative import
    words: (relative|absolute) imports?
    rule: {kind: relative_import}
    instead: an absolute import
  import-in-function:
    say: an import inside a function
    words: (local|inline|lazy|nested) imports?|imports? .*\b(top|inside|module level)
    rule:
      kind: import_statement, import_from_statement
      inside: {kind: function_definition, stopBy: end}
  assert:
    say: '`assert`'
    words: \bassert(s|ions?)?\b|-O\b
    rule: {kind: assert_statement}
  global:
    say: '`global`'
    words: \bglobals?\b
    rule: {kind: global_statement}
  test-class:
    say: a test class
    words: test class|class Test|TestCase
    rule: {kind: class_definition, has: {field: name, regex: ^Test}}
  type-ignore:
    say: '`# type: ignore`'
    words: 'type: ?ignore'
    rule: {kind: comment, regex: 'type:\s*ignore'}
javascript:
  any:
    say: the type `any`
    words: '`any`|\b(no|as|to|avoid|of|an) any\b|\bany type'
    rule: {kind: predefined_type, regex: ^any$}
  non-null-assertion:
    say: the non-null assertion `!`
    words: non-?null|`!`|\bbang\b
    rule: {kind: non_null_expression}
  type-assertion:
    say: a cast with `as`
    words: \bcast(s|ing)?\b|type assertion|`as\b
    rule: {kind: as_expression, not: {regex: '\bas const$'}}
  enum:
    say: '`enum`'
    words: \benums?\b
    rule: {kind: enum_declaration}
  var:
    say: '`var`'
    words: \bvar\b
    rule: {kind: variable_declaration}
    instead: '`const` or `let`'
  loose-equality:
    say: '`==` or `!=`'
    words: ===|!==|(strict|loose|triple) equal
    rule: {kind: binary_expression, regex: '[^=!]==[^=]|!=[^=]', has: {regex: '^[=!]=$'}, not: {has: {kind: 'null'}}}
    instead: '`===` or `!==`'
  default-export:
    say: a default export
    words: (default|named) exports?|export default
    rule: {kind: export_statement, regex: ^export default\b}
    instead: a named export
  wildcard-export:
    say: '`export *`'
    words: export \*|barrel|(wildcard|star) (re-?)?exports?
    rule: {kind: export_statement, regex: '^export \*'}
  namespace-import:
    say: '`import * as`'
    words: import \*|(wildcard|star|namespace) imports?
    rule: {kind: namespace_import}
  parent-import:
    say: an import that starts with `../`
    words: relative (imports?|paths?)|\.\./|path alias|@/
    rule: {kind: import_statement, has: {field: source, regex: '^.\.\./'}}
  for-in:
    say: '`for ... in`'
    words: for\W+(in|of)\b
    rule: {kind: for_in_statement, has: {field: operator, regex: ^in$}}
  debugger:
    say: '`debugger`'
    words: debugger
    rule: {kind: debugger_statement}
  ts-ignore:
    say: '`@ts-ignore`'
    words: ts-(ignore|expect-error)
    rule: {kind: comment, regex: '@ts-ignore'}
go:
  goroutine:
    say: a bare `go` statement
    words: goroutine|`go\b|\bgo func
    rule: {kind: go_statement}
  init-function:
    say: an `init` function
    words: \binit\b
    rule: {kind: function_declaration, has: {field: name, regex: ^init$}}
  empty-interface:
    say: '`interface{}`'
    words: interface ?\{\}|empty interface|`any`
    rule: {kind: interface_type, regex: '^interface\s*\{\s*\}$'}
  dot-import:
    say: a dot import
    words: dot imports?
    rule: {kind: import_spec, has: {kind: dot}}
rust:
  unsafe:
    say: an `unsafe` block
    words: \bunsafe\b
    rule: {kind: unsafe_block}
  as-cast:
    say: a cast with `as`
    words: \bcast(s|ing)?\b|`as\b|truncat
    rule: {kind: type_cast_expression}
  wildcard-import:
    say: a wildcard import
    words: (wildcard|glob|star) imports?|::\*
    rule: {kind: use_wildcard}
