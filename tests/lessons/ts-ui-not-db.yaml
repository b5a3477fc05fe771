why: Components must not import the database layer.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: Components shouldn't import from db/, go through a service.
  signal: failure
  paths:
  - src/components/badge.ts
  bad:
  - import { count } from "../db/queries";
  good:
  - import { count } from "../services/shop";
- proposal: This import pulls the db driver into the browser bundle. Use services/shop.
  signal: failure
  paths:
  - src/components/footer.ts
  bad:
  - import { count as total } from "../db/queries";
  good:
  - import { count as total } from "../services/shop";
- proposal: 'layering: UI -> services -> db'
  signal: failure
  paths:
  - src/components/admin/table.ts
  bad:
  - import * as shop from "../../db/queries";
  good:
  - import * as shop from "../../services/shop";
files:
  src/components/admin/table.ts: |
    import * as shop from "../../services/shop";

    export const table = () => shop.count();
  src/components/badge.ts: |
    import { count } from "../services/shop";

    export const badge = () => `${count()}`;
  src/components/footer.ts: |
    import { count as total } from "../services/shop";

    export const footer = () => total();
  src/db/pool.ts: |
    export const pool = { size: 4 };
  src/db/queries.ts: |
    export const count = () => 1;
  src/services/shop.ts: |
    export { count } from "../db/queries";
catches:
  src/components/menu.ts: |
    import { pool } from "../db/pool";

    export const menu = () => pool.size;
passes:
  src/services/stats.ts: |
    import { count } from "../db/queries";

    export const stats = () => count();
