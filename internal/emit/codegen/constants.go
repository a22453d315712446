package codegen

import (
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// KeysSuffix follows a table's name in that of its named keys: ItemKeys.Gold.
const KeysSuffix = "Keys"

// NamedKey is a row's key, and what a column tagged const calls it. It is all that a generator sees of the data.
type NamedKey struct {
	Name  string // as typed
	Key   string // a string as it is; an integer, or an enum's number, in decimal
	Place diag.Place
}

// Constants is the named keys of one table, as every generator plans them.
type Constants struct {
	Table   *schema.Table
	Key     *schema.Field // an integer, a string or an enum
	Name    string        // of the class, object or namespace that holds them
	Type    string        // the key's
	Members []Constant    // in order of their names as typed; there may be none
}

// Constant is a named key, spelled for one language.
type Constant struct{ Name, Value string }

// ConstantStyle is how a generator spells named keys.
type ConstantStyle struct {
	// Name derives what holds a table's constants, ending in KeysSuffix. Call it after all other types are named.
	Name func(*schema.Table) string
	// NewScope starts the scope of the constants in what has that name.
	NewScope func(holder string) *naming.Scope
	Type     func(*schema.Type) string
	// Literal spells NamedKey.Key. It must quote a string.
	Literal func(t *schema.Type, key string) string
}

// PlanConstants has an entry for each table in which the group gets a column tagged const, and the key.
// Where it gives none, a generator writes nothing.
func PlanConstants(r *Request, style ConstantStyle) []Constants {
	var planned []Constants
	for _, table := range r.Schema.Tables {
		if table.NameColumns() == nil {
			continue
		}
		key := table.Fields[table.Key().Fields[0]]
		constants := Constants{Table: table, Key: key, Name: style.Name(table), Type: style.Type(key.Type)}
		scope := style.NewScope(constants.Name)
		for _, named := range r.NamedKeys[table.Name] {
			member := Constant{Name: scope.Claim(named.Name, named.Place), Value: style.Literal(key.Type, named.Key)}
			constants.Members = append(constants.Members, member)
		}
		planned = append(planned, constants)
	}
	return planned
}

// MemberOf finds the member that an enum's NamedKey.Key stands for. Combined flags have none, and give nil.
func MemberOf(enum *schema.Enum, key string) *schema.EnumMember {
	for i, member := range enum.Members {
		if strconv.Itoa(int(member.Value)) == key {
			return &enum.Members[i]
		}
	}
	return nil
}

// PlainLiteral is a ConstantStyle.Literal that leaves a number bare, and gives a string to Quote.
func PlainLiteral(t *schema.Type, key string) string {
	if t.Kind == schema.String {
		return Quote(key)
	}
	return key
}
