why: Handlers under api/ answer errors with problem.Write, as JSON. The plain-text ops endpoints may use
  http.Error.
language: go
kind: pattern
expect: constraint
reflections:
- proposal: The app tries to parse this as JSON and crashes.
  signal: failure
  paths:
  - api/orders.go
  bad:
  - http.Error(w, "no such order", http.StatusNotFound)
  good:
  - problem.Write(w, http.StatusNotFound, "no such order")
- proposal: problem.Write. Plain text is fine for ops/, not for the public API.
  signal: failure
  paths:
  - api/address.go
  bad:
  - http.Error(w, err.Error(), 400)
  good:
  - problem.Write(w, 400, err.Error())
- proposal: where's the error envelope?
  signal: failure
  paths:
  - api/session.go
  bad:
  - http.Error(w, "log in", http.StatusUnauthorized)
  good:
  - problem.Write(w, http.StatusUnauthorized, "log in")
- proposal: Their mistake, not ours. A 500 pages someone.
  signal: failure
  paths:
  - api/upload.go
  bad:
  - problem.Write(w, http.StatusInternalServerError, "too big")
  good:
  - problem.Write(w, http.StatusRequestEntityTooLarge, "too big")
- proposal: Same as on the orders endpoint, this goes out as text/plain.
  signal: failure
  paths:
  - api/media.go
  bad:
  - http.Error(w, "send JSON", 415)
  good:
  - problem.Write(w, 415, "send JSON")
files:
  api/address.go: "package api\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\n)\n\nfunc\
    \ Address(w http.ResponseWriter, r *http.Request) {\n\tif err := r.ParseForm(); err != nil {\n\t\t\
    problem.Write(w, 400, err.Error())\n\t}\n}\n"
  api/media.go: "package api\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\n)\n\nfunc\
    \ Media(w http.ResponseWriter, r *http.Request) {\n\tif r.Header.Get(\"Content-Type\") != \"application/json\"\
    \ {\n\t\tproblem.Write(w, 415, \"send JSON\")\n\t}\n}\n"
  api/orders.go: "package api\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\n)\n\nfunc\
    \ Order(w http.ResponseWriter, r *http.Request) {\n\tif r.PathValue(\"id\") == \"\" {\n\t\tproblem.Write(w,\
    \ http.StatusNotFound, \"no such order\")\n\t}\n}\n"
  api/session.go: "package api\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\n)\n\nfunc\
    \ Session(w http.ResponseWriter, r *http.Request) {\n\tif _, err := r.Cookie(\"session\"); err !=\
    \ nil {\n\t\tproblem.Write(w, http.StatusUnauthorized, \"log in\")\n\t}\n}\n"
  api/upload.go: "package api\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\n)\n\nfunc\
    \ Upload(w http.ResponseWriter, r *http.Request) {\n\tif r.ContentLength > 1<<20 {\n\t\tproblem.Write(w,\
    \ http.StatusRequestEntityTooLarge, \"too big\")\n\t}\n}\n"
  ops/health.go: "package ops\n\nimport \"net/http\"\n\nfunc Draining(w http.ResponseWriter, _ *http.Request)\
    \ {\n\thttp.Error(w, \"draining\", http.StatusServiceUnavailable)\n}\n"
  problem/problem.go: "package problem\n\nimport (\n\t\"encoding/json\"\n\t\"net/http\"\n)\n\nfunc Write(w\
    \ http.ResponseWriter, status int, detail string) {\n\tw.Header().Set(\"Content-Type\", \"application/problem+json\"\
    )\n\tw.WriteHeader(status)\n\t_ = json.NewEncoder(w).Encode(map[string]string{\"detail\": detail})\n\
    }\n"
catches:
  api/partner/limit.go: "package partner\n\nimport \"net/http\"\n\nfunc Limited() http.HandlerFunc {\n\
    \treturn func(out http.ResponseWriter, _ *http.Request) {\n\t\tcode := http.StatusTooManyRequests\n\
    \t\thttp.Error(out, http.StatusText(code), code)\n\t}\n}\n"
passes:
  api/partner/limit.go: "package partner\n\nimport (\n\t\"net/http\"\n\n\t\"example.com/shop/problem\"\
    \n)\n\nfunc Limited(out http.ResponseWriter) {\n\tproblem.Write(out, http.StatusTooManyRequests, http.ErrHandlerTimeout.Error())\n\
    }\n"
  ops/ready.go: "package ops\n\nimport \"net/http\"\n\nfunc Starting(w http.ResponseWriter, _ *http.Request)\
    \ {\n\thttp.Error(w, \"starting\", http.StatusServiceUnavailable)\n}\n"
