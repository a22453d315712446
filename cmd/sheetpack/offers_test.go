package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sheetpack/internal/cli"
)

// mainApplyingOffers is the command that scripts run. After the real one, it pastes each line that was offered into a
// copy of the project, and exits with 3 unless the line is accepted and the fault that offered it is gone.
func mainApplyingOffers() {
	args := os.Args[1:]
	var printed bytes.Buffer
	status := cli.Main(args, os.Stdout, io.MultiWriter(os.Stderr, &printed))
	headline := ""
	for line := range strings.Lines(printed.String()) {
		if !strings.HasPrefix(line, "    ") {
			headline, _, _ = strings.Cut(line, " (to change that")
		}
		match := offeredLine.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		if err := applyOffer(args, headline, match[1]+match[2]); err != nil {
			fmt.Fprintln(os.Stderr, "the offered line does not work:", match[0], err)
			status = 3
		}
	}
	os.Exit(status)
}

var offeredLine = regexp.MustCompile(`^    (?:in sheetpack.toml, under \[sheets\]|or): (.*)|\(to change that: (.*)\)\n`)

func applyOffer(args []string, headline, line string) error {
	folder := "."
	if len(args) > 1 && !strings.HasPrefix(args[1], "-") {
		folder = args[1]
	}
	if args[0] == "explain" {
		folder = filepath.Dir(folder)
	}
	copied, err := os.MkdirTemp("", "offer")
	if err != nil {
		return err
	}
	defer os.RemoveAll(copied)
	if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
		return err
	}
	path := filepath.Join(copied, "sheetpack.toml")
	settings, _ := os.ReadFile(path) // there may be none
	before, after, _ := strings.Cut("\n"+string(settings), "\n[sheets]\n")
	if err := os.WriteFile(path, []byte(before+"\n[sheets]\n"+line+"\n"+after), 0o644); err != nil {
		return err
	}
	check := []string{"check", copied, "--no-cache", "--max-errors", "0"}
	if at := slices.Index(args, "--group"); at >= 0 {
		check = append(check, args[at:at+2]...)
	}
	var printed bytes.Buffer
	status := cli.Main(check, io.Discard, &printed)
	if status > 1 || strings.Contains(printed.String(), headline) ||
		strings.Contains(printed.String(), "bad-project-file") {
		return fmt.Errorf("it gives:\n%s", &printed)
	}
	return nil
}
