why: Pages import a feature through its index and never reach into its files.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: That file is the basket feature's own business. It's exported from the index.
  signal: failure
  paths:
  - src/pages/basket.ts
  bad:
  - import { total } from "../features/basket/totals";
  good:
  - import { total } from "../features/basket";
- proposal: deep import
  signal: failure
  paths:
  - src/pages/search.ts
  bad:
  - import { rank } from "../features/search/engine/rank";
  good:
  - import { rank } from "../features/search";
- proposal: If they move this file your page breaks. Can you use the public entry point?
  signal: failure
  paths:
  - src/pages/account.ts
  bad:
  - import { initials } from "../features/profile/names";
  good:
  - import { initials } from "../features/profile";
files:
  src/features/basket/index.ts: |
    export { total } from "./totals";
  src/features/basket/totals.ts: |
    export const total = (cents: number[]) => cents.reduce((a, b) => a + b, 0);
  src/features/profile/index.ts: |
    export { initials } from "./names";
  src/features/profile/names.ts: |
    export const initials = (name: string) => name.slice(0, 2);
  src/features/search/engine/rank.ts: |
    export const rank = (hits: string[]) => [...hits].sort();
  src/features/search/index.ts: |
    export { rank } from "./engine/rank";
  src/features/wishlist/index.ts: |
    export { wishes } from "./store";
  src/features/wishlist/store.ts: |
    export const wishes: string[] = [];
  src/pages/account.ts: |
    import { initials } from "../features/profile";

    export const avatar = (name: string) => initials(name);
  src/pages/basket.ts: |
    import { total } from "../features/basket";

    export const heading = (cents: number[]) => `Total ${total(cents)}`;
  src/pages/search.ts: |
    import { rank } from "../features/search";

    export const results = (hits: string[]) => rank(hits).join();
  src/shared/text/plural.ts: |
    export const plural = (n: number, word: string) => (n === 1 ? word : `${word}s`);
catches:
  src/pages/gifts/list.ts: |
    import * as store from "../../features/wishlist/store";

    export const count = () => store.wishes.length;
passes:
  src/pages/gifts/list.ts: |
    import { wishes } from "../../features/wishlist";
    import { plural } from "../../shared/text/plural";

    export const label = () => plural(wishes.length, "gift");
  src/features/search/best.ts: |
    import { rank } from "./engine/rank";

    export const best = (hits: string[]) => rank(hits)[0];
