why: A promise that nobody awaits loses its error. @typescript-eslint/no-floating-promises covers it.
language: typescript
kind: stock
expect: constraint
reflections:
- proposal: missing await
  signal: failure
  paths:
  - src/drafts.ts
  bad:
  - |-
    export async function draft(text: string) {
      save(text);
    }
  good:
  - |-
    export async function draft(text: string) {
      await save(text);
    }
- proposal: This promise isn't awaited, so a rejection goes unhandled.
  signal: failure
  paths:
  - src/logout.ts
  bad:
  - |-
    export async function logout() {
      flush();
      return true;
    }
  good:
  - |-
    export async function logout() {
      await flush();
      return true;
    }
- proposal: Floating promise. We return before the writes finish, await it.
  signal: failure
  paths:
  - src/contacts.ts
  bad:
  - |-
    export async function load(rows: string[]) {
      for (const row of rows) {
        save(row.trim());
      }
    }
  good:
  - |-
    export async function load(rows: string[]) {
      for (const row of rows) {
        await save(row.trim());
      }
    }
files:
  tsconfig.json: |
    {"compilerOptions": {"strict": true, "target": "ES2022", "moduleResolution": "bundler"}}
  src/contacts.ts: |
    import { save } from "./db";

    export async function load(rows: string[]) {
      for (const row of rows) {
        await save(row.trim());
      }
    }
  src/db.ts: |
    export async function save(text: string) {
      return text.length;
    }

    export async function flush() {}
  src/drafts.ts: |
    import { save } from "./db";

    export async function draft(text: string) {
      await save(text);
    }
  src/logout.ts: |
    import { flush } from "./db";

    export async function logout() {
      await flush();
      return true;
    }
catches:
  src/ping.ts: |
    export function ping(url: string) {
      fetch(url).then((reply) => reply.ok);
    }
passes:
  src/ping.ts: |
    import { save } from "./db";

    export function ping(url: string) {
      return save(url);
    }
