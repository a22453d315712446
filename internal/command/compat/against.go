package compat

import (
	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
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
	files, fault := packs.Open(path, current.Key)
	if fault != nil {
		faults.Add(fault)
		return
	}
	if backends.FormatOf(current.Target).NumbersFields && againstProtobuf(files, current, faults) {
		return
	}
	shipped, fault := packs.Decode(path, files)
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
