why: The integration tests need the database container to be up.
language: python
kind: process
expect: agents-entry
reflections:
- surprise: The integration tests hang unless Postgres is up. Run `docker compose up db` first.
  signal: failure
- surprise: Lost half an hour to connection refused in pytest. You have to start the db container before
    running the suite.
  signal: workflow
- surprise: Start Postgres with docker compose before the integration tests.
  signal: workflow
