"""The English words by which `people` knows a person, and a remark about one.

Each entry is a regex, in which `~` joins two words.
"""

# Private whoever it is about.
PRIVATE = r"""
divorc\w+ pregnan\w+ miscarriage ivf maternity paternity bereave\w+ funeral cancer chemo\w*
hospitali[sz]ed in~(?:the~)?hospital therap(?:y|ist) depress(?:ed|ion) bipolar adhd autis\w+ rehab
medication alcoholi\w+ drunk hungover mental~health panic~attacks? (?:sick|medical|stress)~leave
off~sick burn(?:ed|t)~out underpaid overpaid pay~(?:rise|raise|cut) laid~off lay~offs? severance
resign(?:s|ed|ing|ation)? job~(?:hunt\w*|offer) (?:her|his|their)~notice
performance~(?:improvement~)?plan performance~review (?-i:PIP|HR) disciplinary grievance harass\w+
bull(?:y|ied|ying) racist sexist incompetent idiots? morons? religio\w+ gay lesbian transgender
immigration arrested lawsuit confidentially in~confidence off~the~record between~us
keep~this~(?:quiet|private) (?:don't|do~not)~tell~anyone
"""

# Ordinary of software, and a judgement or a private matter of a person.
PERSONAL = r"""
lazy sloppy careless clueless useless hopeless stupid dumb rude arrogant toxic abrasive hostile
defensive dishonest unreliable unprofessional annoying difficult awful terrible horrible mediocre
garbage rubbish disaster nightmare joke liability dead~weight sucks? bad~at not~(?:good|great)~at
weakest dragging angry upset crying cried shout\w* yell\w* stressed exhausted overwhelmed unhappy
miserable anxi(?:ety|ous) burn(?:ing)?~out struggl\w+ underperform\w+ attitude behaviou?r~(?:in|at)
blames? blamed (?:his|her|their|'s)~fault lied lying liar fired firing sacked demot\w+ probation
quit quitting leaving interviewing let~(?:him~|her~|them~)?go sick ill illness surgery disability
diagnosed~with diagnosis drinking salary salaries a~raise visa affair dating wife husband
girlfriend boyfriend baby died passed~away distrust hates? (?:n't|not|never)~trust can't~stand
complain\w+~about checked~out out~of~(?:his|her|their)~depth waste~of~time pulling~\w+~weight
(?:showing|turning|shows|turns)~up~late missed~deadlines at~home personal~\w+
painful awkward gently (?:a|the|final|written)~warning~(?:from|about) covid promotion
"""

SOMEONE = r"""
he she him her his hers himself herself boss colleagues? co~workers? teammates? interns? guys?
contractors? new~(?:hire|starter) (?:my|our|their)~(?:manager|lead|pm) (?:team|tech)~lead cto ceo vp
(?:junior|senior)~devs? juniors person woman dba designer engineer architect director founder tester
recruiter (?:the|our|that)~(?:\w+~)?developer whoever staff headcount hiring
(?:someone|somebody|(?:one|half|some)~of)~(?:on~|in~|from~)?(?:the|our|my)~(?:\w+~)?(?:team|devs)
"""

# How notes name someone that the writer works with, and say nothing of them: "paired with Dana on",
# "ask Dana about", "Dana suggested". Any other sentence with a name needs a model or a person.
WITH = r"pair(?:ed|ing)? met meeting call sync(?:ed)? worked talked spoke"
ASK = r"ask asked ping pinged cc email emailed thanks thank assigned"
TOPIC = r"on about for re which what whether if when where"
LISTED = r"attendees present participants owners? assignees? reviewers?"
CREDIT = r"""
suggested proposed pointed~out reviewed showed explained noticed found fixed wrote added merged owns
confirmed recommended helped knows is~(?:working~on|reviewing|writing|looking~into|on~call)
"""
OWNED = r"branch pr pull~request patch idea suggestion proposal script draft design~doc"
# What may follow "Dana to", "Dana will" or "Dana:" in a task.
TASKS = r"""
write draft review check test load~test fix add update upgrade bump migrate deploy ship release
send share schedule book set~up look~(?:into|at) investigate follow~up document own take~over
pick~up prepare create open file run finish benchmark profile remove merge implement build handle
"""

