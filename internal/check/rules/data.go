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
	keys *numbering
	rows []int32 // by the number of a key; of rows that share one, the first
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
	if k.keys != nil {
		return k
	}
	k.keys = newNumbering()
	field := k.Schema.Key().Fields[0]
	for row := range k.Len {
		if !k.IsFaulty(row, field) && int(k.keys.add(0, read(k.Columns[field], row))) == len(k.rows) {
			k.rows = append(k.rows, int32(row))
		}
	}
	return k
}

// row passes over a broken reference, which has a fault of its own.
func (k *keyed) row(key value) int {
	number, found := k.keys.find(0, key)
	if !found {
		passOver()
	}
	return int(k.rows[number])
}

func readField(t *table.Table, row, field int) value {
	if t.IsFaulty(row, field) {
		passOver()
	}
	return read(t.Columns[field], row)
}
