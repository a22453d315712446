package lubanproject

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

const tagSeparator = ", "

// AskOnce joins the tables' questions about their tagged rows, and lists the lines that would answer: the one that
// leaves out the tags of trials, the one that ships all, and the one that leaves out all.
func AskOnce(faults *diag.List) (question *diag.Diagnostic, lines []string) {
	var tags []string
	faults.Items = slices.DeleteFunc(faults.Items, func(fault *diag.Diagnostic) bool {
		if fault.Code != diag.LubanTaggedRows {
			return false
		}
		tags = append(tags, strings.Split(fault.Args[0], tagSeparator)...)
		if question == nil {
			question = fault
			return false
		}
		question.Also = append(question.Also, fault.Place)
		faults.Errors--
		return true
	})
	if question == nil {
		return nil, nil
	}
	tags = slices.Compact(slices.Sorted(slices.Values(tags)))
	question.Args = []string{diag.Sample(tags)}
	trials := slices.DeleteFunc(slices.Clone(tags), func(tag string) bool {
		return !slices.Contains([]string{"test", "dev", "debug", "测试"}, tag)
	})
	choices := slices.CompactFunc([][]string{trials, nil, tags}, slices.Equal)
	if len(trials) == len(tags) {
		choices = choices[:2]
	}
	for _, excluded := range choices {
		lines = append(lines, diag.NewFix(diag.Place{}, "exclude_tags", diag.QuoteList(excluded)).Line("*"))
	}
	return question, lines
}
