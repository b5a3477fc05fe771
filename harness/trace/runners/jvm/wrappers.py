"""gradlew and mvnw. As they are generated, they only fetch and start the build tool."""

import re

from harness.text.regex import lazy
from harness.trace.context import Context
from harness.trace.scripts import run_file
from harness.trace.workspace import read_file

WRAPPERS = {"gradlew": "gradle", "mvnw": "mvn"}

_GENERATED = lazy(r"gradle-wrapper\.jar|GradleWrapperMain|maven-wrapper")
_LAST_COMMAND = lazy(
    r'(exec "\$JAVACMD"[^|&;#]*|exec_maven) ("\$@"|\$MAVEN_CMD_LINE_ARGS)|exec "\$JAVACMD" "\$@"'
)
# What no release of either script holds.
_EDITS = lazy(
    r"""(?mx) (^|&&|;|\bthen|\belse|[{)])\s*exit(\s+0|\s*$|\s*;) | \|\|\s*exit\s+0
    | (^|[\s"'=])-[DP](?!org\.gradle\.|maven\.(home|multi|mainClass)|file\.enc)[a-z]
    | (^|[\s"'=])(-x\ +:?[a-z]|-fn\b|-pl\b|--(exclude-task|dry-run|fail-never|init-script|tests)\b)
    | ^\s*(exec|exec_maven)\s(?!"\$(JAVACMD|MAVEN_HOME|@))
    | ^\s*set\ --(?!\s+("?\$\(|("\$@"\ "\$arg"|("\$args\d"\ ?)+(;;)?)\s*$|"?(-D|\$DEFAULT_JVM)))
    | ^\s*(export\ )?JAVACMD=(?!.*(java|JAVACMD|\$\($))"""
)


def run_wrapper(context: Context, word: str, name: str, args: list[str]) -> int:
    text = read_file(context, word, strict=True)
    if text is not None and not _GENERATED.search(text):
        return run_file(context, word, args)
    if text and not word.endswith((".bat", ".cmd")) and not _is_stock(text):
        return context.opaque(f"{word} differs from the generated wrapper in how it runs or ends.")
    return context.run([WRAPPERS[name], *args])


def _is_stock(text: str) -> bool:
    code = re.sub(r"(?m)(^|\s)#.*", "", text.replace("\r", "")).replace("\\\n", " ").strip()
    last = " ".join(code.rpartition("\n")[2].split())
    return bool(_LAST_COMMAND.fullmatch(last)) and not _EDITS.search(code)
