package csharp

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

// Enums makes Enums.cs, which needs no runtime.
func (w *Writer) Enums(enums []*schema.Enum, faults *diag.List) output.File {
	var views []Enum
	for _, enum := range enums {
		view := Enum{Name: w.names.Enum(enum), Comment: enum.Comment, Flags: enum.Flags}
		members := w.names.newConstantScope("value__")
		for _, member := range enum.Members {
			name := members.Claim(member.Name, member.Place)
			view.Members = append(view.Members, EnumMember{name, member.Comment, member.Value})
		}
		views = append(views, view)
	}
	return w.render("Enums.cs", "enums.cs.tmpl", views, faults)
}
