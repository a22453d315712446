package compat

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/model/schema"
)

// Check reports the changes to a target that would harm the readers shipped with the data, or their players.
func (s *Shipped) Check(t *emit.Built, faults *diag.List) {
	was, fault := s.as(t)
	if fault != nil {
		faults.Add(fault)
		return
	}
	isBuilt := faults.Errors == 0
	if was.messages != nil {
		compareProtobuf(was.messages, t, faults)
	} else {
		var old []*schema.Table
		for _, shipped := range was.tables {
			old = append(old, shipped.Schema)
		}
		Compare(old, t.Schema, faults)
	}
	if !isBuilt || was.messages != nil && faults.Errors > 0 { // protobuf is read by today's numbers and types
		return
	}
	if is := today(t, was); is != nil {
		reportKeys(was, is, t.Schema, faults)
	} else if len(t.Data) > 0 {
		faults.Add(diag.New(diag.KeysNotCompared, diag.Place{File: s.path}, t.Target.Format))
	}
}
