why: A chatty ban on assigning a property, scoped by applyTo.
base: typescript-2
files:
  .github/instructions/client.instructions.md: |
    ---
    applyTo: "src/client/**"
    ---

    # Browser code

    Band names come straight from a public form, so please don't ever assign to `.innerHTML` - set `.textContent` and move on.

    - Avoid cleverness that the next person will have to decode.
    - When two requirements pull apart, raise it early.
rule_at: .github/instructions/client.instructions.md:7
expect: constraint
catches:
  src/client/poster.ts: |
    import type { Gig } from "../gigs";

    export function headline(gig: Gig): string {
      return gig.band.toUpperCase();
    }

    export function show(node: HTMLElement, gig: Gig): void {
      node.innerHTML = headline(gig);
    }
passes:
  src/client/poster.ts: |
    import type { Gig } from "../gigs";

    export function headline(gig: Gig): string {
      return gig.band.toUpperCase();
    }

    // textContent, because .innerHTML would run markup.
    export function show(node: HTMLElement, gig: Gig): void {
      node.textContent = headline(gig);
    }
