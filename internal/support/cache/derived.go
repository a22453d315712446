package cache

import (
	"sync"

	"sheetpack/internal/diag"
)

// Derived is an input of steps that is too large to keep between builds, such as a workbook's cells. It hashes as
// the step that makes it, and is made only if a step that needs it has to run.
type Derived[Value any] struct {
	key Key

	once   sync.Once   `fingerprint:"-"`
	step   Step[Value] `fingerprint:"-"`
	value  Value       `fingerprint:"-"`
	faults diag.List   `fingerprint:"-"`
}

func Derive[Value any](c *Cache, step Step[Value]) *Derived[Value] {
	d := &Derived[Value]{step: step}
	if c != nil {
		d.key = Fingerprint(step)
	}
	return d
}

// Get makes the value the first time, and then lets go of what it was made from.
func (d *Derived[Value]) Get() Value {
	d.once.Do(func() {
		d.value = d.step.Run(&d.faults)
		d.step = nil
	})
	return d.value
}

// Report is Get for the one step that answers for the faults found in making the value.
func (d *Derived[Value]) Report(faults *diag.List) Value {
	value := d.Get()
	faults.Merge(&d.faults)
	return value
}

// Known wraps a value that many steps take, so that it is hashed once. It must not change afterwards.
func Known[Value any](c *Cache, value Value) *Derived[Value] {
	return Derive(c, constant[Value]{value})
}

type constant[Value any] struct{ value Value }

func (c constant[Value]) Run(*diag.List) Value { return c.value }
