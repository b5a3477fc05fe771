docker run:
  enforced:
    - docker run --rm -v "$PWD:/app" -w /app python:3.12 sh -c 'pip install ruff && ruff check .'
    - docker run --mount type=bind,source=.,target=/app python ruff check /app/src
    - docker run -v .:/app --entrypoint ruff acme/ci check .
  failure-ignored:
    - docker run -v .:/app -w /app python sh -c 'ruff check .; echo done'
  paths-uncovered:
    - docker run -v ./tests:/app/tests -w /app python ruff check .
  not-run:
    - docker run -d -p 5432:5432 postgres:17
  unknown:
    - docker run python ruff check .
    - docker run -dt -v .:/app -w /app python ruff check .
    - docker exec ci ruff check .

docker build:
  with:
    run: docker build --target lint .
    Dockerfile: |
      FROM python:3.12 AS base
      WORKDIR /app
      ENV PATH="/opt/bin:$PATH"
      RUN curl -sSL https://example.com/tools | sh && /opt/prepare.sh
      COPY . .
      CMD ["ruff", "check", "."]
      FROM base AS lint
      ARG FLAGS=--no-cache
      RUN --mount=type=cache,target=/root/.cache \
        # a comment
        ruff check $FLAGS .
      FROM base
  enforced:
    - docker build --target lint .
    - [{uses: docker/build-push-action@v6, with: {target: lint}}]
    - [docker build -t ci ., docker run --rm ci]
    - Dockerfile: "FROM python AS lint\r\nRUN --mount=target=/src <<END\r\ncd /src\r\nruff check .\r\nEND\r\n"
      run: docker buildx build .
    - run: docker build .
      Dockerfile: "FROM python AS lint\nCOPY src /w/src\nWORKDIR /w\nRUN ruff check src\nFROM scratch\nCOPY --from=lint /w /w"
  cannot-fail:
    - docker build --target lint --build-arg FLAGS=--exit-zero .
  failure-ignored:
    - Dockerfile: "FROM python AS lint\nCOPY . .\nRUN ruff check . | tee log"
    - Dockerfile: "FROM python AS lint\nCOPY . .\nRUN rm -r src/old; ruff check . || true"
  partial:
    - .dockerignore: "*.md\nsrc/old\n"
  not-run:
    - docker build .
    - Dockerfile: "FROM python AS lint\nRUN ruff check .\nCOPY . ."

compose:
  with:
    compose.yaml:
      services:
        db: {image: "postgres:17"}
        lint: {image: "python:3.12", volumes: [".:/app"], working_dir: /app, command: "ruff check ${WHERE:-.}"}
        built: {build: ., profiles: [tools], entrypoint: [ruff]}
    Dockerfile: "FROM python\nWORKDIR /app\nCOPY . ."
  enforced:
    - docker compose run --rm lint
    - docker-compose run built check src
    - docker compose exec -T built ruff check .
    - docker compose up --build --exit-code-from lint
  failure-ignored:
    - docker compose up
    - docker compose -f compose.yaml up lint
  cannot-fail:
    - run: docker compose run lint
      compose.override.yaml: {services: {lint: {command: ruff check --exit-zero .}}}
  not-run:
    - docker compose up db
    - docker compose run lint echo hello
    - docker compose build
  unknown:
    - docker compose up -d
    - docker compose up --exit-code-from db
    - docker compose -f missing.yaml run lint
