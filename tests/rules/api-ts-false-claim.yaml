why: The text says ESLint enforces the ban, but no such rule is configured.
base: typescript-4
files:
  .github/copilot-instructions.md: |
    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Review culture

    - Test behaviour that someone depends on.
    - Tell us about any corner you cut.

    ## Rendering

    - Never assign to `innerHTML` (ESLint will catch it); set `textContent`.
    - Small diffs get reviewed sooner.

    ## Orientation

    - `fareFor()` answers in pence.
    - Avoid turning `src/sailings.ts` into a grab bag.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/board.ts: |
    export function show(el: HTMLElement, route: string): void {
      el.innerHTML = `<b>${route}</b>`;
    }
passes:
  src/board.ts: |
    // Route names are typed by staff, hence no innerHTML.
    export function show(el: HTMLElement, route: string): void {
      el.textContent = route;
    }