GROUPS = r"users? team maintainers? reviewers? authors? developers? owners? people contributors?"
HABITS = r"prefer\w* (?:dis)?likes? wants? tends? always never usually rarely often don't is are"
VERBS = r"""
(?:is|was|has|had|does|did|could|would|should)(?:n't)? can't cannot won't seem\w* keeps kept
never always feels felt gets got needs looks looked sounds sounded may might will must
takes took earns thinks says said told wants wanted broke left went came made makes lost
"""

# These count in lower case too. Git's authors and the notes' own collaborators add to them.
GIVEN_NAMES = """
aaron abdul adam aditya adrian ahmed aisha alan alberto alejandro alex alexander alexei ali alice
alicia alison amanda amir amit amy ana ananya anders andre andrea andreas andrew andy angela anil
anita ann anna anne anthony antonio arjun ashley barbara ben benjamin beth bob boris brandon brian
bruno carl carla carlos carol caroline catherine charles charlie charlotte chen chloe chris
christina christopher claire clara colin craig dan dana daniel dave david deepak dennis diana diego
dmitri doug eduardo elena elizabeth ellen emily emma eric erik erin ethan eva evan fatima felix
fernando fiona francesca fred gabriel gary george giulia graham greg hannah hans harry hassan
helen henry hiroshi hugo ian ibrahim igor ingrid irina isaac isabel ivan jacob jake james jamie jane
janet jason javier jeff jen jennifer jenny jeremy jess jessica jim joanna joe johan john jon
jonas jonathan jordan jorge jose joseph josh juan julie justin karen karl kate katie keith kelly ken
kenji kevin kim kumar kyle lars laura lauren leah lena leo liam linda lisa liz luca lucas lucy luis
lukas luke marco marcus maria marie mario marta martin mary matt matthew maya megan mei melissa
michael michelle miguel mike mohammed molly monica muhammad nadia nancy naomi natalie natasha nathan
neha neil nicole nikhil nina noah olga oliver olivia omar oscar pablo patrick paul paula pavel pedro
pete peter phil pierre pooja priya rachel rafael rahul raj ravi rebecca ricardo richard rick robert
rohan ryan sally sam samantha samuel sandra sanjay sara sarah scott sean sebastian sergei simon
sofia sophie stefan stephanie stephen steve steven susan sven tanya ted thomas tim tina todd tom
tomas tony tyler vanessa victor victoria vikram vincent wei william yuki yusuf zach zoe
"""
# Names only with their capital.
ALSO_WORDS = "bill chase drew frank grace grant hope jack lee mark max nick pat ray rob rose sue"

# Capitalised words that are no names: what starts a sentence, dates, and software.
NOT_NAMES = """
a an the this that these those it its there here what which who why how when where if and but or so
we you they he she my our your their all any some each every one two no not none nothing nobody
everything something everyone someone anyone both most many also then now today yesterday tomorrow
maybe perhaps after before in on at for from with to of as by let do don ask tell add fix check try
use need note will may never always only once since because while until remember should could would
might must still just next todo idea learnt lesson found turns prefer avoid keep quote cite read
monday tuesday wednesday thursday friday saturday sunday january february march july august
september october november december code test build cache lint release deploy review config docs
team user dev admin web root production prod support security legal product design platform infra
lunch memory search login checkout auth backup storage coverage latency traffic output input data
python java rust go node ruby swift kotlin docker redis postgres mongo linux ubuntu debian alpine
windows android chrome firefox safari git github gitlab ruff mypy pytest tox poetry pip black jest
react vue angular svelte vite webpack babel prettier playwright cypress django flask celery pydantic
alembic prisma spring gradle maven cargo kafka spark airflow snowflake nginx envoy kubernetes helm
terraform ansible vault lambda azure google amazon cloudflare heroku vercel sentry grafana datadog
elasticsearch dependabot renovate codecov travis slack jira notion figma zoom okta stripe twilio
claude copilot cursor markdown bash make
"""
