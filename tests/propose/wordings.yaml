# Model-written and model-labelled. Each line is "surprise | proposal".
# same: three wordings of one lesson. different: three lessons on one subject.
same:
  cents:
    - A price was stored as a float and lost a cent. | Prices are integers in cents.
    - The refund was off by one because amounts are in cents, not dollars. | Note that all money amounts are integer cents.
    - I assumed dollars, but the API takes cents. | Document that money is kept in cents.
  utc:
    - The report was a day off because timestamps are stored in UTC. | State that all timestamps are UTC.
    - Dates in the database turned out to be UTC, not local time. | Say that the database stores times in UTC.
    - The scheduler fired an hour early; it reads UTC. | Times are always UTC here.
  lockfile:
    - CI failed because the lock file was out of step. | Run uv lock after changing dependencies.
    - I edited pyproject.toml and forgot uv.lock. | Regenerate the lock file whenever a dependency changes.
    - The install used old versions until the lockfile was refreshed. | Update the lockfile with every dependency change.
  protobuf:
    - The client did not know the new field. | Regenerate the protobuf stubs after editing a .proto file.
    - Generated stubs were stale, so the build broke. | Run make proto whenever the proto definitions change.
    - My schema change had no effect until I regenerated the gRPC code. | After changing proto files, regenerate the stubs.
  redis:
    - The suite hung waiting for Redis. | Start Redis before running the tests.
    - Connection refused on port 6379. | Bring up the Redis container first.
    - Queue tests need a running Redis server. | Run docker compose up redis before the test suite.
  changelog:
    - The release check failed for want of a changelog entry. | Add a changelog entry with every user-facing change.
    - Review asked for a line in CHANGELOG.md. | Update the changelog in the same pull request.
    - We shipped a feature that the changelog does not mention. | Always write the changelog entry before merging.
  snapshots:
    - Snapshot tests failed after a harmless markup change. | Update the snapshots with npm test -- -u after changing components.
    - CI was red because the Jest snapshots were old. | Regenerate Jest snapshots when a component's markup changes.
    - The button's snapshot no longer matched. | Refresh snapshots after editing UI components.
  node-version:
    - The build crashed on Node 18. | The project needs Node 22.
    - npm install failed with an older Node version. | Say that Node 22 is required.
    - Syntax errors appeared until I switched to Node 22. | Record the required Node version.
  pnpm:
    - npm install created a second lock file. | This repo uses pnpm, not npm.
    - I ran yarn and the workspace links broke. | Say that the package manager is pnpm.
    - Packages were missing after installing with npm. | Install packages with pnpm.
  sql:
    - A query was built with an f-string. | Never build SQL by string formatting; use parameters.
    - Review found SQL injection in the search filter. | SQL queries must use bound parameters.
    - User input was concatenated into a SQL statement. | Pass values to queries as parameters.
  tokens-in-logs:
    - An access token was written to the log. | Never log tokens.
    - The debug log held the user's API token. | Redact tokens before logging requests.
    - Logs in staging showed bearer tokens. | Keep auth tokens out of log output.
  bare-except:
    - A bare except swallowed KeyboardInterrupt. | Do not use bare except.
    - Errors vanished in an except clause with no type. | Catch specific exceptions, never a bare except.
    - The worker hid a crash behind a bare except. | Ban bare except clauses.
  release-skill:
    - The release skill does not mention tagging. | Tell the release skill to push the tag.
    - Following the release skill left the version untagged. | Add a tagging step to the release skill.
    - No git tag was made, since the release instructions omit it. | The release skill should create and push the tag.
  review-prompt:
    - The review command did not ask for tests to be run. | Make the review command run the tests first.
    - The reviewer approved without running the test suite. | The review prompt should tell the agent to run the tests.
    - /review skipped the tests again. | Add a step to /review that runs the test suite.
  rebase:
    - The branch was behind main and the merge conflicted. | Rebase on main before opening a pull request.
    - CI tested a stale branch. | Rebase onto the latest main before pushing.
    - Conflicts appeared late because I had not rebased. | Fetch main and rebase before asking for review.
  translations:
    - The new label showed in English on the French site. | Run the translation extraction after adding strings.
    - Translation files lacked my new messages. | Extract translations whenever UI strings change.
    - The i18n check failed on missing keys. | After adding a string, extract the translation catalogues.
  go-generate:
    - The mocks were out of date. | Run go generate after changing an interface.
    - Compilation failed on a stale mock. | Regenerate mocks when interfaces change.
    - mockgen output did not match the interface. | Regenerate the mocks with go generate.
  soft-delete:
    - Deleted users showed up in the export. | Rows are soft-deleted; filter on deleted_at.
    - The count included removed accounts, since deletes are soft. | Explain that we use soft deletes with a deleted_at column.
    - A unique index clashed with a soft-deleted row. | Mention soft deletion in the project context.
  env-file:
    - The app would not start without a .env file. | Copy .env.example to .env first.
    - Settings were missing on a fresh clone. | Create .env from .env.example before starting the server.
    - KeyError for DATABASE_URL on first run. | Set up the .env file from the example before running anything.
  freeze-clock:
    - A test failed at midnight. | Freeze the clock in tests that use dates.
    - The expiry test was flaky because it read the real clock. | Use freezegun to freeze time in tests.
    - Tests depending on the current date broke in January. | Tests should freeze the clock.
  unwrap:
    - The server panicked on an unwrap. | Do not call unwrap() in library code.
    - An unwrap on a missing header crashed the worker. | Return errors instead of unwrapping.
    - Another panic from unwrap in the parser. | Forbid unwrap outside tests.
  n-plus-one:
    - The order list made one query per row. | Use select_related to avoid N+1 queries.
    - An N+1 query slowed the dashboard. | Prefetch related objects in list views.
    - The export ran thousands of queries in a loop. | Watch for N+1 queries; prefetch relations.
  openapi:
    - The TypeScript client lacked the new endpoint. | Regenerate the API client after changing the OpenAPI spec.
    - Frontend types were stale after my API change. | Run npm run codegen when openapi.yaml changes.
    - The generated client and the OpenAPI schema disagreed. | Rebuild the client whenever the schema changes.
  only-surprises:
    - Please pass a timeout to this request, or it can hang. | none
    - This request has no timeout. | none
    - Needs a timeout on the HTTP request. | none
  only-proposals:
    - none | Run the formatter before committing.
    - none | Format the code before each commit.
    - none | Always run ruff format before you commit.
  fixtures-seed:
    - The e2e run found an empty shop. | Seed the database before the end-to-end tests.
    - Playwright could not log in, since no users existed. | Load the seed data before running e2e tests.
    - End-to-end tests assume seeded products. | Run the seed script first, then the end-to-end suite.
  venv:
    - pytest was not found until I activated the virtualenv. | Activate the virtual environment before running any command.
    - The system Python lacked our packages. | Use the project's virtual environment, not the system Python.
    - Imports failed outside the venv. | Activate the virtualenv first.
  tenant:
    - A query returned rows from another tenant. | Every query must filter by tenant_id.
    - The export leaked data across tenants. | Always scope queries to the current tenant.
    - I did not know that tables are shared between tenants. | Filter on tenant_id in all queries.
  signature:
    - The webhook accepted a forged payload. | Verify webhook signatures.
    - Review noticed that the new webhook skips the signature check. | Check the signature before handling a webhook.
    - An unsigned request reached the webhook handler. | Webhook handlers must verify the signature header.
  console:
    - A console.log reached production. | Do not commit console.log calls.
    - Review found leftover console.log statements. | Remove console.log before merging.
    - The browser console was full of debug output. | Ban console.log in application code.
  mutable:
    - A default list was shared between calls. | Do not use mutable default arguments.
    - State leaked through a dict used as a default argument. | Use None as the default and create the dict inside.
    - A mutable default argument kept old items. | Avoid mutable defaults.
  submodules:
    - The vendor folder was empty after cloning. | Initialise git submodules after cloning.
    - The build could not find a header from a submodule. | Run git submodule update --init first.
    - CI checked out no submodules. | Check out submodules before building.
  terraform:
    - terraform apply replaced the database. | Read the terraform plan before applying.
    - An apply destroyed a bucket unexpectedly. | Run terraform plan and review it first.
    - The plan would have shown the deletion. | Always look at the plan before terraform apply.
  monolith:
    - I changed the old billing module, which is no longer used. | Billing lives in services/billing; the legacy module is dead.
    - There are two billing implementations. | Say that legacy/billing is deprecated.
    - My fix went into the legacy billing code by mistake. | Note that the legacy billing folder must not be edited.
  commit-format:
    - The commit was rejected by commitlint. | Use conventional commit messages.
    - The release skipped my change because of its commit message. | Write commit messages in the Conventional Commits format.
    - The PR title check wanted a feat or fix prefix. | Follow conventional commits in titles and messages.
  deploy-skill:
    - The deploy command told me to use the old staging host. | Update the staging host in the deploy command.
    - /deploy points at a staging server that is gone. | Fix the staging address in /deploy.
    - Deploy instructions name the retired staging host. | Correct the deploy skill's staging host.
  ctx:
    - A goroutine outlived its request. | Pass the context to every outgoing call.
    - Cancellation did not reach the database call. | Propagate context.Context through all calls.
    - context.Background was used in a handler, so nothing was cancelled. | Pass the request's context down.
