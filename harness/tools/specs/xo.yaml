role: lint
programs: [xo]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
checks_nothing_with: --print-config --init
configs: [xo.config.js, xo.config.ts, xo.config.mjs, xo.config.cjs, package.json#xo]
rewrites: [--fix]
files_unknown_with: [always]
