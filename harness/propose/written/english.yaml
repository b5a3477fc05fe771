# All the English that harness knows of written rules. Each entry is a regular expression, in which
# ` | ` parts alternatives, {word} stands for an entry of `words`, and only named groups capture.
#
# A sentence is put in lower case, and each list of names in it becomes one mark such as `§3`. It
# gives a rule only if a whole clause fits one of the `forms`. A word that no form explains may
# narrow the rule, so such a clause takes judgement.

# Phrases that stand for syntax in examples/constructs.yaml, for a comment or for a command.
phrases:
  construct bare-except: bare excepts?
  construct except-exception: (broad|blanket|catch-all|blind) except(ion)?(s| handlers?| clauses?)?
  construct wildcard-import: (wildcard|star|glob) imports?
  construct relative-import: relative imports?
  construct import-in-function: >-
    (inline|local|nested|function-level|function-local|in-function) imports? |
    imports?( statements)? (inside|in|within) (of )?(a )?(functions?|methods?)( bod(y|ies))?( or methods?)?
  construct test-class: test classes | class-based tests
  construct non-null-assertion: non-null assertions?
  construct type-assertion: type (assertions|casts)
  construct enum: (typescript )?enums
  construct default-export: default exports?
  construct namespace-import: namespace imports?
  construct dot-import: dot[ -]imports?
  construct unsafe: unsafe (code|blocks?|rust)
  construct mutable-default: mutable default (argument|parameter)s?
  construct loose-equality: loose equality
  command git push --force: force[ -]push(es|ing)?
  command git commit --amend: amend (a )?commits?

# Ways to ban one of those, or some files, by asking for the opposite.
opposites:
  path *.{test,spec}.{js,jsx,mjs,cjs}: (all )?(new )?tests must be (written )?in typescript
  construct import-in-function: >-
    (all )?imports (must )?(go|belong|live|be|stay) at (the )?(top|module level)( of (the|a|each) (file|module))? |
    (keep|put) (all )?imports at (the )?(top|module level)( of (the|a|each) (file|module))?
  construct relative-import: (always|only) use absolute imports | (use )?absolute imports only | (all )?imports must be absolute | use absolute imports,? (not|never) relative( ones)?
  construct default-export: (always|only) use named exports | (use )?named exports only

# Programs that are no English word, so that they count without backticks.
programs: >-
  pip3? | pipx | pipenv | poetry | conda | uv | uvx | npm | npx | pnpm | yarn | bun | git | gh | cargo | docker |
  kubectl | terraform | sudo | gofmt | gofumpt | goimports | rustfmt | clippy | golangci-lint | ruff | mypy |
  pyright | pytest | eslint | prettier | biome | tsc | vitest | jest | pre-commit
subcommands: install | add | push | reset | rebase | stash | publish | update | fmt | clippy | test
# Two plain words may be libraries. This sees the sentence in its own case.
bare swap: (?i)\buse (?P<other>[a-z][\w-]+),? (not|never|instead of|rather than) (?P<names>[a-z][\w-]+)\W*$

# What is rewritten before the forms are tried, in this order.
rewrites:
  - [", ", "\\? (then,? |if so,? )?(?=[a-z])"]
  - [" ", "\\b(whatever you do|no matter what|for the record|to be clear|as a hard rule),|, (every time|always)$"]
  - [never, "\\b(may|can|should|is to|are to) no longer\\b|\\b(cannot|can't)(?= be (used|imported))|\\bwon't(?= (accept|merge))"]
  - [" ", "(^|(?<=[.:] ))(important|note|critical|warning|rule|reminder|remember|hard rule|nb)[:!] "]
  - ["never ", "\\bunder no circumstances,? (should |may |must )?(you |an agent )?"]
  - [" ", "\\b(please|ever|simply|strictly|absolutely|just|explicitly|completely|entirely|any ?more|any longer|under any circumstances|at all(?= *($|[,;]))|for any reason|whatsoever|from now on|going forward)\\b"]
  - [never, "\\b((do|does|must|should|shall|may|will) (not|never)|(do|does|must|should)n't|dont|(is|are) (not|never) (allowed|permitted) to|(is|are) not to|(is|are) forbidden (to|from)|(it is|it's) forbidden to|must no longer|never,? never)\\b"]
  - [must, "\\b((has|have|needs?) to|(is|are) (required|expected) to|shall|must always|should always)\\b"]
  - [is banned, "\\b((is|are|has been|have been) (now |also |both |all )?(banned|forbidden|prohibited|disallowed|outlawed|(not|never|no longer) (allowed|permitted|accepted|acceptable)|a no-go)|(has|have) no place)\\b"]
  - ["never ", "(^|(?<=[,;:] ))(you|we|agents?|contributors|claude|(new )?code|an agent|th(is|e) (project|repo|repository|codebase)) never "]
  - [" ", "\\b(directly|yourself|itself|by hand|manually|anywhere(?! (but|except|else|outside|other))|everywhere(?! (but|except|else))|(in|for|from|to) (any )?(new|committed|checked-in|the|your|our) code(?! (in|under|that|path))|lying around|(in|for|to|throughout|across|from) (this|the|our) (whole |entire )?(repo|repository|project|codebase|code base|workspace|monorepo))\\b|\\bhand-(?=edit)"]

