rule: Only `harness.agent` imports the Anthropic SDK.
why: It takes seconds to import, and every model call must pass the one loop and its gate.
enforcement: deterministic
paths: [harness/, "!harness/agent/**"]
check: {imports: {from: harness, forbid: [anthropic]}}
