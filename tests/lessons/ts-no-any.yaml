why: '`any` turns the checker off. @typescript-eslint/no-explicit-any covers it.'
language: typescript
kind: stock
expect: constraint
reflections:
- proposal: Can we avoid `any` here? `unknown` and narrow it.
  signal: failure
  paths:
  - src/webhook.ts
  bad:
  - |-
    export function parse(body: any): string {
      return String(body);
    }
  good:
  - |-
    export function parse(body: unknown): string {
      return String(body);
    }
- proposal: no any please
  signal: failure
  paths:
  - src/cache.ts
  bad:
  - export const cache = new Map<string, any>();
  good:
  - export const cache = new Map<string, Response>();
- proposal: Casting to any throws away type safety, give it a real type.
  signal: failure
  paths:
  - src/theme.ts
  bad:
  - |-
    export function theme(raw: string) {
      return (JSON.parse(raw) as any).theme;
    }
  good:
  - |-
    export function theme(raw: string) {
      return (JSON.parse(raw) as { theme: string }).theme;
    }
files:
  src/cache.ts: |
    export const cache = new Map<string, Response>();
  src/theme.ts: |
    export function theme(raw: string) {
      return (JSON.parse(raw) as { theme: string }).theme;
    }
  src/webhook.ts: |
    export function parse(body: unknown): string {
      return String(body);
    }
catches:
  src/queue.ts: |
    export interface Job {
      args: any[];
    }
passes:
  src/queue.ts: |
    // Takes any job.
    export const first = (jobs: Promise<string>[]) => Promise.any(jobs);
