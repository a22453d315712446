package rules

import "sheetpack/internal/model/table"

// data is the tables that one table's rules may read.
type data struct {
	own      *table.Table
	followed map[string]*keyed // by name, its own among them
}

// keyed is a table that references lead to.
type keyed struct {
	*table.Table
	byInt map[int64]int32
	rows  map[identity]int32 // for the keys that are not small integers
}

func newData(own *table.Table, followed []*table.Table) *data {
	d := &data{own: own, followed: map[string]*keyed{own.Schema.Name: {Table: own}}}
	for _, t := range followed {
		d.followed[t.Schema.Name] = &keyed{Table: t}
	}
	return d
}

// keyed indexes a table when it is first asked for.
func (d *data) keyed(name string) *keyed {
	k := d.followed[name]
	if k.rows != nil {
		return k
	}
	k.byInt = map[int64]int32{}
	k.rows = map[identity]int32{}
	field := k.Schema.Key().Fields[0]
	for row := k.Len - 1; row >= 0; row-- { // of rows that share a key, the first counts
		if k.IsFaulty(row, field) {
			continue
		}
		key := read(k.Columns[field], row)
		if whole, fits := key.number.Int64(); fits {
			k.byInt[whole] = int32(row)
		} else {
			k.rows[key.identity()] = int32(row)
		}
	}
	return k
}

// row passes over a broken reference, which has a fault of its own.
func (k *keyed) row(key value) int {
	var row int32
	var found bool
	if whole, fits := key.number.Int64(); fits {
		row, found = k.byInt[whole]
	} else {
		row, found = k.rows[key.identity()]
	}
	if !found {
		passOver()
	}
	return int(row)
}

func readField(t *table.Table, row, field int) value {
	if t.IsFaulty(row, field) {
		passOver()
	}
	return read(t.Columns[field], row)
}
