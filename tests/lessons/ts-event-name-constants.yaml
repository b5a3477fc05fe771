why: track() takes its event name from EVENTS, never from a string written at the call.
language: typescript
kind: pattern
expect: constraint
reflections:
- proposal: The dashboard listens for `basket_add`. This is why we keep the names in one place.
  signal: failure
  paths:
  - src/basket.ts
  bad:
  - track("addToBasket", { sku });
  good:
  - track(EVENTS.basketAdd, { sku });
- proposal: EVENTS.checkoutStart exists
  signal: failure
  paths:
  - src/checkout.ts
  bad:
  - track("checkout_start");
  good:
  - track(EVENTS.checkoutStart);
- proposal: How is the data team meant to find an ad hoc name like this?
  signal: failure
  paths:
  - src/filters.ts
  bad:
  - track(`filter_${facet}`);
  good:
  - track(EVENTS.filter, { facet });
files:
  src/analytics.ts: |
    export const EVENTS = {
      basketAdd: "basket_add",
      checkoutStart: "checkout_start",
      filter: "filter",
      share: "share",
    };

    export const queue: object[] = [];

    export function track(event: string, props: object = {}) {
      queue.push({ event, ...props });
    }
  src/basket.ts: |
    import { EVENTS, track } from "./analytics";

    export function added(sku: string) {
      track(EVENTS.basketAdd, { sku });
    }
  src/checkout.ts: |
    import { EVENTS, track } from "./analytics";

    export function started() {
      track(EVENTS.checkoutStart);
    }
  src/filters.ts: |
    import { EVENTS, track } from "./analytics";

    export function filtered(facet: string) {
      track(EVENTS.filter, { facet });
    }
catches:
  src/share.ts: |
    import { track } from "./analytics";

    export const onShare = (network: string) => () =>
      track(
        'product_shared',
        { network, place: "footer" },
      );
passes:
  src/share.ts: |
    import { EVENTS, track } from "./analytics";

    const backtrack = (to: string) => history.replaceState(null, "", to);

    export function onShare() {
      track(EVENTS.share, { network: "mail", place: "footer" });
      backtrack("/thanks");
    }