different:
  tests:
    - The tests take ten minutes. | Run only the affected tests while iterating.
    - A test depended on the order of others. | Keep tests independent of each other.
    - The tests need Docker. | Start Docker before the tests.
  database:
    - The database rejected a long name. | Names are limited to 64 characters in the database.
    - The database pool ran dry under load. | Close database connections in a finally block.
    - The test database keeps its old schema. | Migrate the test database first.
  cache:
    - The cache key left out the locale. | Put the locale into cache keys.
    - The CI cache held a broken wheel. | Clear the CI cache after changing Python versions.
    - Browsers cached the old logo for a week. | Add a content hash to asset names.
  api:
    - The API returns 404 for private items. | Treat 404 from the API as forbidden too.
    - The API is rate limited to ten calls a second. | Back off when the API answers 429.
    - The API pages at 100 items. | Follow the API's next links.
  migrations:
    - A migration locked the orders table for minutes. | Create indexes concurrently in migrations.
    - Two branches made migrations with the same number. | Renumber your migration after rebasing.
    - A migration imported a model that later changed. | Use historical models in data migrations.
  before-commit:
    - Imports were unsorted. | Run isort before committing.
    - The icon was 4 MB. | Compress images before committing.
    - A debugger statement was left in. | Read your own diff before committing.
  docker:
    - The Docker image was 2 GB. | Use a multi-stage Docker build.
    - Docker on macOS has no host network. | Publish ports explicitly in Docker.
    - The container ran as root. | Set a user in the Dockerfile.
  formula:
    - The docs did not say that invoices are immutable. | Document in AGENTS.md that invoices are immutable.
    - The docs did not say that the queue is FIFO. | Document in AGENTS.md that the queue is FIFO.
    - The docs did not say that avatars are public. | Document in AGENTS.md that avatars are public.
  integration-tests:
    - Integration tests are slow. | Mark slow integration tests so that they can be skipped.
    - Integration tests hit the real payment service. | Stub the payment service in integration tests.
    - Integration tests left files behind. | Use tmp_path in integration tests.
  nothing:
    - Nothing surprising. | none
    - Nothing unexpected happened. | none
    - No surprises; it went smoothly. | none
  smooth:
    - Everything went smoothly. | none
    - It all went smoothly this time. | none
    - Went smoothly, no issues. | none
  release:
    - The release needs two approvals. | Ask for release approval a day ahead.
    - The release notes came out empty. | Label pull requests so that release notes pick them up.
    - The release job lacked a signing key. | Sign the release from the protected environment.
  logging:
    - Log lines had no request id. | Bind the request id to the logger.
    - An access token was written to the log. | Never log tokens.
    - Debug logs filled the disk. | Rotate the logs daily.
  stripe:
    - Stripe retries webhooks for three days. | Make Stripe webhook handlers idempotent.
    - Stripe amounts for yen have no decimals. | Check the currency's exponent before calling Stripe.
    - Stripe's test keys expire. | Refresh the Stripe CLI login each quarter.
  feature-flags:
    - The feature flag was cached for an hour. | Restart after changing a feature flag.
    - A feature flag had no owner. | Give each feature flag an owner.
    - Feature flags default to off in previews. | Turn feature flags on explicitly in previews.
  invoices:
    - Invoice numbers must have no gaps. | Allocate invoice numbers inside the transaction.
    - A rollback left a gap in the invoice numbers. | Take the invoice number in the same transaction.
    - The invoice PDF lacked Greek letters. | Embed a full font in invoice PDFs.
  test-database:
    - Tests failed until the test database was migrated by hand. | Run the database migrations before the integration tests.
    - The test database keeps its old schema unless migrations run first. | Migrate the test database first, then run the integration tests.
    - The test database filled the disk. | Drop the test database after the integration tests.
  timeouts:
    - A worker hung on an HTTP call with no timeout. | Set a timeout on every HTTP call.
    - The CI job hit its timeout on a cold cache. | Raise the timeout of the build job.
    - The session timeout logged users out mid-form. | Warn before the session timeout.
  email:
    - The email template broke in Outlook. | Use tables in email templates.
    - The email template was not translated. | Add each email template to the catalogue.
    - An email template showed raw HTML from a user. | Escape names in email templates.
  search:
    - The search index lags by a minute. | Refresh the search index in tests.
    - Search ignores accents. | Say that search folds accents.
    - Rebuilding the search index takes an hour. | Rebuild the search index off-peak.
  python:
    - Python 3.9 has no match statement. | Keep to syntax that Python 3.9 accepts.
    - Python buffered the container's output. | Set PYTHONUNBUFFERED in the image.
    - The Python wheel left out the templates. | List data files in the Python package.
