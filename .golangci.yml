version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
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
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
