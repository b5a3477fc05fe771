why: Three reviewers tune three unrelated delays, in opposite directions. There is no rule.
language: typescript
kind: none
expect: nothing
reflections:
- proposal: This delay feels too short, try 300ms.
  signal: failure
  paths:
  - src/search.ts
  bad:
  - export const SEARCH_DELAY = 100;
  good:
  - export const SEARCH_DELAY = 300;
- proposal: The delay feels too long to me, 400ms?
  signal: failure
  paths:
  - src/tooltip.ts
  bad:
  - export const TOOLTIP_DELAY = 900;
  good:
  - export const TOOLTIP_DELAY = 400;
- proposal: Too short a delay for autosave, make it 2s.
  signal: failure
  paths:
  - src/autosave.ts
  bad:
  - export const SAVE_DELAY = 500;
  good:
  - export const SAVE_DELAY = 2000;
files:
  src/autosave.ts: |
    export const SAVE_DELAY = 2000;
  src/search.ts: |
    export const SEARCH_DELAY = 300;
  src/tooltip.ts: |
    export const TOOLTIP_DELAY = 400;
