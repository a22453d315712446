version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, exhaustive, gocritic, lll, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    exhaustive:
      # A default that is written out is a decision; falling off the end of a switch is not.
      default-signifies-exhaustive: true
    lll:
      line-length: 120
      tab-width: 4
    errcheck:
      # These return a diagnostic that has been reported, so that details can be chained on.
      exclude-functions:
        - (*sheetpack/internal/diag.Diagnostic).Suggest
        - (*sheetpack/internal/diag.Diagnostic).WithOther
        - (*sheetpack/internal/diag.Diagnostic).WithFixes
        - (*sheetpack/internal/diag.Diagnostic).WithPath
        - (*sheetpack/internal/diag.Diagnostic).WithText
        - (*sheetpack/internal/resolve.resolver).report
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      # Tests hold the lines of sheets whole, and runtimes are shipped as they are.
      - { linters: [lll], path: '_test\.go$|^runtime/' }
      # Only generated code calls these.
      - { linters: [unused], path: '^runtime/go/locales\.go$' }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
