package testkit

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"sheetpack/internal/diag"
)

// EmittedVariable names a folder in which tests note the diagnostic codes that the program printed.
// scripts/test sets it, and then has scripts/emitted compare the notes with the catalogue.
const EmittedVariable = "SHEETPACK_TEST_EMITTED"

var (
	codeInText = regexp.MustCompile(`: \pL+\[([a-z0-9-]+)\]: `)            // Items.csv:B3: error[not-integer]: …
	codeInJSON = regexp.MustCompile(`\{"code":"([a-z0-9-]+)","severity":`) // {"code":"not-integer","severity":…
	codeCount  = regexp.MustCompile(`([a-z0-9-]+) \d+`)                    // Left out (excluded 2, empty-sheet 1):
)

// CodesIn lists the codes of the diagnostics in what the program printed, in any style and language.
func CodesIn(printed string) (codes []string) {
	collect := func(pattern *regexp.Regexp, text string) {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			codes = append(codes, match[1])
		}
	}
	collect(codeInText, printed)
	collect(codeInJSON, printed)
	for _, heading := range diag.SayLeftOut {
		start, _, _ := strings.Cut(heading, "{0}")
		for line := range strings.Lines(printed) {
			if strings.HasPrefix(line, start) {
				collect(codeCount, line)
			}
		}
	}
	return codes
}

// NoteEmitted counts the codes in what the program printed as tested. Run, Sheetpack, Report and scripts call it.
func NoteEmitted(printed string) error {
	folder := os.Getenv(EmittedVariable)
	if folder == "" {
		return nil
	}
	codes := CodesIn(printed)
	if len(codes) == 0 {
		return nil
	}
	notes, err := os.CreateTemp(folder, "") // one for each run, since many processes write at once
	if err != nil {
		return err
	}
	defer notes.Close()
	_, err = fmt.Fprintln(notes, strings.Join(codes, "\n"))
	return err
}
