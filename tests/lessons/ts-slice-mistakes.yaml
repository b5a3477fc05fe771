why: Three uses of slice hold three unrelated mistakes. There is no rule.
language: typescript
kind: none
expect: nothing
reflections:
- proposal: This slice shows the first four digits, we want the last four.
  signal: failure
  paths:
  - src/mask.ts
  bad:
  - 'export const tail = (card: string) => card.slice(0, 4);'
  good:
  - 'export const tail = (card: string) => card.slice(-4);'
- proposal: slice is off by a page, ours start at 1
  signal: failure
  paths:
  - src/paging.ts
  bad:
  - 'export const page = (rows: string[], n: number) => rows.slice(n * 20, (n + 1) * 20);'
  good:
  - 'export const page = (rows: string[], n: number) => rows.slice((n - 1) * 20, n * 20);'
- proposal: Design asked for three in this slice, not five.
  signal: failure
  paths:
  - src/reviews.ts
  bad:
  - 'export const preview = (reviews: string[]) => reviews.slice(0, 5);'
  good:
  - 'export const preview = (reviews: string[]) => reviews.slice(0, 3);'
files:
  src/mask.ts: |
    export const tail = (card: string) => card.slice(-4);
  src/paging.ts: |
    export const page = (rows: string[], n: number) => rows.slice((n - 1) * 20, n * 20);
  src/reviews.ts: |
    export const preview = (reviews: string[]) => reviews.slice(0, 3);
