"""Rule names, as ESLint 8 to 10, typescript-eslint 8 and eslint-config-prettier 10 list them."""

from harness.tools.linter import words

RECOMMENDED = words("""
    constructor-super for-direction getter-return no-async-promise-executor no-case-declarations
    no-class-assign no-compare-neg-zero no-cond-assign no-const-assign no-constant-condition
    no-control-regex no-debugger no-delete-var no-dupe-args no-dupe-class-members no-dupe-else-if
    no-dupe-keys no-duplicate-case no-empty no-empty-character-class no-empty-pattern no-ex-assign
    no-extra-boolean-cast no-fallthrough no-func-assign no-global-assign no-import-assign
    no-invalid-regexp no-irregular-whitespace no-loss-of-precision no-misleading-character-class
    no-nonoctal-decimal-escape no-obj-calls no-octal no-prototype-builtins no-redeclare
    no-regex-spaces no-self-assign no-setter-return no-shadow-restricted-names no-sparse-arrays
    no-this-before-super no-undef no-unexpected-multiline no-unreachable no-unsafe-finally
    no-unsafe-negation no-unsafe-optional-chaining no-unused-labels no-unused-vars
    no-useless-backreference no-useless-catch no-useless-escape no-with require-yield use-isnan
    valid-typeof
""")
RECOMMENDED_8 = words("""
    no-extra-semi no-inner-declarations no-mixed-spaces-and-tabs no-new-symbol
""")
RECOMMENDED_9 = words("""
    no-constant-binary-expression no-empty-static-block no-new-native-nonconstructor
    no-unused-private-class-members
""")
RECOMMENDED_10 = words("""
    no-constant-binary-expression no-empty-static-block no-new-native-nonconstructor
    no-unassigned-vars no-unused-private-class-members no-useless-assignment preserve-caught-error
""")
TYPESCRIPT_CORE_OFF = words("""
    constructor-super getter-return no-class-assign no-const-assign no-dupe-args
    no-dupe-class-members no-dupe-keys no-func-assign no-import-assign
    no-new-native-nonconstructor no-new-symbol no-obj-calls no-redeclare no-setter-return
    no-this-before-super no-undef no-unreachable no-unsafe-negation no-with
""")
TYPESCRIPT_CORE_ON = words("""
    no-var prefer-const prefer-rest-params prefer-spread
""")
TYPESCRIPT_RECOMMENDED = words("""
    ban-ts-comment no-array-constructor no-duplicate-enum-values no-empty-object-type
    no-explicit-any no-extra-non-null-assertion no-misused-new no-namespace
    no-non-null-asserted-optional-chain no-require-imports no-this-alias
    no-unnecessary-type-constraint no-unsafe-declaration-merging no-unsafe-function-type
    no-unused-expressions no-unused-vars no-wrapper-object-types prefer-as-const
    prefer-namespace-keyword triple-slash-reference
""")
TYPESCRIPT_RECOMMENDED_TYPED = words("""
    await-thenable no-array-delete no-base-to-string no-duplicate-type-constituents
    no-floating-promises no-for-in-array no-implied-eval no-misused-promises
    no-redundant-type-constituents no-unnecessary-type-assertion no-unsafe-argument
    no-unsafe-assignment no-unsafe-call no-unsafe-enum-comparison no-unsafe-member-access
    no-unsafe-return no-unsafe-unary-minus only-throw-error prefer-promise-reject-errors
    require-await restrict-plus-operands restrict-template-expressions unbound-method
""")
TYPESCRIPT_STRICT = words("""
    no-dynamic-delete no-extraneous-class no-invalid-void-type
    no-non-null-asserted-nullish-coalescing no-non-null-assertion no-useless-constructor
    prefer-literal-enum-member unified-signatures
""")
TYPESCRIPT_STRICT_TYPED = words("""
    no-confusing-void-expression no-deprecated no-generated-empty-object-type
    no-meaningless-void-operator no-misused-spread no-mixed-enums
    no-unnecessary-boolean-literal-compare no-unnecessary-condition
    no-unnecessary-template-expression no-unnecessary-type-arguments
    no-unnecessary-type-conversion no-unnecessary-type-parameters
    no-unsafe-class-instance-assignment no-unsafe-enum-assignment
    no-unused-destructure-type-properties no-useless-default-assignment
    prefer-reduce-type-parameter prefer-return-this-type related-getter-setter-pairs return-await
    use-unknown-in-catch-callback-variable
""")
TYPESCRIPT_STYLISTIC = words("""
    adjacent-overload-signatures array-type ban-tslint-comment class-literal-property-style
    consistent-generic-constructors consistent-indexed-object-style consistent-type-assertions
    consistent-type-definitions no-confusing-non-null-assertion no-empty-function
    no-inferrable-types prefer-for-of prefer-function-type
""")
TYPESCRIPT_STYLISTIC_TYPED = words("""
    dot-notation non-nullable-type-assertion-style prefer-find prefer-includes
    prefer-nullish-coalescing prefer-optional-chain prefer-regexp-exec
    prefer-string-starts-ends-with
""")
LAYOUT = words("""
    array-bracket-newline array-bracket-spacing array-element-newline arrow-parens arrow-spacing
    block-spacing brace-style comma-dangle comma-spacing comma-style computed-property-spacing
    curly dot-location eol-last func-call-spacing function-call-argument-newline
    function-paren-newline generator-star generator-star-spacing implicit-arrow-linebreak indent
    indent-legacy jsx-quotes key-spacing keyword-spacing linebreak-style lines-around-comment
    max-len max-statements-per-line multiline-ternary new-parens newline-per-chained-call
    no-arrow-condition no-comma-dangle no-confusing-arrow no-extra-parens no-extra-semi
    no-floating-decimal no-mixed-operators no-mixed-spaces-and-tabs no-multi-spaces
    no-multiple-empty-lines no-reserved-keys no-space-before-semi no-spaced-func no-tabs
    no-trailing-spaces no-unexpected-multiline no-whitespace-before-property no-wrap-func
    nonblock-statement-body-position object-curly-newline object-curly-spacing
    object-property-newline one-var-declaration-per-line operator-linebreak padded-blocks
    quote-props quotes rest-spread-spacing semi semi-spacing semi-style space-after-function-name
    space-after-keywords space-before-blocks space-before-function-paren
    space-before-function-parentheses space-before-keywords space-in-brackets space-in-parens
    space-infix-ops space-return-throw-case space-unary-ops space-unary-word-ops
    switch-colon-spacing template-curly-spacing template-tag-spacing wrap-iife wrap-regex
    yield-star-spacing
""")
FIXABLE = words("""
    arrow-body-style capitalized-comments dot-notation eqeqeq lines-around-directive
    lines-between-class-members logical-assignment-operators multiline-comment-style
    newline-after-var newline-before-return no-array-constructor no-div-regex no-else-return
    no-extra-bind no-extra-boolean-cast no-extra-label no-implicit-coercion no-lonely-if
    no-regex-spaces no-undef-init no-unneeded-ternary no-unused-labels no-useless-computed-key
    no-useless-rename no-useless-return no-var object-shorthand one-var operator-assignment
    padding-line-between-statements prefer-arrow-callback prefer-const prefer-destructuring
    prefer-exponentiation-operator prefer-numeric-literals prefer-object-has-own
    prefer-object-spread prefer-template sort-imports sort-vars spaced-comment strict unicode-bom
    yoda
""")
TYPESCRIPT_FIXABLE = words("""
    array-type ban-tslint-comment consistent-generic-constructors consistent-indexed-object-style
    consistent-type-assertions consistent-type-definitions consistent-type-exports
    consistent-type-imports dot-notation explicit-member-accessibility method-signature-style
    no-array-constructor no-confusing-void-expression no-duplicate-type-constituents
    no-empty-interface no-explicit-any no-extra-non-null-assertion no-import-type-side-effects
    no-inferrable-types no-meaningless-void-operator no-restricted-types
    no-unnecessary-boolean-literal-compare no-unnecessary-qualifier
    no-unnecessary-template-expression no-unnecessary-type-arguments no-unnecessary-type-assertion
    no-unused-vars no-useless-empty-export no-wrapper-object-types
    non-nullable-type-assertion-style prefer-as-const prefer-destructuring prefer-function-type
    prefer-includes prefer-namespace-keyword prefer-optional-chain prefer-readonly
    prefer-reduce-type-parameter prefer-regexp-exec prefer-return-this-type
    prefer-string-starts-ends-with prefer-ts-expect-error promise-function-async return-await
    sort-type-constituents
""")
