package compat

import (
	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// Current is a target as it would be built today.
type Current struct {
	Target *project.Target
	Schema *schema.Schema // what its group gets
	Key    *envelope.Key  // nil if it has none
}

// Against reports the changes that would harm the readers shipped with the data at a path.
func Against(path string, current Current, faults *diag.List) {
	shipped, fault := packs.Read(path, current.Key)
	if fault != nil {
		faults.Add(fault)
		return
	}
	var old []*schema.Table
	for _, t := range shipped {
		old = append(old, t.Schema)
	}
	Compare(old, current.Schema, faults)
}
