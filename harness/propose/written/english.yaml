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

# What is rewritten before the forms are tried, in this order: the new text, and the old.
rewrites:
  - [", ", '\? (then,? |if so,? )?(?=[a-z])']
  - [" ", '\b(whatever you do|no matter what|for the record|to be clear|as a hard rule),|, (every time|always)$']
  - [" ", '(^|(?<=[.:] ))(important|note|critical|warning|rule|reminder|remember|hard rule|nb)[:!][ ]']
  - ["never ", '\b(under no circumstances|on no account|at no point),? (should |may |must |can )?(you |an agent )?']
  - - " "
    - >-
      \b(please | ever | simply | strictly | absolutely | just | explicitly | completely | entirely | altogether | outright | any ?more | any longer |
      under any circumstances | at all costs | at all(?= *($|[,;])) | for any (reason|purpose) | whatsoever | from now on | going forward | on (its|their|your) own)\b
  - - never
    - >-
      \b((do|must|should|shall|may) (not|never) | (do|must|should)n't | (?<=^we )will (not|never) | (?<=^this project )does(n't| not) | dont | (is|are) (not|never) (allowed|permitted|supposed) to |
      (is|are) (not|never) to | (is|are) (forbidden|prohibited|banned|barred) (to|from)(?= [a-z]+(ing)? )(?! (the|this|our|any|all) ) | (it is|it's) forbidden to |
      (must|may|can|should|is to|are to) no longer | never,? never | (cannot|can't)(?= be (used|imported)) | won't(?= (accept|merge)) | (be sure|make sure|take care|remember) (not|never) to)\b
  - [must, '\b((has|have|needs?) to|(is|are) (required|expected) to|shall|must always|should always)\b']
  - - is banned
    - >-
      \b((is|are|has been|have been|remains?|stays?) (now |also |both |all |still )?(banned|forbidden|prohibited|disallowed|outlawed|barred|unwelcome|a no-go |
      (not|never|no longer) (allowed|permitted|accepted|acceptable|welcome|ok|okay|tolerated|an option)) | (isn't|aren't) (allowed|permitted|accepted) | (has|have) no place |
      ((is|are) (a bug|a mistake|an error|wrong) and )?(will be|gets?|is|are) (rejected|sent back|reverted)( in review| on sight)?$ | is (a bug|a mistake)$)\b
  - ["never", '(^|(?<=[,;:] )|(?<=\bso ))(you|we|agents?|an agent|contributors|claude|(new |our )?code|th(is|e) (project|repo|repository|codebase)) never\b']
  - - " "
    - >-
      \b(directly | yourself | itself | by hand | manually | (any|every)where(?! (but|except|else|outside|other)) | lying around |
      (in|for|from|to) (any )?(new|committed|checked-in|merged|the|your|our) code(?! (in|under|that|path)) | in (a commit|commits|a pull request|a pr|the tree) |
      (in|for|to|throughout|across|from) (this|the|our) (whole |entire )?(repo|repository|project|codebase|code base|workspace|monorepo))\b | \bhand-(?=edit)

# Words around a name that only say what kind of thing it is.
before a name: >-
  the | an? | any | all | every | each | either | both | new | additional | more | further | single | raw | bare | plain | direct | naked | stray | leftover |
  explicit | built-?in | native | global | stdlib | std | standard( library('s)?)? | top-level | text-mode | inline | shared | our( own)? | a matching |
  deprecated | old | legacy | archived | unmaintained | third-party | external | upstream | (calls?|uses?|usages?|references?) (to|of) | imports (of|from) | import of |
  (python|go|rust|typescript|node|javascript|the browser|the standard library)'s
after a name:
  prefix: prefixed class(es)?
  module: packages? | modules? | librar(y|ies) | crates? | imports? | dependency | barrel | root | sdk | driver | backport
  call: functions? | calls? | methods? | macros? | builtins? | invocations? | helpers? | wrappers? | constructor | hook
  keyword: (keyword )?arg(ument)?s? | kwargs? | keywords? | param(eter)?s? | flags? | options? | switch | attributes? | props?
  path: director(y|ies) | folders? | dirs? | tree | files?
  command: commands? | scripts? | cli | targets? | task | tool | binary
  other: >-
    types? | statements? | blocks? | comments? | directives? | syntax | clauses? | handlers? | class(es)? | operators? | expressions? | decorators? |
    annotations? | suppressions? | declarations? | casts? | elements? | tags? | loops? | assertions? | api | object | usage | property | trait | client | code
# "Notebooks (`*.ipynb`)" is the name in the brackets.
in brackets: >-
  (?P<lead>^|\b(no|all|use|add|commit|edit|modify|touch) )((?!never |always |use |no )[a-z-]+ ){1,3}\((?P<names>{n}((,? or |,? and |, ){n})*)(,? etc\.?)?\) |
  (?P<lead>(?<=[a-z]) )\((?P<names>{n}((,? or |,? and |, ){n})*)(,? etc\.?)?\)
list: "{n}((,? (and/or|or|and|nor) |,? (and |or )?no |,[ ]|[ ]?/[ ]?){n}(?!\\d| (is|are) (fine|ok|safe|allowed)))+"
# In "In A, B is banned", the comma joins no list.
first place: ^({in}|for) {n}(,? (and|or) {n})?(?=, {n}(?!\d|,? (and|or) {n}, |, {n},? (and|or) {n}, ))
# In "A runs in the browser and must never import B", the middle says nothing of the rule.
middle: ^(?P<lead>{spot}) (?!never )[^§,;]{1,60},? and (?=never {uses} {n})

# Where a sentence parts into clauses. What follows a `reason` is never read as a rule. A clause that
# fits no form is parted once more, at its `joints`: commas after which nothing can narrow it.
breaks: >-
  ; | [ ]?[\u2014][ ]? | [ ](--?|\u2013|\u2192|->|=>)[ ] | (?<!never)(?<!run)(?<!use)(?<!banned)(?<!forbidden)(?<!prohibited)(?<!import)(?<!edit):[ ](?!never$) |
  ,?[ ](and|so)[ ](?=never |is banned) | ,?[ ](so|therefore|which is why)[ ](?=always |use |only |no |avoid |stay away |steer clear |keep {n} |leave {n} |[^,]*\b(never|must|is banned)\b)
reason: >-
  ,?[ ](because|since|so that|so|otherwise(?! \w+ history)(?<!or otherwise)|or else|as (it|they|we|this|that)|to (avoid|ensure|keep|prevent|make sure))[ ] |
  ,[ ](which|whose|where|as|or (it|the|you))[ ]
joints: >-
  ,[ ](?!{case}|{contrast} ({n}|{doing}|{with})|and then|n?or |mostly|mainly|at least|ideally|generally|usually|provided|as long|except|other than|apart|only |[^,]*,? n?or )(and |but )? |
  ,[ ](and |but )?(?=(always )?(use|prefer|call|go through|return|reach for) |(it|it's|they|we|that|this|even|not even|including|but|though|however)\b) | [ ]and[ ](?=(use|stick (to|with)|prefer|go through|reach for) {n}|(it|we|you|ci|nothing|nobody|no other) |{n} (will|checks|enforces))
# What stands for a name of an earlier clause, or leaves it out.
pronouns:
  - ^(it|they|this|these|both|the (file|folder|directory|package|module))(?= (never|is|are|must|may) ) | ^(?=never be |is banned|(is|are) (off|read-only|frozen)|must be |may only )
  - \b(imports?|uses?|calls?) (of|to|from) (it|them)\b | \b(it|them|either( of them| one)?)\b | \b(any( more)?|more|(a )?new ones?|one)$

words:
  n: §\d+
  using: >-
    use( anything from)? | call | import( anything)?( from)? | run | execute | invoke | write | add | (re)?introduce | reach (for|into) | rely on | depend on |
    pull( in)? | bring (in|back) | leave | commit | check in | read( from)? | access | touch | raise | throw | pass | instantiate | construct | put | sprinkle | scatter |
    create | define | declare | spawn | catch | do | include | install | require | ship | employ | issue | type | try | talk to | refer to | reference | extend | subclass |
    (bypass|silence|suppress)( \w+){0,3} with | cast (\w+ )?(to|with) | assign to | set | (print|log) with | shell out (to|with) | resort to | fall back (to|on) | go (through|near)
  uses: "{using}((, |,? or |/){using})*"
  used: used | called | imported | run | executed | invoked | written | added | introduced | committed | read | accessed | raised | referenced | allowed | permitted
  doing: using | calling | importing( from)? | running | writing | adding | reading | raising | accessing | introducing | invoking | depending on | committing | passing | reaching for
  # Words that only speak of using something.
  plain: >-
    {using} | {doing} | {used} | be | being | to | of | from | or | and | we | you | there (must|should|can|may|is to) be | accept | allow | want | have | contain |
    appear | any | new | more | uses | usage | imports | calls | even | again | now | also | make | an?
  editing: edit | modify | change | touch | alter | update | patch | rewrite | reformat | format | fix | tweak | delete | remove | rename | amend | overwrite | write to | make (any )?(changes|edits) (to|{in})
  edits: (?=(\w+,? (or )?){0,3}(edit|modif|change|touch|alter|patch|rewrite|make|write to))({editing})((, |,? or |/){editing})*
  edited: (edited|modified|changed|touched|altered|patched|rewritten|updated)((, |,? or )\w+ed)*
  past: existing | applied | merged | committed | released | shipped | published | old(er)? | past | previous | earlier
  made: (auto-?)?generated | translated | vendored | compiled | built | recorded | golden
  things: anything | everything | files? | code | contents?( of)? | docs | pages | migrations?( files?)? | one | sources | output | snapshots? | fixtures? | stubs | bindings | types
  once: (once|after|that|which|already) ?(it |they |one )?(is|are|has|have|was|were)? ?(already )?(been )?(on main|exists?|there|{past}|landed)( to main| on main)?
  files: ((the|an?|any|all|every) )?(of the )?((already[ -])?{past} )?({made} )?({things} )?({once} )?({in} |matching |named |ending (in|with) )?(?P<names>{n}|{it})( {once})?
  it: (this|that|these|those)( ({made} )?(files?|folders?|director(y|ies)))? | (anything|files) there | its (contents|files) | one | (the |an )?({made}|existing) (files?|ones?|code) | the (output|result)
  in: in | inside( of)? | under(neath)? | within | below | beneath
  tests: ((the|our|any|a|unit|all) )?(tests?( (code|files?|suites?|modules?|helpers))?|specs?)
  source: (the )?(production|prod|library|non-test|application|runtime|shipped|source)( (code|files|paths|modules))? | code
  here: here | this (package|folder|directory|module|crate|layer|app|service)
  there: there | it | that (package|folder|directory|module|crate|layer|file)
  language: ((all|any|our|the) )?(python|go|rust|typescript|javascript) (code|files?|sources?|modules?)
  spot: ((any |the |all |a )?({source}|files?|anything|modules?|packages?|handlers|components|functions) ({in}|ending (in|with)|matching|named) )?{n} | {tests} | {source} | {here} | {language}
  place: "{spot}((, |,? (and|or|nor) )({in} )?{spot})*"
  case: (if|when|whenever|while|where|for|during|in|inside|within|on|at|from|to|under|unless|outside|once|until|after|before|with|without(?! exception)|across)\b
  contrast: instead of | rather than | in place of | as opposed to | (and |but )?(not|never)
  with: with | from | through | via | using | as | on | to | by
  # What a ban may be for without being narrowed by it.
  purpose: (for|as) (logging|debugging|debug output|diagnostics|output|anything|this|imports|http( calls| requests)?|(\w+ )?(dependency|package) management) | to (log|debug|install \w+)
  more: "( {purpose})?( in| behind| either| at all)?(,? (or|and) (otherwise |friends|similar|the like|its \\w+$|any other |any of its |anything else ).*)?"
  banned: (({doing}|{using}|{with}|by {doing}) )?(?P<names>{n})
  orders: >-
    use | call | import | get | read | load | fetch | log | write | parse | build | make | create | install | add | manage | run | raise | return |
    throw | go | route | send | take | reach | stick | obtain | access | do | handle | generate | emit | print | report | open | seriali[sz]e | wrap | compare
  # A word that is no condition, hedge or denial.
  free: (?!(if|when|where|whether|unless|only|as|never|not|no|may|might|could|can|consider|try|prefer\w*|favou?r|usually|often|relevant|needed|necessary|appropriate|see|check)\b)[\w'-]+
  describes: \b(is|are|was|were|returns|means|holds|has|had|takes|raises|it|they|\w\w+[^e\W]ed|used|kept|chose|went|made|built|still|currently|originally|once)\b | ^(the|this|that|these|our|an?|some|most|many|older?|legacy)\b
  giving: pass\w* | giv\w+ | sets? | specif\w+ | suppl\w+ | provid\w+ | includ\w+ | add\w* | append | use | have | carry | gets? | takes? | with | needs? | requir\w+ | mandatory | spell out | state | name | put
  firmly: always | must | make sure (to|you) | be sure to | remember to
  may: may | can | must | should | (is|are) (allowed|permitted) to | gets? to
  change: changes? | touch(es)? | edits? | modif(y|ies) | updates? | alters? | changing | touching | editing | modifying | updating | changed | touched | edited | modified | make (a|any) changes? (to|{in})
  cause: ((anything|any files?|an? file|files|(any |the )?code|something) )?({in} )?(?P<names>{n})
  pull: ((an?|any|every|each|all|your) )?(pull requests?|prs?|commits?|changes?|edits?|patch(es)?|modifications?)
  trigger: (if|when|whenever|after|any ?time|every time|each time) ((you |{pull} )?{change} {cause}|{cause} (changes?|does|(is|are)( {edited})?)) | (in|with) {pull} ((that |which )?{change}|to) {cause}
  updating: >-
    updat\w+ | bump\w* | commit | check in | refresh\w* | rebuild | extend | log | mention | note | list | document | chang\w+ | edit(ing)? | touch(ing)? | regenerat\w+ | add(ing)? | includ\w+ |
    record\w* | needs? | requires? | means | (comes?|ships?|goes?) with | accompanied by | reflected | mirror\w* | make the same
  effect: ((you|it|then|also|must|be|always|remember to|make sure to|be sure to) )*(run {n}( {free}){1,2} )?{updating}( {free}){0,7} (?P<other>{n})(,? ({free}|as well|as part of|{n}))*
  filler: ({free}|when(ever)? (you )?({doing}|call|run)|whenever|every time|each time),?
  either: (?!{case}(?<!when)(?<!whenever))({filler} ){0,5}(?P<shaped>)(?P<names>{n}),?( {filler}){0,7} (?P<other>{n})( every time| too)?{denial}
  passing: pass(es|ing)? | clean\w* | green | succeeds? | happy | quiet | type-?checks? | formatted | (no|zero|without) (\w+ )?(warnings|errors|findings|complaints) | satisf\w+ | exit (0|zero) | reports? (no|nothing)
  denial: (,? (and )?(never|not|nowhere) [^§]*(§\d+[^§]*)?)?
  gate: before | after | prior to | must | always | make sure | ensure | and fix | pull request | \bprs?\b | submit | commit | finish | done

# `names` is what the rule is about, `other` what is wanted, and `only` the one place for it. An empty
# `names` is a name of an earlier clause. These groups mark a form:
#   topic   it holds words that may narrow the rule
#   means   it bans doing something with the name
#   soft    it is no firm ban unless something else makes it one
#   every   it counts only with "every" before the name
#   shaped  the two lists may stand in either order, and one must be a flag or a keyword
forms:
  paths-frozen:
    - never {edits}( {files}|(?P<names>))
    - "{files} (never be|(is|are) never) {edited}"
    - "{files} (is|are|stays?|must (stay|remain|be treated as|be left)) ({made} and )?(read-only|frozen|immutable|append-only|locked|untouched|unchanged|alone)( {once})?"
    - "{files} (is|are) (off[ -]limits|out of bounds|not to be touched|not yours to {edits})"
    - (treat|consider) {files} (as )?(read-only|frozen|immutable|append-only)
    - leave {files} (alone|untouched|unchanged|as (it is|they are|is))
    - (hands off|keep (your hands off|out of)|stay out of|no (manual |hand )?(edits|changes) (to|{in})) {files}
    - (edit|change|update) {n}( instead)?,? {contrast} {files}
    - "[^§]+ (instead of|rather than) (editing|changing|modifying|rewriting) {files}"
    - (editing|changing|modifying|touching|(hand |manual )?(edits|changes) (to|{in})) {files} is banned
    - ((nobody|no one) (edits|changes|touches|may {edits})|nothing {in}(?=.* (be {edited}|change)$)) {files}( {may} (be {edited}|change))?
    - (once|after) (an? )?({things} )?({in} )?(?P<names>{n}) (is|has been|has) ({past}|landed),? (it )?(never (be {edited}|{edits} it|change)|is (frozen|immutable))
  paths-forbidden:
    - never (add|create|put|place|commit|check in)( or \w+)? (any |a )?(new |more )?(files?|anything( new)?|code|modules?|packages?) (to|{in}|into|from) (?P<names>{n}|{it})
    - (no (new|more) (files|code|modules)|nothing new)( goes| go| {may} (go|be added|be created))? (to|{in}|into) (?P<names>{n})
    - (?P<names>{n}) (is closed to|takes no|accepts no|gets no) (new|more) (files|code)
  paths-placed:
    - (?P<names>{n}) (belongs?|(must|always|may only) (live|go|be|sit|stay|be (placed|put|kept|stored))|go(es)?|lives? only) (only )?({in}|into) (?P<other>{n})( only)?{denial}
    - (always |only )?(put|place|keep|store) (?P<names>{n}) (only )?({in}|into) (?P<other>{n})( only)?{denial}
    - (?P<every>)(?P<names>{n}) (lives?|sits?) {in} (?P<other>{n})
    - (?P<names>{n}|(all |new )?{tests}) (lives?|belongs?|go(es)?) {in} (?P<other>{n}),? (and )?(not|never|nowhere) .*
    - (?P<names>(all |new |every )?{tests}) must (live|go|be|be placed) {in} (?P<other>{n}){denial}
  together:
    - "{trigger},? {effect}"
    - ({pull} (that |which )?({change}|to|{in})|{change}) {cause}(,? and(?= you)|,)? {effect}
    - "{trigger},? (?P<other>{n}) ((must|needs)( also)?( be)? {updating}|(changes|is updated)(?= (too|with it|as well)))(,? ({free}|as well))*"
    - "{effect},? {trigger}"
    - (?P<other>{n}) (must|needs)( also)?( be)? {updating}( {free}){0,5},? ({trigger}|(along|together) with {cause})
    - never {change} {cause} without( also)? {updating}( {free}){0,5} (?P<other>{n})( {free})*
  require:
    - ({firmly}|only) (call|run|invoke|use|launch|start) (?P<names>{n}) (with|through|via|under|as) (?P<other>{n}){denial}
    - (call|run|invoke|use) (?P<names>{n}) (only (with|through|via|under) (?P<other>{n}){denial}|(with|through|via|under) (?P<other>{n}),? (and )?never( bare| without it| alone| plain)?)
    - (?P<names>{n}) (must (be (called|run|invoked|used|launched)|go|run)|(is|are) always (run|invoked)) (with|through|via|under) (?P<other>{n}){denial}
    - (always )?prefix (?P<names>{n}) with (?P<other>{n})
    - (never {uses}|no) (?P<names>{n}) without( {free}){0,3} (?P<other>{n})
    - ({doing} )?(?P<names>{n}) (without|with no) (?P<other>{n}) is banned
    - never (omit|leave (out|off)|drop|forget) (?P<shaped>)(?P<other>{n}) (from|on|in|when (you )?({doing}|call|run)) (?P<names>{n})
    - always (pass|include|add) (?P<other>{n})(?P<names>)
    - (?=.*\b(always|must|required|mandatory|every time|each time|whenever)\b)(?=.*\b{giving}\b){either}
    - (?=.*\b{giving}\b)(?P<every>){either}
  only:
    - (?P<names>{n}) ({may}|is|are) (only (be )?(?P<verb>{used}|appear|live)|(be )?(?P<verb>{used}|appear|live) only) (by|from|{in}|from {in}) (?P<only>{place}){denial}
    - only (?P<only>{place}) {may} (?P<verb>{uses}) (?P<names>{n})
    - only (?P<only>{place}) (?P<verb>imports|calls|uses|reads|touches|talks to) (?P<names>{n})
    - (only (?P<verb>{uses}) (?P<names>{n})|(?P<verb>{uses}) (?P<names>{n}) only) (from|{in}|from {in}) (?P<only>{place}){denial}
    - (?P<only>{place}) is the (only|one|sole) \w+ (that|which|(that |which )?({may}|allowed to|permitted to)) (?P<verb>{uses})s? (?P<names>{n})
    - (?P<only>{place}) is the (only|one|sole) \w+ (where|in which) (?P<names>{n}) ({may} be|is) (?P<verb>{used})
    - the (only|one|sole) \w+ (that |which )?({may}|allowed to|permitted to) (?P<verb>{uses}) (?P<names>{n}) is (?P<only>{place})
    - ((?P<verb>{uses}) (?P<names>{n})|(?P<names>{n}) (is|are|{may} be) (?P<verb>{used})) ({in}|from|by) (?P<only>{place})(,? (and )?nowhere else| only| alone)
    - (?P<names>{n}) ((is|are) (confined|restricted|limited|reserved) (to|for)|belongs? only {in}|must stay {in}) (?P<only>{place})
    - (nothing|no (other )?\w+) (outside( of)?|other than|but|except) (?P<only>{place}) {may} (?P<verb>{uses}) (?P<names>{n})
    - keep (?P<names>{n}) out of every\w+( else)? (but|except|other than) (?P<only>{place})
    - (keep|confine|restrict) (?P<names>{n}) (only )?({in}|to|behind) (?P<only>{place})(?P<topic>){denial}
    - (?P<names>{n}) (belongs?|stays?) {in} (?P<only>{place})(?P<topic>){denial}
  ban:
    - never (?P<verb>push|commit|merge) with (?P<names>{n})
    - never ((?P<verb>{uses}):? )?(?P<names>{n}){more}
    # Any order of plain words, with the names on one side of the "never".
    - (?P<before>({plain} )*)(never|no|zero|is banned|banned|forbidden|prohibited|disallowed|not allowed):?(?P<after>( {plain})*) (?P<names>{n}(,? (or|and|nor|no)( {plain})* {n})*){more}( allowed)?
    - (?P<before>({plain} )*)(?P<names>{n})(,| {plain})*( \([^)]*\))?:? (never|is banned|banned|forbidden)(?P<after>( {plain})*){more}
    - never (skip|bypass)( the)?( \S+)? (hooks?|checks) (with |using |via )?(?P<names>{n})
    - (skipping|bypassing)( \S+){1,3} (with|using|via) (?P<names>{n}) is banned
    - (?P<names>{n}) (is|are) (off[ -]limits|out of bounds|(deprecated|legacy) and banned)
    - (stay away from|steer clear of|(stop|refrain from) (?P<verb>{doing})|we no longer (?P<verb>{using})|we (ban|forbid|reject)) (?P<names>{n})
    - (?P<where>{place}) (never (?P<verb>{uses}|contain)|must (stay|be|remain) free of|has no business (?P<verb>{doing})) (?P<names>{n}){more}
    - (nothing|no \w+)( {in} (?P<where>{place}))? {may} (?P<verb>{uses}) (?P<names>{n})
    - keep (?P<names>{n}) out of (?P<where>{place})
    - (always )?(?P<soft>avoid) ((?P<verb>{doing}|{using}) )?(?P<names>{n}){more}
    - (?P<names>{n}) (is|are) (?P<soft>deprecated|obsolete|being (phased out|removed|retired))
    # One thing in place of another.
    - ((always|only|we|you must|must) )*(?P<verb>{orders})( from| only| to| through| for| with)? (?P<other>{n})( from {n})?( only| exclusively)?,? {contrast} {banned}{more}
    - (always )?(?P<other>{n})( only| always)?,? (and )?(never|not) (?P<names>{n})
    - always (?P<other>{n}),? {contrast} (?P<names>{n})
    - (always )?(?P<soft>prefer|favou?r) ({doing} )?(?P<other>{n}),? (over|to|{contrast}) {banned}
    - (instead of|rather than|in place of) {banned}
    - (replace|swap) (?P<names>{n}) (with|for) (?P<other>{n})
    - (?P<other>{n}) (replaces|has replaced|supersedes) (?P<names>{n})(?=$)(?P<topic>)
    - (?P<topic>(?![^§]*{describes}|{case}(?<!for))({free} ){1,8}|({free} ){0,4}(must|always|should) ({free} ){1,4})(?P<other>{n})( from {n})?( {free}){0,5},? {contrast} {banned}
    - (?P<topic>)({free} ){1,4}(is|are) ({free} ){1,3}(?P<other>{n}),? (and )?never {banned}
    - ((always|only|we) )*{orders}( {free}){1,5},? (instead of|rather than|never) {banned}(?P<topic>)
    - never (?!assume|worry|be |forget|hesitate)(?P<means>({free} ){1,5})(with|via|using|through|by calling) (?P<names>{n})
  through:
    - (always )?use (?P<other>{n}) for (all )?(?P<names>python|{n})( (commands|invocations))?
  run:
    - ((always|must|then|also|first|you must|make sure (to|you)|be sure to|remember to) )*run (?P<names>{n})( locally)?(,? (and|before|after|prior to|until|on every|for every)\b.*)?
    - (before|after|prior to) [^§]*?,? ((always|you must|make sure (to|you)) )*run (?P<names>{n})( locally)?(,? (and|to|until) .*)?
    - (?!.*\b(never|if|when|unless)\b)(?=.*\b(must|make sure|ensure|should|keep|required?|verify|check that|leave|get)\b)(?=.*\b{passing}\b)[^§]*(?P<names>{n})[^§]*
    - ([\w-]+ ){1,4}(is|are|must be) (formatted|linted|checked|type-?checked) (with|by|using) (?P<names>{n})[^§]*
    - (always )?(format|lint|type-?check|check|verify|finish|end)( (all|your|the|every|each|go|rust|python|code|changes?|work|tasks?|files?|everything|sources?)){0,4} (with|using|by running) (?P<names>{n})( before .*)?
    - (make sure|ensure)( that)? (?P<names>{n}) (has|finds|reports|prints|shows|gives|returns|exits|comes|runs|is)( {free}| no| not)+
    - (?P<names>{n}) (exits|runs|comes back|is) (cleanly|clean|green)
    - (no|zero|fix (all|every)) (?P<names>{n}) (warnings?|errors?|findings?)[^§]*
    - never (commit|push|merge|finish|hand over|open a (pr|pull request))[^§]* (without running (?P<names>{n})|(until|unless) (?P<names>{n}) {passing}|while (?P<names>{n}) (fails|is failing|is red))( first)?

# What a rule's verb says of its names. The first that is found counts.
verbs:
  import: import | use anything | depend | pull in | bring in | install
  run: \brun | execut
  call: call | invo[kc]
  assign: assign | ^set$
  commit to: commit\w* to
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
    never (ignore|discard|drop) (an |a )?(returned )?errors?( returns?| values?)? | (always )?(check|handle) (every|all) (returned )?errors?( returns?| values?)? |
    (every |all )?(returned )?errors?( returns?| values?)? must be (checked|handled)
  unused-imports: (no|never leave|remove) unused imports

# Phrases that are taken out of a clause before the forms are tried again.
exception: >-
  ^(except|apart from|other than|outside( of)?)( (for|{in}))? (?P<what>{n}|{tests}),[ ] |
  ,? ?\b(except|apart from|other than|outside( of)?|anywhere (but|except|other than|outside( of)?)|with the exception of|save for|unless|(from|in) (a|any) \w+ (that|which) (isn't|is not))\b( (for|{in}|from))? (?P<what>.*?)(?=, never |, use |$)
elsewhere: "[ ](((from |in )?(anywhere else|any other (file|place|module|package))|elsewhere)|outside( of)? {there})(?=$| is banned)"
allowed form: (with|as|you (pass|add|use)|passing|it has|for)? ?{n}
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
  by-hand: by hand | manual | hand[ -]edit
  excuse: >-
    ^(the )?(only |one |sole |single )?exceptions?\b(?! (handling|must|should|are (raised|logged)))|\b(only|one|sole|an|the) exceptions? (is|are|to|being)\b|\bis (the|an) (only |one |sole )?exception |
    \bexcept(ed)?\b | \bexcluded\b | \bexempt | \bunless\b | \b(fine|ok|okay|allowed|acceptable|permitted|appropriate|safe|welcome|tolerated)\b | \bfree to\b |
    \b(may|can) (still )?({using}|keep|print|do|be \w+ed|edit|\w+ freely)\b | \b(may|can)$ | \b(never|not|n't) (apply|hold|extend|cover)\b | n't apply | \bif you (really )?must\b | \bwhen required\b |
    ^(but|though|although|only if|only when|elsewhere)\b | \bthe only (place|file|module|package|caller)\b | ^only\b | \buse (your )?judge?ment\b | \bnot a (hard )?rule\b
  permitted: ^([^§]*, |but |only )?{n} (is|are|remains?) (still |always |perfectly )?(fine|ok|okay|safe|allowed|acceptable|permitted)
  open: \b(except|exceptions?|exempt)( is| are)?:? (when|if|where|cases?|for cases)\b
  bypass: \b(directly|raw|bare|yourself|instead|rather|else|elsewhere|other)\b
  subject: ^(((all |any )?(the )?(everything|anything|{things}) {in}) )?{n} | ^[^§]*{n}[^§]*$ | ^(always )?(pass|use|run)\b
  new-subject: ^the (?!(file|folder|directory|generator|next|script|build)\b)
  purpose: ^(to|for)\b(?! (keep|avoid|stay|make|ensure|prevent|safety|security|consistency|simplicity|now|this reason|that reason))
  case: ^{case}(?<!^to)(?<!^for)(?! (general|short|particular|other words|any case|doubt))
  wanted: >-
    ^(always |only |we |instead,? )?{orders} [^§]{0,40}(?P<other>{n}) | ^(only|prefer) (?P<other>{n})$ |
    ^(?P<other>{n}) (only|instead|(is|are) (the replacement|what we use|preferred))$ | \b(comes? from|go(es)? through|moving to|migrating to) (?P<other>{n})$
  preference: ^(prefer|favou?r)
  old: ^(deprecated|obsolete|being)
  marked-bad: "(?i)#.*\\b(bad|wrong|never|no|not|don't)\\b|[\u274c\u2717]"
  no-excuse: \bno exceptions?\b | \b(not|never|isn't|aren't) (\w+ )?(fine|ok|okay|allowed|acceptable|exempt|safe|permitted)\b | \bis banned\b | ^(not )?even\b | ^including\b | ^(no|nothing|nobody|nowhere)\b | \bwithout exception
  old-code: \b(existing|legacy|old|older|remaining|current) (\w+ )?(uses?|calls?|code|ones|files|usages?|call sites|imports|occurrences)\b | \balready (there|exist|have|use) | \bthat (exist|remain)\b
  applies: ^((this|that|it|the rule|this rule) )?(only )?(applies|holds) (only )?(to|{in}|for) (?P<where>.+) | ^only {in} (?P<where>{place})$
  firm: >-
    \bnever (accept|allow|merge)\b | \b(will be|is|are|gets?) rejected\b | \b(it|the latter|that) is banned(?! (for|in|when)) | \b(hard|firm|strict) (rule|requirement)\b |
    \bnot (negotiable|optional|a suggestion|a preference)\b | \bwithout exception\b | \bfails? (review|the review)\b | \bno new (uses|calls)\b | \bno exceptions\b | \bnever (add|use|call|introduce) (it|the latter|new)
  condition: ^(if|when|whenever|while|for|during|in|unless|outside)\b(?! (general|short|doubt|writing code|(ai |coding |all )?(agents|assistants|contributors))) | \bonly (when|if|for)\b
  hedge: \b(generally|usually|ideally|typically|normally|consider|try to|where possible|if possible|when possible|sparingly|e\.g\.|for example|such as|like|optional(ly)?|suggest\w*|recommend\w*)\b
  claim: ((enforced|checked|caught|flagged) (by|with|via) (?P<by>{n})|^(?P<by>{n}) (enforces|checks|catches) (this|it|that))
  generated: \b((auto-?|re)?generat\w+|built (from|by)|produced|compiled|written by|output of|build (output|artifacts?)|codegen|(writes|creates|builds|emits|derived|rendered|synced) (it |them )?from|overwritten)\b
  grows: \b(add|create|write) (an? )?new\b | \b(may|can|fine to|free to) add\b | \b(adding|new) \w+ (is|are) (fine|welcome|ok) | \bappend-only\b
  binding: \b(never|must|always|is banned)\b
  gate: "{gate}"

# A heading, or the line before a list, can make a ban of each item.
titles:
  never: >-
    ((things|what) ((you|we|agents?) )?)?(never( do| to do)?|not to do|don'?ts?|do nots?)( (do )?(this|these|any of (these|the following)|the following))? |
    (forbidden|banned|prohibited|disallowed|not allowed|off[ -]limits)( (in )?[\w-]+){0,3} | hard nos? | (things|what|code) (that )?(we|reviewers) (will )?(reject|ban|forbid|never accept)( in review)? |
    ([\w-]+ ){1,2}is banned | ((an? |any )?(pull requests?|prs?|changes?|patch(es)?) (will be|is|are|gets?) rejected if (it|they)|(we|reviewers)( will)? reject( (pull requests|prs|code|changes) (that|with))?)( (contains?|adds?|uses?|ha(s|ve)))?
  avoid: ((things|what|patterns) to )?avoid | anti-?patterns | (common )?mistakes | bad( examples?)?
  unfinished: ([\w-]+ ){0,4}(?P<start>never ({uses}|{edits}))
  negative: ^(?!.*\b(do'?s|do|always) ?(and|&|/) ?)(?=.*(\b(never|avoid\w*|bad|wrong|mistakes?|pitfalls?|is banned|reject\w*)\b|anti-?pattern|n'ts)).{1,60}$
  trimmed: ^((rules|conventions|guidelines|notes) )?((when )?(working|writing) )?({in}|for|on)[ ] | [ ](rules|conventions|guidelines|style|only)$
  slot: (any of )?(the following|these)( (?!is |are |never )[a-z]+)?
  tests: ((unit|writing|async) )?(tests?|testing)( (guidelines|conventions|rules|standards|style|patterns|strategy|practices|best practices))?
  set-aside: \b(examples?|obsolete|outdated|rejected|no longer|history|proposed|ask first|faq)\b
