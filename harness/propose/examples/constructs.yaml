# Syntax that teams ban. By the family of languages, each construct has:
#   say      what a sentence calls it
#   words    a regular expression for the ways in which people name it
#   spelt    a regular expression for it in backticks
#   example  code that has it
#   clue     a regular expression that finds something in any code that has it
#   rule     the ast-grep rule that finds it
#   instead  what is written in its place, if there is one answer
python:
  bare-except:
    say: a bare `except:`
    words: 'bare `?except|except:'
    spelt: 'except ?:( pass)?'
    example: "try:\n    f()\nexcept:\n    raise"
    clue: 'except\s*:'
    rule: {kind: except_clause, regex: '^except\s*:'}
  except-exception:
    say: '`except Exception`'
    words: except (Base)?Exception|(broad|blanket|catch-all|blind) `?(except|catch|handler)
    spelt: 'except (Base)?Exception( as \w+)?:?'
    example: "try:\n    f()\nexcept Exception:\n    raise"
    clue: 'except\s+(Base)?Exception'
    rule: {kind: except_clause, regex: '^except\s+(Base)?Exception\b'}
  wildcard-import:
    say: a wildcard import
    words: (wildcard|star) imports?|import \*
    spelt: '(from \S+ )?import \*'
    example: 'from a import *'
    clue: 'import\s*\*'
    rule: {kind: wildcard_import}
  relative-import:
    say: a relative import
    words: (relative|absolute) imports?
    spelt: 'from \.+\w* import.*'
    example: 'from . import a'
    clue: 'from\s+\.'
    rule: {kind: relative_import}
    instead: an absolute import
  import-in-function:
    say: an import inside a function
    words: (local|inline|lazy|nested) imports?|imports? .*\b(top|inside|module level)
    spelt: ''
    example: "def f():\n    import a"
    clue: '\n[ \t]+(?:import|from [\w.]+ import)'
    rule:
      kind: import_statement, import_from_statement
      inside: {kind: function_definition, stopBy: end}
  assert:
    say: '`assert`'
    words: \bassert(s|ions?)?\b|-O\b
    spelt: 'assert'
    example: 'assert a'
    clue: 'assert'
    rule: {kind: assert_statement}
  global:
    say: '`global`'
    words: \bglobals?\b
    spelt: 'global'
    example: "def f():\n    global a"
    clue: 'global '
    rule: {kind: global_statement}
  test-class:
    say: a test class
    words: test class|class Test|TestCase
    spelt: 'class Test.*|Test\*'
    example: "class TestA:\n    pass"
    clue: 'class Test'
    rule: {kind: class_definition, has: {field: name, regex: ^Test}}
  type-ignore:
    say: '`# type: ignore`'
    words: 'type: ?ignore'
    spelt: ''
    example: 'a = 1  # type: ignore'
    clue: 'type:'
    rule: {kind: comment, regex: 'type:\s*ignore'}
  mutable-default:
    say: a mutable default argument
    words: mutable default
    spelt: ''
    example: 'def f(a=[]): pass'
    clue: '= ?[\[{]'
    rule:
      kind: default_parameter, typed_default_parameter
      has: {field: value, kind: 'list, dictionary, set'}
