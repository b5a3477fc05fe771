role: lint
programs: [go]
model: go
command: go vet ./...
files: ["*.go"]
takes_value: --C --p --asmflags --buildmode --compiler --gcflags --ldflags --mod --modfile --overlay
  --pgo --pkgdir --tags --toolexec --o --exec --vet --vettool --bench --benchtime --count
  --covermode --coverpkg --coverprofile --cpu --cpuprofile --fuzz --list --fuzztime --memprofile
  --outputdir --parallel --run --shuffle --skip --timeout --trace --r --format --mode --scan --show
  --db --local --srcdir --lang --modpath
hooks:
  go-vet go-vet-mod go-vet-pkg go-vet-repo-mod go-vet-repo-pkg:
    {entry: go vet ./..., types: [go], pass_filenames: false}