# Words around a name that only say what kind of thing it is.
before a name: >-
  the | an? | any | all | every | each | new | raw | bare | plain | direct | explicit | built-?in | native | global | stdlib |
  standard( library('s)?)? | deprecated | old | legacy | third-party | external | archived | unmaintained | additional | more | further | top-level | text-mode | our( own)? | shared | inline | stray | naked |
  calls? (to|of) | uses? of | usage of | (python|go|rust|typescript|node|javascript)'s | either | both
after a name:
  prefix: prefixed class(es)?
  module: packages? | modules? | librar(y|ies) | crates? | imports? | dependency | barrel | root
  call: functions? | calls? | methods? | macros? | builtins? | invocations? | helpers? | wrappers? | constructor
  keyword: (keyword )?arg(ument)?s? | kwargs? | keywords? | param(eter)?s? | flags? | options? | attributes? | props?
  path: director(y|ies) | folders? | dirs? | tree | files?
  command: commands? | scripts? | cli | targets?
  other: >-
    types? | statements? | blocks? | comments? | directives? | syntax | clauses? | handlers? | class(es)? | operators? |
    annotations? | suppressions? | declarations? | casts? | elements? | tags? | loops? | assertions? | api | object | usage
# "Notebooks (`*.ipynb`)" is the name in the brackets.
in brackets: >-
  (?P<lead>^|\b(no|all|use|add|commit) )((?!never |always |use |no )[a-z-]+ ){1,2}\((?P<names>{n}((,? or |, ){n})*)(,? etc\.?)?\) |
  (?P<lead>(?<=[a-z]) )\((?P<names>{n}((,? or |, ){n})*)(,? etc\.?)?\)
list: "{n}((,? (and/or|or|and|nor) |,? (and |or )?no |,[ ]|[ ]?/[ ]?){n}(?!\\d| (is|are) (fine|ok|safe|allowed)))+"
# In "In A, B is banned", the comma joins no list.
first place: ^({in}|for) {n}(,? (and|or) {n})?(?=, {n}(?!\d|,? (and|or) {n}, |, {n},? (and|or) {n}, ))
# In "A runs in the browser and must never import B", the middle says nothing of the rule.
middle: ^(?P<lead>{spot}) (?!never )[^§,;]{1,60},? and (?=never {uses} {n})

# Where a sentence parts into clauses. What follows a `reason` is never read as a rule.
breaks: >-
  ; | [ ]?[\u2014][ ]? | [ ](--?|\u2013|\u2192|->|=>)[ ] | (?<!never)(?<!run)(?<!use)(?<!banned)(?<!forbidden)(?<!prohibited)(?<!import)(?<!edit):[ ] |
  ,[ ](and |but |so )?(?=(always )?(use|prefer|call|go through|return|reach for|add an? new|regenerate) ) |
  ,?[ ](and|so)[ ](?=never |is banned) | ,?[ ]so[ ](?=always |use |\w+ \w+ is banned) | ,[ ](?=(it|it's|they|we|we're|that|this|even|not even|including|but|though|although|no matter|no exceptions?|however|whatever|regardless|period|full stop)\b)
reason: >-
  ,?[ ](because|since|so that|so|otherwise(?! \w+ history)(?<!or otherwise)|or else|as (it|they|we|this|that)|to (avoid|ensure|keep|prevent|make sure))[ ] |
  ,[ ](which|whose|where|as|or (it|the|you))[ ]

words:
  n: §\d+
  using: >-
    use( anything from)? | call | import( anything)?( from)? | run | execute | invoke | write | add | introduce | reach for | rely on | depend on |
    pull in | bring in | leave | commit | check in | read( from)? | access | touch | raise | throw | pass | instantiate | construct |
    create | define | declare | spawn | catch | do | include | install | require | ship | bypass( \w+){0,2} with |
    (silence|suppress)( \w+){0,2} with | cast (\w+ )?(to|with) | assign to | set | print with | log with | shell out (to|with) | resort to | fall back (to|on) | go through
  uses: "{using}((, |,? or |/){using})*"
  used: used | called | imported | run | executed | invoked | written | added | introduced | committed | read | accessed | raised | allowed | permitted
  doing: using | calling | importing( from)? | running | writing | adding | reading | raising | accessing | introducing | invoking
  editing: edit | modify | change | touch | alter | update | patch | rewrite | reformat | format | delete | remove | rename | amend | overwrite | make (any )?(changes|edits) to
  edits: (?=(\w+,? (or )?){0,3}(edit|modif|change|touch|alter|patch|rewrite|make))({editing})((, |,? or |/){editing})*
  edited: (edited|modified|changed|touched|altered|patched|rewritten|updated)((, |,? or )\w+ed)*
  past: existing | applied | merged | committed | released | shipped | published | old(er)? | past | previous | earlier
  made: (auto-?)?generated | translated | vendored | compiled | built
  things: anything | files? | code | contents?( of)? | docs | pages | migrations?( files?)? | sources | output | snapshots | fixtures | stubs | bindings | types
  once: (once|after|that|which) (it |they |one )?(is|are|has|have|was|were)? ?(already )?(been )?(on main|exists?|there|{past}|landed)( to main| on main)?
  files: >-
    ((the|an?|any|all|every) )?(of the )?((already[ -])?(?P<past>{past}) )?((?P<made>{made}) )?({things} )?({once} )?({in} |matching |named |ending (in|with) )?(?P<names>{n}|{it})( {once})?
  it: it | them | (this|that|these|those)( ({made} )?(files?|folders?|director(y|ies)))? | (anything|files) (in (it|there)|there) | its (contents|files) | one | (the )?({made}|existing) (files?|ones?)
  in: in | inside( of)? | under(neath)? | within | below | beneath
  tests: ((the|our|any|a|unit|all) )?(tests?( (code|files?|suites?|modules?|helpers))?|specs?)
  source: (the )?(production|prod|library|non-test|application|runtime|shipped|source)( (code|files|paths|modules))? | code
  here: here | this (package|folder|directory|module|crate|layer|app|service)
  there: there | it | that (package|folder|directory|module|crate|layer|file)
  language: ((all|any|our|the) )?(python|go|rust|typescript|javascript) (code|files?|sources?|modules?)
  spot: ((any |the |all )?({source}|files?|anything|modules?|packages?|handlers) {in} )?{n} | {tests} | {source} | {here} | {language}
  place: "{spot}((, |,? (and|or|nor) )({in} )?{spot})*"
  contrast: instead of | rather than | in place of | as opposed to | (and |but )?(not|never)
  with: with | from | through | via | using | as | on | to | by
  # What a ban may be for without being narrowed by it.
  purpose: (for|as) (logging|debugging|debug output|diagnostics|output|anything|this|imports|http( calls| requests)?|(\w+ )?(dependency|package) management) | to (log|debug|install \w+)
  more: "( {purpose})?( in| behind| either)?(,? (or|and) (otherwise |friends|similar|the like|any other |anything else ).*)?"
  orders: >-
    use | call | import | get | read | load | fetch | log | write | parse | build | make | create | install | add | manage | run | raise | return |
    throw | go | route | send | take | reach | stick | obtain | access | do | handle | generate | emit | print | report | open | seriali[sz]e | wrap | compare
  giving: pass(es)? | give | sets? | specify | supply | provide | include | add | use | have | carry | get | take | (be )?(given|passed)
  plain: >-
    {using} | {doing} | {used} | be | being | to | of | from | or | and | we | you | there must be | there should be | there can be | accept | allow | want |
    have | contain | appear | any | new | more | uses | usage | imports | calls | a single | even | again | now | also
  firmly: always | must | make sure (to|you) | be sure to | remember to
  change: changes? | touch(es)? | edits? | modif(y|ies) | updates? | alters? | changing | touching | editing | modifying | updating | changed | touched | edited | modified
  cause: ((anything|any files?|an? file|files|(any |the )?code|something) )?({in} )?(?P<names>{n})
  pull: ((an?|any|every|each|all) )?(pull requests?|prs?|commits?|changes?|patch(es)?)
  obliged: ((you|it|then|also|must|always|remember to|make sure to|be sure to) )*
  updating: update | bump | commit | check in | refresh | rebuild | extend | log it | mention it | note it | list it | document it | change | edit | touch | regenerate | add | include | record (it|the change) | needs? | requires? | comes? with | ship with | be accompanied by | be (reflected|recorded|mirrored)
  # A word that is no condition, hedge or denial.
  free: (?!(if|when|where|whether|unless|only|as|any|never|not|no|may|might|consider|relevant|needed|necessary|appropriate|see|check)\b)[\w'-]+
  passing: pass(es|ing)? | clean\w* | green | succeeds? | happy | quiet | type-?checks? | formatted | (no|zero|without) (\w+ )?(warnings|errors|findings|complaints) | satisf\w+
  denial: (,? (and )?(never|not) [^§]*(§\d+[^§]*)?)?
  effect: "{obliged}(run {n} (and|to|then|and then) )?{updating}( {free}){0,6} (?P<other>{n})( (entry|update|change))?{too}"
  too: (,? (too|as well|accordingly|to match|with it|(in|as part of) the same (pr|pull request|commit|change)))*
  gate: before | after | prior to | must | always | make sure | ensure | and fix | pull request | \bprs?\b | submit | commit | finish | done

# `names` is what the rule is about, and `other` what is wanted. A form with `topic` holds words that
# may narrow it, and one with `soft` is a preference.
forms:
  paths-frozen:
    - never {edits} {files}
    - "{files} never be {edited}"
    - "{files} (is|are) never {edited}"
    - "{files} (is|are) ((?P<generated>{made}) and )?(read-only|frozen|immutable|(?P<grows>append-only))( {once})?"
    - "{files} (is|are) (?P<generated>{made})( [^,]*)?,? and never (be )?{edited}"
    - (treat|consider) {files} (as )?(read-only|frozen|immutable|(?P<grows>append-only))
    - leave {files} (alone|untouched|as (it is|they are))
    - (hands off|keep out of|stay out of|no (manual |hand )?(edits|changes) (to|in|under)) {files}
    - never {edits}(?P<names>)
    - "{files} (is|are) (off[ -]limits|out of bounds|not to be touched|not yours to {edits})"
    - (edit|change|update) {n}( instead)?,? {contrast} {files}
    - "[^§]+ (instead of|rather than) (editing|changing|modifying|rewriting) {files}"
    - (editing|changing|modifying|touching|(hand |manual )?(edits|changes) (to|{in})) {files} is banned
    - (nobody|no one) (edits|changes|touches|may {edits}) {files}
  paths-forbidden:
    - never (add|create|put|place|commit|check in)( or \w+)? (any |a )?(new )?(files?|anything( new)?|code|modules?) (to|{in}|into|from) (?P<names>{n}|{it})
    - no (new|more) (files|code|modules) ({in}|go in) (?P<names>{n})
    - nothing new (goes|may go|may be added) (to|{in}|into) (?P<names>{n})
    - (?P<names>{n}) is closed to new (files|code)
  paths-placed:
    - (?P<names>{n}) (belongs?|(must|always) (live|go|be|sit|stay|be (placed|put|kept))|go(es)?) (only )?{in} (?P<other>{n})(,? (and )?(not|never|nowhere) .*)?
    - (always )?(put|place|keep) (?P<names>{n}) (only )?{in} (?P<other>{n})(,? (and )?(not|never|nowhere) .*)?
    - (?P<names>{n}|(all |new )?{tests}) (lives?|belongs?|go(es)?) {in} (?P<other>{n}),? (and )?(not|never|nowhere) .*
    - (?P<names>(all |new |every )?{tests}) must (live|go|be|be placed) {in} (?P<other>{n})(,? (and )?(not|never|nowhere) .*)?
  together:
    - (if|when|whenever|after|any ?time|every time|each time) (you |{pull} )?{change} {cause},? {effect}
    - (if|when|whenever|any ?time|every time) {cause} (changes?|(is|are) {edited}),? {effect}
    - (if|when|whenever) (you {change} )?{cause}( changes?)?,? (?P<other>{n}) must (also )?(change|be (updated|changed|regenerated)){too}
    - "{pull} (that |which )?({change}|to|{in}) {cause} {effect}"
    - (any |every |all )?edits? to {cause} {effect}
    - "{change} {cause}(,? and you|,) {effect}"
    - "{change} {cause} (means|requires) (also )?(updating|changing) (?P<other>{n}){too}"
    - "{effect} (if|when|whenever|any ?time|every time) (you {change} )?{cause}( changes?| (is|are) {edited})?"
    - (?P<other>{n}) must (also )?(change|be (updated|changed|regenerated)){too} (if|when|whenever|every time|along with|together with|in {pull} that {change}) (you {change} )?{cause}( changes?| does| (is|are)( {edited})?)?
    - never {change} {cause} without (also )?(updating|changing|adding (an? \w+ )?to) (?P<other>{n}){too}
  require:
    - ({firmly}) {giving} (?P<other>{n}) (to|on|for|with|in|when (you )?({doing}|call|run)) (?P<names>{n}){denial}
    - "{giving} (?P<other>{n}) (to|on|in) (?P<every>)(?P<names>{n})"
    - "{giving} (?P<other>{n}) (whenever|every time|each time) you (call|run) (?P<names>{n})"
    - ({firmly}) give (?P<names>{n}) (?P<other>{n}){denial}
    - (?P<names>{n}) (must {giving}|always (needs|takes|gets)|must be (called|run|invoked|used) (with|through|via|under)) (?P<other>{n}){denial}
    - (?P<every>)(?P<names>{n}) (needs|takes|gets|requires) (?P<other>{n}){denial}
    - (always|only) (call|run|invoke|use) (?P<names>{n}) (with|through|via|under) (?P<other>{n}){denial}
    - (call|run|invoke|use) (?P<names>{n}) only (with|through|via|under) (?P<other>{n}){denial}
    - never {uses} (?P<names>{n}) without (passing |setting |giving )?(?P<other>{n})
    - ({doing} )?(?P<names>{n}) without (?P<other>{n}) is banned
    - no (?P<names>{n}) without (?P<other>{n})
    - (?P<other>{n}) is (required|mandatory) (on|for|in|with) (?P<names>{n})
    - (when|whenever) (you )?({doing}|call|run) (?P<names>{n}),? (you )?{firmly} {giving} (?P<other>{n})
    - (always )?prefix (?P<names>{n}) with (?P<other>{n})
    - always (pass|include|add) (?P<other>{n})(?P<names>)
  only:
    - (?P<names>{n}) (may|can|must|should|is|are) (only (be )?(?P<verb>{used}|appear|live)|(be )?(?P<verb>{used}|appear|live) only) (by|from|{in}|from {in}) (?P<only>{place})
    - only (?P<only>{place}) (may|can|should|(is|are) (allowed|permitted) to|gets? to) (?P<verb>{uses}|talk to) (?P<names>{n})
    - (only (?P<verb>{uses}) (?P<names>{n})|(?P<verb>{uses}) (?P<names>{n}) only) (from|{in}|from {in}) (?P<only>{place})
    - (?P<only>{place}) is the (only|one|sole) \w+ (that|which|(that |which )?(may|can|is allowed to|allowed to|permitted to|gets to)) (?P<verb>{uses})s? (?P<names>{n})
    - (?P<only>{place}) is the (only|one|sole) \w+ (where|in which) (?P<names>{n}) (may be|can be|is) (?P<verb>{used})
    - (?P<verb>{uses}) (?P<names>{n}) ({in}|from) (?P<only>{place})(,? and nowhere else| only| alone)
    - (?P<names>{n}) ((is|are) (confined|restricted|limited|reserved) (to|for)|belongs? only {in}|must stay {in}) (?P<only>{place})
    - (nothing|no \w+) (outside( of)?|other than|but|except) (?P<only>{place}) (may|can|should|is allowed to) (?P<verb>{uses}) (?P<names>{n})
    - keep (?P<names>{n}) (only )?({in}|to|behind) (?P<only>{place})(?P<topic>)
    - (?P<names>{n}) (belongs?|stays?) {in} (?P<only>{place})(?P<topic>){denial}
  ban:
    - never ((?P<verb>{uses}):? )?(?P<names>{n}){more}
    - never (?P<verb>{doing}) (?P<names>{n}){more}
    - never (?P<verb>{uses}) (?P<names>it|them|either|either of them|these)
    - never (?P<verb>push|commit|merge) with (?P<names>{n})
    - never (skip|bypass)( the)?( \S+)? (hooks?|checks) (with |using )?(?P<names>{n})
    - (no|no more|zero) (?P<names>{n}){more}( allowed)?
    - no \w+ (statements|calls) (?P<names>{n})
    - (banned|forbidden|prohibited|disallowed|not allowed):? (?P<names>{n})
    - ((?P<verb>{doing}) )?(?P<names>{n}) is banned{more}
    - (skipping|bypassing)( \S+){1,3} (with|using|via) (?P<names>{n}) is banned
    - (?P<names>{n}) (is|are) (unwelcome|not welcome|never ok(ay)?|not ok(ay)?)
    - (?P<names>{n}) (never (be (?P<verb>{used})|appear)|(is|are) never to be (?P<verb>{used})){more}
    - (?P<names>{n}) (is|are) (deprecated|legacy) and (never be (?P<verb>{used})|is banned|banned)
    - (stay away from|steer clear of|stop (?P<verb>{doing})|refrain from (?P<verb>{doing})|we no longer use|we ban|never (accept|allow|want)) (?P<names>{n})
    - (?P<where>{place}) never (?P<verb>{uses}|contain) (?P<names>{n}){more}
    - (nothing|no \w+) {in} (?P<where>{place}) (may|can|should|is allowed to) (?P<verb>{uses}) (?P<names>{n})
    - (?P<soft>avoid) ((?P<verb>{doing}|{using}) )?(?P<names>{n}){more}
    - ((always|only|we|you must|must) )*(?P<verb>{orders})( from| only| to| through| for)? (?P<other>{n})( from {n})?( only| exclusively)?,? {contrast} (({doing}|{using}|{with}) )?(?P<names>{n}){more}
    - (always )?(?P<soft>prefer|favou?r) ({doing} )?(?P<other>{n}),? (over|to|{contrast}) ({doing} )?(?P<names>{n})
    - (instead of|rather than|in place of) ({doing} )?(?P<names>{n}),? (always )?(?P<verb>{orders}) (?P<other>{n})
    - (instead of|rather than|in place of) ({doing} )?(?P<names>{n})
    - replace (?P<names>{n}) with (?P<other>{n})
    - (always )?(?P<other>{n})( only| always)?,? (and )?(never|not) (?P<names>{n})
    - (?P<names>{n}) (is|are) (off[ -]limits|out of bounds)
    - (?P<names>{n}) (is|are) (?P<soft>deprecated|obsolete|being phased out)
    - always (?P<other>{n}),? {contrast} (?P<names>{n})
    - ((always|only|we) )*(use|{orders})( [\w'-]+){1,4},? (instead of|rather than|never) (({doing}|{with}) )?(?P<names>{n})(?P<topic>)
    - ((always|only|we) )*{orders}(?P<topic>( [\w'-]+){0,5}) (?P<other>{n})( from {n})?( (for|to)( [\w'-]+){1,4})?,? {contrast} (({doing}|{using}|{with}) )?(?P<names>{n})
    - (?P<topic>([\w'-]+ ){1,4})(must (use|go through|come from|be \w+ {with})|(go|goes) through|always uses?|comes? from) (?P<other>{n}),? {contrast} (({doing}|{using}|{with}) )?(?P<names>{n})
    - (?P<topic>({free} ){1,6})(?<! is )(?<! are )(?<!returns )(?P<other>{n})( {free}){0,4},? (and )?never (({doing}|{using}|{with}) )?(?P<names>{n})
    - (?P<topic>({free} ){0,4}(must|always|should) ({free} ){1,4})(?P<other>{n})( {free}){0,4},? {contrast} (({doing}|{using}|{with}) )?(?P<names>{n})
    - never (?P<means>)(?!assume|worry|be |forget|hesitate)({free} ){1,4}(with|via|using|by calling) (?P<names>{n})
    # Any order of words that only speak of using it, with the names on one side of the "never".
    - (?P<before>({plain} )*)(never|no|is banned):?(?P<after>( {plain})*) (?P<names>{n}(,? (or|and|nor|no)( {plain})* {n})*){more}
    - (?P<before>({plain} )*)(?P<names>{n}|it|them)(,| {plain})*:? (never|is banned|banned|forbidden)(?P<after>( {plain})*)
    - (never be (?P<verb>{used})|is banned|never)(?P<names>)
  through:
    - (always )?use (?P<other>{n}) for (all )?(?P<names>python|{n})( (commands|invocations))?
  run:
    - ((always|must|then|also|first|you must|make sure (to|you)|be sure to|remember to) )*run (?P<names>{n})( locally)?(,? (and|before|after|prior to|until|on every|for every)\b.*)?
    - (before|after|prior to) [^§]*?,? ((always|you must|make sure (to|you)) )*run (?P<names>{n})( locally)?(,? (and|to|until) .*)?
    - (before [^§]*?, )?(?P<names>{n}) (must|should) (all |both )?(pass|succeed|exit (0|zero|cleanly)|(be|stay|come back|run) (clean|green)\w*|report (no|nothing))\b[^§]*
    - (before [^§]*?, )?(make sure|ensure|check|verify)( that)? (?P<names>{n}) (pass(es)?|succeeds?|(is|are) (clean|green))\b[^§]*
    - ([\w-]+ ){1,4}must (pass|satisfy|be (clean under|(formatted|linted|checked|type-?checked) (with|by|using))) (?P<names>{n})[^§]*
    - ([\w-]+ ){1,4}(is|are) (formatted|linted|type-?checked) (with|by|using) (?P<names>{n})[^§]*
    - (always )?(format|lint|type-?check)( (all|your|the|every|go|rust|python|code|changes|files?|everything|sources?)){0,4} (with|using) (?P<names>{n})( before .*)?
    - keep (?P<names>{n}) (clean|green|passing|happy|quiet)\b[^§]*
    - (?!.*\b(never|if|when|unless)\b)(?=.*\b(must|make sure|ensure|should|keep|required?)\b)(?=.*\b{passing}\b)[^§]*(?P<names>{n})[^§]*
    - no (?P<names>{n}) (warnings|errors|findings)[^§]*

# What a rule's verb says of its names. The first that is found counts.
verbs:
  import: import | use anything | depend | pull in | bring in | install
  run: \brun | execut
  call: call | invo[kc]
  assign: assign | ^set$
  commit: commit | check in
  add: \badd | creat | introduc
  use: \b(us(e|ing)|writ)
  "": \b(be|we|you|any|have|accept|allow|want|contain)\b
families: {python: \bpython\b, go: \bgo(lang)?\b(?! (to|in|through)), rust: \brust\b, javascript: \b(type|java)script\b}

# Rules in words alone. stock.yaml says which setting of which tool enforces each.
practices:
  type-hints: >-
    type (hints|annotations) (is |are )?(required|mandatory)( (for|on|in) (all|every) [\w ]{1,25})? |
    (always )?(add|use|write|include) type (hints|annotations)( (to|for|on) (all|every) (new )?(code|function\w*( signatures?)?))? |
    (all|every) (new )?(code|functions?|function signatures?) (must (have|carry|include)|needs?|gets?) (full |complete )?type (hints|annotations) |
    (all|every) (new )?(code|functions?) must be (fully )?(typed|annotated|type-annotated) | annotate (all|every) function\w*( signatures?)?
  docstrings: >-
    (all |every )?public (apis?|functions?) (must have|needs?|requires?) (a )?docstrings? | docstrings (are )?required (for|on) (all )?public (apis|functions)
  tests-pass: (make sure |ensure )?(that )?(all |the )?tests (must )?pass( before .*)?
  checked-errors: >-
    never (ignore|discard|drop) (an |a )?(returned )?errors?( returns?| values?)? | (always )?(check|handle) (every|all) (returned )?errors?( returns?| values?)?
  unused-imports: (no|never leave|remove) unused imports

# Phrases that are taken out of a clause before the forms are tried again.
exception: >-
  ,? ?\b(except|apart from|other than|outside( of)?|anywhere (but|except|other than|outside( of)?)|with the exception of|save for|unless)\b( (for|{in}|from))? (?P<what>.*?)(?=, never |, use |$)
elsewhere: "[ ](((from |in )?(anywhere else|any other (file|place|module|package))|elsewhere)|outside( of)? {there})$"
places:
  - ^{in} (?P<where>{n}),[ ](?={n})
  - ^({in}|for|from|when (writing|working in|editing)) (?P<where>{place})[,:]?[ ]
  - ^here,[ ](?P<where>)
  - "[ ]({in}|from( {in})?|to|into) (?P<where>{place}|{there})(?=$|,| is | never | {contrast} )"
  - "[ ](?P<where>here|there)$"
  # A plain word, if a folder has that name.
  - "[ ]({in}|from) (the |any )?(?P<folder>[a-z]{3,})( (code|layer|package|module|folder|directory|files))?$"
  - ^(the )?(?P<folder>[a-z]{3,})( (code|layer|package|module))?[ ](?=never {uses} )
contexts:
  handler: "[ ](when (catching|handling) (an )?exceptions?|{in} (an? )?(except|catch|exception) (blocks?|handlers?|clauses?))"
  loop: "[ ]{in} (a )?loops?"
  async: "[ ]({in}|from) (an? )?async (functions?|code|handlers?)"

# What the text around a rule may do to it.
around:
  worth-reading: "`|\\b(never|not?|n't|must|always|only|instead|rather|avoid|prefer|run|use|add|keep|pass|ensure|is banned|forbidden|banned|required|prohibited|imports?|annotate|check|format)\\b|n['\u2019]t\\b"
  crossed-out: "^\\W{0,4}[\u274c\u2717\u2718\u26d4\U0001f6ab]"
  negative: ^(never|no|avoid)\b | \bis banned
  tests: (?<!non-)\b(tests?|specs?)\b
  library: \blibrary\b
  stressed: AVOID | \b(at all costs|entirely|completely|altogether|[Aa]lways avoid|[Ss]trictly)\b
  source: \b(production|prod|library|non-test|application|runtime|shipped)\b
  remark: ^({in} |for )?(?P<where>{place})(,| |$)
  frees: \b(exempt\w*|excepted|(the|an|one|only|sole) exception|(is|are) (fine|allowed|permitted|ok|okay) (in|inside|there)|(rule|ban) above|previous (rule|bullet|point)|(does not|doesn.t) apply)\b | ^\W*(only )?`[^`]+` (alone )?(may|can|is allowed to|is free to) \w
  goes-on: ^\W*(the (one |only |sole )?)?(exception|exempt|this\b)
  existing: \b({past}|once|already|append-only)\b
  by-hand: by hand | manual | hand-edit
  excuse: >-
    ^(the )?(only |one |sole |single )?exceptions?\b(?! (handling|must|should|are (raised|logged)))|\b(only|one|sole|an|the) exceptions? (is|are|to|being)\b|\bis (the|an) (only |one |sole )?exception |
    \bexcept(ed)?\b | \bexcluded\b | \bexempt | \bunless\b | \b(fine|ok|okay|allowed|acceptable|permitted|appropriate|safe|welcome|tolerated)\b | \bfree to\b |
    \b(may|can) (still )?({using}|keep|print|do|be \w+ed|edit|\w+ freely)\b | \b(may|can)$ | \bnever apply\b | \bif you (really )?must\b | \bwhen required\b |
    ^(but|though|although|only if|only when|elsewhere)\b | \bthe only (place|file|module|package|caller)\b | ^only\b | \buse (your )?judge?ment\b | \bnot a (hard )?rule\b
  permitted: ^([^§]*, |but |only )?{n} (is|are|remains?) (still |always |perfectly )?(fine|ok|okay|safe|allowed|acceptable|permitted)
  open: \b(except|exceptions?|exempt)( is| are)?:? (when|if|where|cases?|for cases)\b
  bypass: \b(directly|raw|bare|yourself|instead|rather)\b
  subject: ^(((all |any )?(the )?(everything|anything|{things}) {in}) )?{n} | ^[^§]*{n}[^§]*$ | ^(always )?(pass|use|run)\b
  new-subject: ^the (?!(file|folder|directory|generator|next|script|build)\b)
  purpose: ^(to|with|on|after|before)\b
  wanted: >-
    ^(always |only |we |instead,? )?{orders} [^§]{0,40}(?P<other>{n}) | ^(only|prefer) (?P<other>{n})$ |
    ^(?P<other>{n}) (only|instead|(is|are) (the replacement|what we use|preferred))$ | \b(comes? from|go(es)? through|moving to|migrating to) (?P<other>{n})$
  preference: ^(prefer|favou?r)
  no-excuse: \bno exceptions?\b | \b(not|never|isn't|aren't) (\w+ )?(fine|ok|okay|allowed|acceptable|exempt|safe|permitted)\b | \bis banned\b | ^(not )?even\b | ^including\b | ^(no|nothing|nobody|nowhere)\b | \bwithout exception
  old-code: \b(existing|legacy|old|older|remaining|current) (\w+ )?(uses?|calls?|code|ones|files|usages?|call sites|imports|occurrences)\b | \balready (there|exist|have|use) | \bthat (exist|remain)\b
  applies: ^((this|that|it|the rule|this rule) )?(only )?(applies|holds) (only )?(to|{in}|for) (?P<where>.+) | ^only {in} (?P<where>{place})$
  firm: >-
    \bnever (accept|allow|merge)\b | \b(will be|is|are|gets?) rejected\b | \bis banned\b | \b(hard|firm|strict) (rule|requirement)\b |
    \bnot (negotiable|optional|a suggestion)\b | \bno new (uses|calls)\b | \bno exceptions\b | \bnever (add|use|call|introduce) (it|the latter|new)
  condition: ^(if|when|whenever|while|for|during|in|unless|outside)\b(?! (general|short|doubt|writing code|(ai |coding |all )?(agents|assistants|contributors))) | \bonly (when|if|for)\b
  hedge: \b(generally|usually|ideally|typically|normally|consider|try to|where possible|if possible|when possible|sparingly|e\.g\.|for example|such as|like|optional(ly)?|suggest\w*|recommend\w*)\b
  claim: ((enforced|checked|caught|flagged) (by|with|via) (?P<by>{n})|^(?P<by>{n}) (enforces|checks|catches) (this|it|that))
  generated: \b((auto-?|re)?generat\w+|built (from|by)|produced|compiled|written by|output of|build (output|artifacts?)|codegen)\b
  grows: \b(add|create|write) (an? )?new\b | \bappend-only\b
  binding: \b(never|must|always|is banned)\b
  gate: "{gate}"

# A heading, or the line before a list, can make a ban of each item.
titles:
  never: >-
    ((things|what) ((you|we|agents?) )?)?(never( do| to do)?|not to do|don'?ts?|do nots?)( (do )?(this|these|any of (these|the following)|the following))? |
    (forbidden|banned|prohibited|disallowed|not allowed|off[ -]limits)( (in )?[\w-]+){0,3} | hard nos? |
    ([\w-]+ ){1,2}is banned | ((an? |any )?(pull requests?|prs?|changes?|patch(es)?) (will be|is|are|gets?) rejected if (it|they)|(we|reviewers)( will)? reject( (pull requests|prs|code|changes) (that|with))?)( (contains?|adds?|uses?|ha(s|ve)))?
  avoid: ((things|what|patterns) to )?avoid | anti-?patterns | (common )?mistakes | bad( examples?)?
  unfinished: ([\w-]+ ){0,4}(?P<start>never ({uses}|{edits}))
  negative: ^(?!.*\b(do'?s|do|always) ?(and|&|/) ?)(?=.*(\b(never|avoid\w*|bad|wrong|mistakes?|pitfalls?|is banned|reject\w*)\b|anti-?pattern|n'ts)).{1,60}$
  trimmed: ^((rules|conventions|guidelines|notes) )?((when )?(working|writing) )?({in}|for|on)[ ] | [ ](rules|conventions|guidelines|style|only)$
  slot: (any of )?(the following|these)( (?!is |are |never )[a-z]+)?
  tests: ((unit|writing|async) )?(tests?|testing)( (guidelines|conventions|rules|standards|style|patterns|strategy|practices|best practices))?
  set-aside: \b(examples?|obsolete|outdated|rejected|no longer|history|proposed|ask first|faq)\b
