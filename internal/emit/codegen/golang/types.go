package golang

import (
	"fmt"
	"slices"
	"strconv"

	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// builder makes the model of one file, and notes the packages that it needs.
type builder struct {
	*names
	imports []string
}

func (b *builder) use(imported string) { b.imports = append(b.imports, imported) }

func (b *builder) file(path, template string, model any) *file {
	slices.Sort(b.imports)
	return &file{Imports: slices.Compact(b.imports), Model: model, path: path, template: template}
}

// plain drops a reference, leaving the type of its key.
func plain(t *schema.Type) *schema.Type { return &schema.Type{Kind: t.Kind, Enum: t.Enum} }

// declaredName is typeName but for the team's own types.
func (b *builder) declaredName(t *schema.Type) string {
	if t.Ref != nil {
		return b.tables[t.Ref.Name].Ref
	}
	switch t.Kind {
	case schema.DateTime, schema.Duration:
		b.use("time")
		return scalarType(t.Kind)
	case schema.EnumKind:
		return b.enums[t.Enum.Name]
	case schema.StructKind:
		return b.structs[t.Struct.Name].Name
	case schema.List:
		return "List[" + b.typeName(t.Elem) + "]"
	case schema.Optional:
		return "Optional[" + b.typeName(t.Elem) + "]"
	case schema.Map:
		if t.Key.Ref != nil {
			return fmt.Sprintf("RefMap[%s, %s, %s]", b.typeName(plain(t.Key)), b.typeName(t.Key), b.typeName(t.Elem))
		}
		return fmt.Sprintf("Map[%s, %s]", b.typeName(t.Key), b.typeName(t.Elem))
	default:
		return scalarType(t.Kind)
	}
}

// readDeclared is read before any conversion of the team's.
func (b *builder) readDeclared(t *schema.Type, cell string) string {
	if t.Ref != nil {
		return fmt.Sprintf("%s{%s, %s.Tables()}", b.typeName(t), b.read(plain(t), cell), cell)
	}
	if t.Translated {
		return cell + ".Translation()"
	}
	switch t.Kind {
	case schema.Bool:
		return cell + ".Bool()"
	case schema.Int64:
		return cell + ".Wide()"
	case schema.Uint64:
		return "uint64(" + cell + ".Wide())"
	case schema.Float:
		return "float32(" + cell + ".Float())"
	case schema.Double:
		return cell + ".Float()"
	case schema.String, schema.Decimal, schema.Char:
		return cell + ".Text()"
	case schema.DateTime:
		return cell + ".Time()"
	case schema.Duration:
		return cell + ".Duration()"
	case schema.StructKind:
		return b.structs[t.Struct.Name].Reader + "(" + cell + ")"
	case schema.List:
		return fmt.Sprintf("listOf(%s.Parts(), %s)", cell, b.reader(t.Elem))
	case schema.Optional:
		return fmt.Sprintf("optionalOf(%s, %s)", cell, b.reader(t.Elem))
	case schema.Map:
		entries := fmt.Sprintf("mapOf(%s, %s, %s)", cell, b.reader(plain(t.Key)), b.reader(t.Elem))
		if t.Key.Ref != nil {
			return fmt.Sprintf("refMapOf(%s, %s)", entries, b.reader(t.Key))
		}
		return entries
	default:
		return b.declaredName(t) + "(" + cell + ".Word())"
	}
}

// reader spells a function from a cell to its value. It captures nothing, and so costs no allocation.
func (b *builder) reader(t *schema.Type) string {
	_, isConverted := b.own.Converted(t)
	if t.Kind == schema.StructKind && !isConverted {
		return b.structs[t.Struct.Name].Reader
	}
	return fmt.Sprintf("func(c cell) %s { return %s }", b.typeName(t), b.read(t, "c"))
}

// spec spells the runtime's typeSpec, against which a pack's column is checked.
func (b *builder) spec(t *schema.Type) string {
	if t.Translated {
		return "typeSpec{kind: uint32Kind, target: textTarget}"
	}
	spec := "typeSpec{kind: " + t.Kind.Packed().String() + "Kind"
	switch {
	case t.Kind == schema.EnumKind:
		spec += ", name: " + strconv.Quote(t.Enum.Name)
	case t.Kind == schema.StructKind:
		spec += ", name: " + strconv.Quote(t.Struct.Name) + ", family: " + b.structs[t.Struct.Root().Name].Family
	case t.Key != nil:
		spec += ", keys: &" + b.spec(t.Key)
	}
	if t.Elem != nil {
		spec += ", items: &" + b.spec(t.Elem)
	}
	if t.Ref != nil {
		spec += ", target: " + strconv.Quote(t.Ref.Name)
	}
	return spec + "}"
}

// Field is the accessor of a table's column or of a struct's field.
type Field struct {
	Name      string
	SheetName string
	Stored    string // its name in the pack
	Doc       []string
	Result    string
	Read      string // in terms of the record v.record
	Spec      string
}

func (b *builder) field(f *schema.Field, methods *naming.Scope, cell string) Field {
	field := Field{
		Name: methods.Claim(f.Name, f.Place), SheetName: f.Name, Stored: f.StoredName(), Doc: doc(f.Comment),
		Result: b.typeName(f.Type), Read: b.read(f.Type, "v.record."+cell), Spec: b.spec(f.Type),
	}
	if f.Type.Kind == schema.Optional {
		field.Result = "(" + b.typeName(f.Type.Elem) + ", bool)"
		field.Read += ".Get()"
	}
	return field
}
