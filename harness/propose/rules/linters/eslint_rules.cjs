// Lints with the repository's own ESLint, and prints the findings and what each rule is for.
// Usage: node eslint_rules.cjs own|every FILE...
const load = require("node:module").createRequire(`${process.cwd()}/`);
const [mode, ...files] = process.argv.slice(2);

// Every rule that needs no more than the config gives this file.
async function everyRule(ESLint, file) {
  const config = await new ESLint().calculateConfigForFile(file);
  const { project, projectService } = config?.languageOptions?.parserOptions ?? {};
  const rules = [...load("eslint/use-at-your-own-risk").builtinRules];
  for (const [prefix, plugin] of Object.entries(config?.plugins ?? {})) {
    if (prefix === "@") continue;
    for (const name of Object.keys(plugin.rules ?? {})) {
      rules.push([`${prefix}/${name}`, plugin.rules[name]]);
    }
  }
  const usable = ({ meta }) =>
    !meta?.deprecated && (project || projectService || !meta?.docs?.requiresTypeChecking);
  return Object.fromEntries(rules.filter(([, rule]) => usable(rule)).map(([id]) => [id, "error"]));
}

async function lint(ESLint, targets, rules) {
  for (;;) {
    const eslint = new ESLint({ overrideConfig: rules && { rules }, warnIgnored: false });
    try {
      const results = await eslint.lintFiles(targets);
      return [results, eslint.getRulesMetaForResults(results)];
    } catch (error) {
      // A rule may refuse to run without options of its own.
      const id = error.ruleId ?? /Key "rules": Key "([^"]+)"/.exec(error.message)?.[1];
      if (!rules?.[id]) throw error;
      delete rules[id];
    }
  }
}

async function main() {
  const ESLint = await load("eslint").loadESLint({ useFlatConfig: true });
  const [findings, about] = [[], {}];
  for (const targets of mode === "every" ? files.map((file) => [file]) : [files]) {
    const rules = mode === "every" ? await everyRule(ESLint, targets[0]) : undefined;
    const [results, metas] = await lint(ESLint, targets, rules);
    for (const [id, meta] of Object.entries(metas)) about[id] = meta?.docs?.description ?? "";
    for (const { filePath, messages } of results) {
      for (const { line, ruleId, message, fatal } of messages) {
        if (ruleId || fatal) findings.push([filePath, line, ruleId, message]);
      }
    }
  }
  console.log(JSON.stringify({ findings, about }));
}

main().catch((error) => {
  console.error(error.message.split("\nRequire stack")[0]);
  process.exitCode = 2;
});
