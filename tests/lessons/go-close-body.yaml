why: An HTTP response body is closed. golangci-lint's bodyclose covers it.
language: go
kind: stock
expect: constraint
reflections:
- proposal: leaks the connection
  signal: failure
  paths:
  - probe/probe.go
  bad:
  - "resp, err := c.Get(url)\nif err != nil {\n\treturn false\n}\nreturn resp.StatusCode == http.StatusOK"
  good:
  - "resp, err := c.Get(url)\nif err != nil {\n\treturn false\n}\ndefer resp.Body.Close()\nreturn resp.StatusCode\
    \ == http.StatusOK"
- proposal: Who closes this?
  signal: failure
  paths:
  - prices/fetch.go
  bad:
  - "res, err := c.Do(req)\nif err != nil {\n\treturn nil, err\n}\nreturn io.ReadAll(res.Body)"
  good:
  - "res, err := c.Do(req)\nif err != nil {\n\treturn nil, err\n}\ndefer res.Body.Close()\nreturn io.ReadAll(res.Body)"
- proposal: Even when you don't read the body it has to be closed, that's how we ran out of fds in March.
  signal: failure
  paths:
  - hooks/fire.go
  bad:
  - |-
    _, err := c.Post(url, "application/json", event)
    return err
  good:
  - "resp, err := c.Post(url, \"application/json\", event)\nif err != nil {\n\treturn err\n}\nreturn resp.Body.Close()"
files:
  hooks/fire.go: "package hooks\n\nimport (\n\t\"io\"\n\t\"net/http\"\n)\n\nfunc Fire(c *http.Client,\
    \ url string, event io.Reader) error {\n\tresp, err := c.Post(url, \"application/json\", event)\n\t\
    if err != nil {\n\t\treturn err\n\t}\n\treturn resp.Body.Close()\n}\n"
  prices/fetch.go: "package prices\n\nimport (\n\t\"io\"\n\t\"net/http\"\n)\n\nfunc Fetch(c *http.Client,\
    \ req *http.Request) ([]byte, error) {\n\tres, err := c.Do(req)\n\tif err != nil {\n\t\treturn nil,\
    \ err\n\t}\n\tdefer res.Body.Close()\n\treturn io.ReadAll(res.Body)\n}\n"
  probe/probe.go: "package probe\n\nimport \"net/http\"\n\nfunc Up(c *http.Client, url string) bool {\n\
    \tresp, err := c.Get(url)\n\tif err != nil {\n\t\treturn false\n\t}\n\tdefer resp.Body.Close()\n\t\
    return resp.StatusCode == http.StatusOK\n}\n"
catches:
  media/size.go: "package media\n\nimport \"net/http\"\n\nfunc Size(url string) (int64, error) {\n\tif\
    \ answer, err := http.Head(url); err == nil {\n\t\treturn answer.ContentLength, nil\n\t}\n\treturn\
    \ 0, http.ErrMissingFile\n}\n"
passes:
  media/size.go: "package media\n\nimport (\n\t\"io\"\n\t\"net/http\"\n)\n\ntype Cache interface {\n\t\
    Get(url string) ([]byte, error)\n}\n\nfunc Size(c Cache, url string) (int, error) {\n\tresp, err :=\
    \ c.Get(url)\n\tif err != nil {\n\t\treturn 0, err\n\t}\n\treturn len(resp), nil\n}\n\nfunc Upload(r\
    \ *http.Request) ([]byte, error) {\n\treturn io.ReadAll(r.Body)\n}\n"
