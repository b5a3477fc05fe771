why: A change to the GraphQL schema needs the generated types.
language: typescript
kind: cochange
expect: constraint
reflections:
- proposal: codegen?
  signal: failure
  paths:
  - graphql/schema.graphql
  - src/generated/graphql.ts
- proposal: The client can't see `rating` yet, the types in this PR are from before your schema edit.
  signal: workflow
  paths:
  - graphql/schema.graphql
  - src/generated/graphql.ts
- proposal: Still typed as string on our side. Please commit what the generator spits out.
  signal: context
  paths:
  - graphql/schema.graphql
  - src/generated/graphql.ts
  - src/card.ts
files:
  graphql/README.md: |
    # Schema

    The storefront API.
  graphql/schema.graphql: |
    type Product {
      sku: String!
      rating: Float!
      brand: String
    }
  src/card.ts: |
    import type { Product } from "./generated/graphql";

    export const title = (p: Product) => p.brand ?? p.sku;
  src/generated/graphql.ts: |
    // Generated from graphql/schema.graphql. Do not edit.
    export type Product = {
      sku: string;
      rating: number;
      brand: string | null;
    };
catches:
  graphql/schema.graphql: |
    type Product {
      sku: String!
      rating: Float!
      brand: String
    }

    type Review {
      stars: Int!
    }
  src/card.ts: |
    import type { Product } from "./generated/graphql";

    export const title = (p: Product) => p.brand ?? p.sku;

    export const MAX_STARS = 5;
passes:
  graphql/README.md: |
    # Schema

    The storefront API.

    Fields are camelCase.
  src/card.ts: |
    import type { Product } from "./generated/graphql";

    export const title = (p: Product) => p.brand ?? p.sku;

    export const stars = (p: Product) => Math.round(p.rating);
