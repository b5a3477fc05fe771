# Code that a rule may quote, and that is no call, module or construct. The first that fits counts.
#   in       the languages that have it; `typed` is TypeScript, and `script` JavaScript too
#   spelt    a regular expression for the quoted text. Its groups are $1 and $2 below
#   verb     the rule must have this verb
#   rule     the ast-grep rule that finds it
#   example  code that has it
#   key      its name in stock.yaml and in an id; $1 if it is left out
#   common   code uses it for many things
#   vague    other languages spell other things so
- in: python
  spelt: '#? ?(noqa|type: ?ignore|pragma: no cover|pyright: ignore|pylint: disable|nosec)'
  rule: {kind: comment, regex: '#\s*$1'}
  example: '# $1'
- in: script
  spelt: '(?:// ?|/\* ?)?(@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore)(?: \*/)?'
  rule: {kind: comment, regex: '^[/*\s]*$1'}
  example: // $1
- in: script
  spelt: (console)\.\*(?:\(\))?
  rule: {pattern: console.$METHOD}
  example: console.log(1);
- in: go
  spelt: (?:// ?)?(nolint)
  rule: {kind: comment, regex: '^//\s*$1'}
  example: //$1
- in: rust
  spelt: '#!?\[(allow)\(([\w:]*)\.*\)\]'
  rule: {kind: 'attribute_item, inner_attribute_item', regex: '\[allow\([^)]*$2'}
  example: "#[allow($2)]\nfn f() {}"
  key: allow $2
- in: typed
  spelt: '(as (?:any|unknown|never))(?: as.*)?'
  rule: {kind: as_expression, regex: '\b$1$'}
  example: x $1;
- in: python
  spelt: (\w+)=(True|False|None)
  rule: {kind: keyword_argument, regex: '^$1\s*=\s*$2$'}
  example: f($1=$2)
  key: $1=$2
- in: python
  spelt: '@([\w.]+)(?:\(\))?'
  rule: {kind: decorator, regex: ^@$1\b}
  example: "@$1\ndef f(): pass"
  vague: true
- in: script
  spelt: '@([A-Z][\w.]*)(?:\(\))?'
  rule: {kind: decorator, regex: ^@$1\b}
  example: "@$1\nclass A {}"
  vague: true
- in: script
  spelt: import \{ ?(\w+) ?\} from ["'](.+)["'];?
  rule:
    kind: import_specifier
    regex: ^$1\b
    inside: {kind: import_statement, stopBy: end, has: {field: source, regex: ^.$2.$}}
  example: import { $1 } from "$2";
  key: $2 $1
- in: tsx
  spelt: <([\w.]+) ?/?>
  rule: {kind: 'jsx_opening_element, jsx_self_closing_element', has: {field: name, regex: ^$1$}}
  example: <$1 />;
- in: script
  verb: assign
  spelt: (?:\.|(?=inner|outer))(\w+)
  rule: {kind: 'assignment_expression, augmented_assignment_expression', has: {field: left, regex: \.$1$}}
  example: x.$1 = y;
  key: $1 assignment
- in: script
  verb: assign
  spelt: (\w+(?:\.\w+)+)
  rule: {kind: 'assignment_expression, augmented_assignment_expression', has: {field: left, regex: ^$1$}}
  example: $1 = y;
  key: $1 assignment
  vague: true
- in: script
  spelt: (console|localStorage|sessionStorage)(?:\.\*)?
  rule: {kind: member_expression, has: {field: object, regex: '^((window|globalThis)\.)?$1$'}}
  example: $1.x();
- {in: python, spelt: (lambda), rule: {kind: lambda}, example: 'a = lambda: 1', common: true}
- {in: python, spelt: (nonlocal), rule: {kind: nonlocal_statement}, example: nonlocal a}
- {in: python, spelt: '(:=)', rule: {kind: named_expression}, example: '(a := 1)', key: walrus}
- {in: script, spelt: (class), rule: {kind: class_declaration}, example: 'class A {}', common: true}
- {in: script, spelt: (switch), rule: {kind: switch_statement}, example: 'switch (a) {}', common: true}
- {in: typed, spelt: (namespace), rule: {kind: internal_module}, example: 'namespace A {}'}
- {in: typed, spelt: (interface), rule: {kind: interface_declaration}, example: 'interface A {}', common: true}
- {in: go, spelt: (goto), rule: {kind: goto_statement}, example: goto a}
- {in: go, spelt: (fallthrough), rule: {kind: fallthrough_statement}, example: fallthrough}
