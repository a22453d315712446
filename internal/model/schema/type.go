package schema

// Type is a value's type. A reference has the kind of its table's key, and an asset path is a string.
type Type struct {
	Kind   Kind
	Elem   *Type   // List, Optional, and the values of a Map
	Key    *Type   // Map; a scalar that is not a float
	Enum   *Enum   // EnumKind
	Struct *Struct // StructKind
	Ref    *Table  `fingerprint:"name"` // the table whose one-column key this is
	Asset  bool
	// Translated marks a string that each locale has its own of, or a reference that reads as such a string.
	Translated bool
}

// String spells the type as a sheet would.
func (t *Type) String() string {
	switch {
	case t.Ref != nil:
		return "ref<" + t.Ref.Name + ">"
	case t.Asset:
		return "asset"
	case t.Kind == EnumKind:
		return t.Enum.Name
	case t.Kind == StructKind:
		return t.Struct.Name
	case t.Kind == List:
		return t.Elem.String() + "[]"
	case t.Kind == Optional:
		return t.Elem.String() + "?"
	case t.Kind == Map:
		return "map<" + t.Key.String() + "," + t.Elem.String() + ">"
	}
	return t.Kind.String()
}

// Stored replaces references and asset paths by the plain types of their values.
func (t *Type) Stored() *Type {
	if t == nil {
		return nil
	}
	return &Type{Kind: t.Kind, Elem: t.Elem.Stored(), Key: t.Key.Stored(), Enum: t.Enum, Struct: t.Struct}
}

// Required strips an Optional.
func (t *Type) Required() *Type {
	if t.Kind == Optional {
		return t.Elem
	}
	return t
}

// Leaf strips lists, optionals and maps down to the type of their values.
func (t *Type) Leaf() *Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

// Walk visits t and every type that a value of it can contain.
// It enters each family of structs once, noting it in seen.
func (t *Type) Walk(seen map[*Struct]bool, visit func(*Type)) {
	visit(t)
	if t.Key != nil {
		t.Key.Walk(seen, visit)
	}
	if t.Elem != nil {
		t.Elem.Walk(seen, visit)
	}
	if t.Kind != StructKind || seen[t.Struct.Root()] {
		return
	}
	seen[t.Struct.Root()] = true
	for _, member := range t.Struct.Root().Family() {
		for _, field := range member.Fields {
			field.Type.Walk(seen, visit)
		}
	}
}