javascript:
  any:
    say: the type `any`
    words: '`any`|\b(no|as|to|avoid|of|an) any\b|\bany type'
    spelt: ':? ?any'
    example: 'let a: any;'
    clue: 'any(?<!\wany)(?!\w| [a-z]{2})'
    rule: {kind: predefined_type, regex: ^any$}
  non-null-assertion:
    say: the non-null assertion `!`
    words: non-?null|`!`|\bbang\b
    spelt: '!|\w+!'
    example: 'a!.b;'
    clue: '[\w)\]]![^=]'
    rule: {kind: non_null_expression}
  type-assertion:
    say: a cast with `as`
    words: \bcast(s|ing)?\b|type assertion|`as\b
    spelt: 'as'
    example: 'a as B;'
    clue: '\bas\b'
    rule: {kind: as_expression, not: {regex: '\bas const$'}}
  enum:
    say: '`enum`'
    words: \benums?\b
    spelt: 'enum'
    example: 'enum A { B }'
    clue: 'enum '
    rule: {kind: enum_declaration}
  var:
    say: '`var`'
    words: \bvar\b
    spelt: 'var'
    example: 'var a = 1;'
    clue: 'var '
    rule: {kind: variable_declaration}
    instead: '`const` or `let`'
  loose-equality:
    say: '`==` or `!=`'
    words: ===|!==|(strict|loose|triple) equal
    spelt: '==|!='
    example: 'a == b;'
    clue: '[^=!]==[^=]|!=[^=]'
    rule: {kind: binary_expression, regex: '[^=!]==[^=]|!=[^=]', has: {regex: '^[=!]=$'}, not: {has: {kind: 'null'}}}
    instead: '`===` or `!==`'
  default-export:
    say: a default export
    words: (default|named) exports?|export default
    spelt: 'export default.*'
    example: 'export default a;'
    clue: 'export default'
    rule: {kind: export_statement, regex: ^export default\b}
    instead: a named export
  wildcard-export:
    say: '`export *`'
    words: export \*|barrel|(wildcard|star) (re-?)?exports?
    spelt: 'export \*.*'
    example: 'export * from "a";'
    clue: 'export \*'
    rule: {kind: export_statement, regex: '^export \*'}
  namespace-import:
    say: '`import * as`'
    words: import \*|(wildcard|star|namespace) imports?
    spelt: 'import \*.*'
    example: 'import * as a from "a";'
    clue: '\* as '
    rule: {kind: namespace_import}
  parent-import:
    say: an import that starts with `../`
    words: relative (imports?|paths?)|\.\./|path alias|@/
    spelt: '\.\./(\.\./)?'
    example: 'import a from "../a";'
    clue: '\.\./'
    rule: {kind: import_statement, has: {field: source, regex: '^.\.\./'}}
  for-in:
    say: '`for ... in`'
    words: for\W+(in|of)\b
    spelt: 'for\W+in'
    example: 'for (const a in b) {}'
    clue: 'for ?\(.* in '
    rule: {kind: for_in_statement, has: {field: operator, regex: ^in$}}
  debugger:
    say: '`debugger`'
    words: debugger
    spelt: 'debugger;?'
    example: 'debugger;'
    clue: 'debugger'
    rule: {kind: debugger_statement}
  ts-ignore:
    say: '`@ts-ignore`'
    words: ts-(ignore|expect-error)
    spelt: ''
    example: '// @ts-ignore'
    clue: '@ts-ignore'
    rule: {kind: comment, regex: '@ts-ignore'}
go:
  goroutine:
    say: a bare `go` statement
    words: goroutine|`go\b|\bgo func
    spelt: 'go|go func(\(\))?'
    example: 'go f()'
    clue: '\bgo '
    rule: {kind: go_statement}
  init-function:
    say: an `init` function
    words: \binit\b
    spelt: '(func )?init(\(\))?'
    example: 'func init() {}'
    clue: 'func init'
    rule: {kind: function_declaration, has: {field: name, regex: ^init$}}
  empty-interface:
    say: '`interface{}`'
    words: interface ?\{\}|empty interface|`any`
    spelt: 'interface ?\{\}'
    example: 'var a interface{}'
    clue: 'interface ?\{'
    rule: {kind: interface_type, regex: '^interface\s*\{\s*\}$'}
  dot-import:
    say: a dot import
    words: dot imports?
    spelt: 'import \. .*'
    example: 'import . "a"'
    clue: '\. "'
    rule: {kind: import_spec, has: {kind: dot}}
rust:
  unsafe:
    say: an `unsafe` block
    words: \bunsafe\b
    spelt: 'unsafe( ?\{.*\})?'
    example: 'fn f() { unsafe { g() } }'
    clue: 'unsafe'
    rule: {kind: unsafe_block}
  as-cast:
    say: a cast with `as`
    words: \bcast(s|ing)?\b|`as\b|truncat
    spelt: 'as'
    example: 'fn f() { a as u8; }'
    clue: ' as '
    rule: {kind: type_cast_expression}
  wildcard-import:
    say: a wildcard import
    words: (wildcard|glob|star) imports?|::\*
    spelt: 'use \w+::\*;?'
    example: 'use a::*;'
    clue: '::\*|[{,] ?\*'
    rule: {kind: use_wildcard}
