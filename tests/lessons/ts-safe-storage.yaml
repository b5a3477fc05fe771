why: Only src/lib/prefs.ts touches localStorage, which throws in some browsers.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: Throws in Safari with cookies blocked. We have `prefs` for that.
  signal: failure
  paths:
  - src/theme.ts
  bad:
  - return localStorage.getItem("theme") ?? "light";
  good:
  - return prefs.read("theme") ?? "light";
- proposal: this key won't get the shop prefix, so logout won't clear it
  signal: failure
  paths:
  - src/basket/persist.ts
  bad:
  - window.localStorage.setItem("basket", JSON.stringify(skus));
  good:
  - prefs.write("basket", JSON.stringify(skus));
- proposal: Any reason not to use prefs.write?
  signal: failure
  paths:
  - src/banner.ts
  bad:
  - localStorage.setItem(`banner-${id}`, "seen");
  good:
  - prefs.write(`banner-${id}`, "seen");
files:
  src/banner.ts: |
    import { prefs } from "./lib/prefs";

    export function dismiss(id: string) {
      prefs.write(`banner-${id}`, "seen");
    }
  src/basket/persist.ts: |
    import { prefs } from "../lib/prefs";

    export function persist(skus: string[]) {
      prefs.write("basket", JSON.stringify(skus));
    }
  src/lib/prefs.ts: |
    function guarded<T>(action: () => T): T | null {
      try {
        return action();
      } catch {
        return null;
      }
    }

    export const prefs = {
      read: (key: string) => guarded(() => localStorage.getItem(`shop:${key}`)),
      write: (key: string, value: string) => guarded(() => localStorage.setItem(`shop:${key}`, value)),
      drop: (key: string) => guarded(() => localStorage.removeItem(`shop:${key}`)),
    };
  src/theme.ts: |
    import { prefs } from "./lib/prefs";

    export function theme() {
      return prefs.read("theme") ?? "light";
    }
catches:
  src/search/recent.ts: |
    export const forget = (keys: string[]) => keys.forEach((key) => localStorage.removeItem(key));
passes:
  src/lib/prefs.ts: |
    function guarded<T>(action: () => T): T | null {
      try {
        return action();
      } catch {
        return null;
      }
    }

    export const prefs = {
      read: (key: string) => guarded(() => localStorage.getItem(`shop:${key}`)),
      write: (key: string, value: string) => guarded(() => localStorage.setItem(`shop:${key}`, value)),
      has: (key: string) => guarded(() => localStorage.getItem(`shop:${key}`)) !== null,
      drop: (key: string) => guarded(() => localStorage.removeItem(`shop:${key}`)),
    };
  src/search/recent.ts: |
    import { prefs } from "../lib/prefs";

    // Kept in localStorage, so it survives a reload.
    export function remember(menu: { getItem(index: number): string }) {
      prefs.write("recent", menu.getItem(0));
    }
