role: test
name: helm test
programs: [helm]
command: helm test RELEASE
rule: The test hooks of the Helm charts pass.
subcommands: [test]
files: ["*.{yaml,yml,tpl}"]
takes_value: -n --namespace --kube-context --kubeconfig
unknown_with: [--filter]
files_unknown_with: [always]
