role: types
aliases: [typescript]
programs: [tsc, vue-tsc, tsgo]
model: tsc
command: tsc --noEmit
files: ["*.{ts,tsx,mts,cts}"]
also: [.js, .jsx, .mjs, .cjs]
configs: [tsconfig.json]
takes_value: -p --project -t --target -m --module --lib --jsx --outdir --outfile --rootdir --baseurl
  --types --moduleresolution --declarationdir --tsbuildinfofile --typeroots --locale --newline
  --builders --generatetrace --maxnodemodulejsdepth --moduledetection --ignoredeprecations
  --checkers --jsxfactory --jsximportsource --customconditions
suppressions: {ts-ignore: "@ts-(?:ignore|nocheck)"}
also_silenced_by: ["@ts-expect-error"]
status: 2
hooks:
  tsc: {types_or: [javascript, jsx, ts, tsx], pass_filenames: false}
