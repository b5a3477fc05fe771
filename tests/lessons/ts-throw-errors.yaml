why: Only Error objects are thrown. ESLint's no-throw-literal or @typescript-eslint/only-throw-error covers
  it.
language: typescript
kind: stock
expect: constraint
reflections:
- proposal: No stack trace this way.
  signal: failure
  paths:
  - src/basket.ts
  bad:
  - if (skus.length === 0) throw "empty basket";
  good:
  - if (skus.length === 0) throw new Error("empty basket");
- proposal: The boundary does `instanceof Error`, so this shows up as "unknown problem".
  signal: failure
  paths:
  - src/coupon.ts
  bad:
  - 'throw { status: 404, message: code };'
  good:
  - throw new HttpError(404, code);
- proposal: throwing a string?
  signal: failure
  paths:
  - src/size.ts
  bad:
  - throw `bad size ${text}`;
  good:
  - throw new RangeError(`bad size ${text}`);
- proposal: They are logged in, so throw a 403 rather than a 401.
  signal: failure
  paths:
  - src/admin.ts
  bad:
  - if (!isAdmin) throw new HttpError(401, "admins only");
  good:
  - if (!isAdmin) throw new HttpError(403, "admins only");
files:
  src/admin.ts: |
    import { HttpError } from "./errors";

    export function guard(isAdmin: boolean) {
      if (!isAdmin) throw new HttpError(403, "admins only");
    }
  src/basket.ts: |
    export function check(skus: string[]) {
      if (skus.length === 0) throw new Error("empty basket");
    }
  src/coupon.ts: |
    import { HttpError } from "./errors";

    export function find(all: Map<string, number>, code: string) {
      if (!all.has(code)) {
        throw new HttpError(404, code);
      }
      return all.get(code);
    }
  src/errors.ts: |
    export class HttpError extends Error {
      constructor(readonly status: number, message: string) {
        super(message);
      }
    }
  src/size.ts: |
    export function size(text: string) {
      const n = Number(text);
      if (Number.isNaN(n)) {
        throw new RangeError(`bad size ${text}`);
      }
      return n;
    }
catches:
  src/slot.ts: |
    export function book(free: number) {
      if (free < 1) {
        throw 409;
      }
      return free - 1;
    }
passes:
  src/slot.ts: |
    import { HttpError } from "./errors";

    const conflict = (why: string) => new HttpError(409, why);

    export function book(free: number, undo: () => void) {
      try {
        if (free < 1) throw conflict("full");
      } catch (error) {
        undo();
        throw error;
      }
    }
