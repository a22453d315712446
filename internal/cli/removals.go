package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/output"
)

// removal is an output that a build deleted, and why.
type removal struct {
	File    string `json:"file"`
	Reason  reason `json:"reason"`
	Message string `json:"message"`

	table, group string // for withheld
}

type reason string

const (
	withheld  reason = "withheld"  // Drops.bytes, once Drops is for the server alone
	respelled reason = "respelled" // Items.bytes, once there is Items.json
	notBuilt  reason = "not-built" // Items.bytes, once Items.xlsx is deleted or a folder without it is built
)

// explainRemovals goes by the names of the files, which is all that is known of an earlier build.
func explainRemovals(result *build.Result, plan *output.Plan) (removals []removal) {
	if len(plan.Removals) == 0 {
		return nil
	}
	known := withheldByStem(result)
	for _, file := range plan.Writes {
		known[stemOf(file.Path)] = removal{Reason: respelled}
	}
	for _, path := range plan.Removals {
		explained, found := known[stemOf(path)]
		if !found {
			explained.Reason = notBuilt
		}
		explained.File = path
		removals = append(removals, explained)
	}
	return removals
}

// withheldByStem gives the places where each target would have the tables that it does not get.
func withheldByStem(result *build.Result) map[string]removal {
	stems := map[string]removal{}
	for _, fault := range result.Faults.Items {
		if fault.Code != diag.TableWithheld {
			continue
		}
		why := removal{Reason: withheld, table: fault.Args[0], group: fault.Args[1]}
		for _, built := range result.Targets {
			if built.Target.Group == why.group {
				stems[strings.ToLower(filepath.Join(built.Target.Data, why.table))] = why
				stems[strings.ToLower(filepath.Join(built.Target.Code, why.table))] = why
			}
		}
	}
	return stems
}

// stemOf is a path in lower case, without its extension.
func stemOf(path string) string { return strings.ToLower(strings.TrimSuffix(path, filepath.Ext(path))) }

func (c *console) wordRemovals(removals []removal) {
	for i := range removals {
		r := &removals[i]
		switch r.Reason {
		case withheld:
			r.Message = diag.SayNotForGroup.Format(c.language(), r.table, r.group)
		case respelled:
			r.Message = diag.SayRespelled.Format(c.language())
		case notBuilt:
			folder, _ := filepath.Abs(c.folder) // "." would not show that it was the wrong one
			r.Message = diag.SayNotBuilt.Format(c.language(), folder)
		}
	}
}

// printRemovals names every file, under its reason.
func (c *console) printRemovals(removals []removal) {
	byMessage := func(a, b removal) int { return strings.Compare(a.Message, b.Message) }
	here, _ := filepath.Abs(".") // without it, paths are shown whole
	heading := ""
	for _, r := range slices.SortedStableFunc(slices.Values(removals), byMessage) {
		if r.Message != heading {
			heading = r.Message
			c.say(diag.SayRemoved, heading)
		}
		shown, _ := under(here, r.File)
		fmt.Fprintln(c.stderr, "  "+diag.Printable(filepath.ToSlash(shown)))
	}
}
