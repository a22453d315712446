package protofile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

const defaultPackage = "GameData"

type modelBuilder struct {
	*Model
	target   *project.Target
	bclNames map[schema.Kind]string
	faults   *diag.List
	types    naming.Taken
	enums    map[string]string   // by the designer's name
	structs  map[string]*Message // likewise
	holders  map[string]*Message // by their type's spelling
	entries  map[string]*Message // by their map's spelling
}

// NewModel works out the messages. Designers' names are claimed before those that are made up.
func NewModel(r *codegen.Request) *Model {
	b := &modelBuilder{
		target:   r.Target,
		bclNames: map[schema.Kind]string{},
		Model: &Model{
			Sealed: !protospec.Bundled(r.Target) || !protospec.Compressed(r.Target),
		},
		faults:  r.Faults,
		types:   naming.Words(typeWords + " " + protospec.BundleMessage),
		enums:   map[string]string{},
		structs: map[string]*Message{},
		holders: map[string]*Message{},
		entries: map[string]*Message{},
	}
	b.namePackage(r.Target.NamespaceOr(defaultPackage))
	b.nameTypes(r.Schema)
	for _, enum := range r.Schema.Enums {
		b.Enums = append(b.Enums, b.enum(enum))
	}
	for _, message := range slices.Clone(b.Messages) {
		if message.Table != nil {
			b.addFields(message, message.Table.Fields)
		} else {
			b.addSubtypes(message, b.addFields(message, message.Struct.Fields))
		}
	}
	if protospec.Bundled(r.Target) {
		b.addBundle()
		return b.Model
	}
	for i, t := range b.Tables {
		b.Tables[i].File = b.types.Derive(identifier(t.Row.Table.Name) + "Table")
	}
	b.Index = b.types.Derive("TableIndex")
	return b.Model
}

func (b *modelBuilder) namePackage(namespace string) {
	if namespace == "" {
		return
	}
	parts := strings.Split(namespace, ".")
	for i, part := range parts {
		if (naming.Namer{}).Identifier(part) != part {
			b.faults.Add(
				diag.New(diag.BadProtobufPackage, diag.Place{File: project.FileName}, codegen.Quote(namespace)),
			)
			return
		}
		parts[i] = identifier(part)
	}
	b.Package = strings.Join(parts, ".")
}

func (b *modelBuilder) nameTypes(s *schema.Schema) {
	for _, enum := range s.Enums {
		b.enums[enum.Name] = b.types.Derive(identifier(enum.Name))
	}
	for _, declared := range s.Structs {
		b.structs[declared.Name] = &Message{Comment: declared.Comment, Struct: declared}
		if !declared.Engine {
			b.structs[declared.Name].Name = b.types.Derive(identifier(declared.Name))
		}
	}
	for _, t := range s.Tables {
		name := identifier(t.Name)
		if b.types[name] {
			name += "Row"
		}
		row := &Message{Name: b.types.Derive(name), Comment: t.Comment, Table: t}
		b.Tables = append(b.Tables, Table{Row: row})
		b.Messages = append(b.Messages, row)
	}
	for _, declared := range s.Structs {
		message := b.structs[declared.Name]
		b.Messages = append(b.Messages, message)
		if declared.Engine {
			message.Name = b.types.Derive(stem(&schema.Type{Kind: schema.StructKind, Struct: declared}))
		}
	}
}

// enum prefixes the members with its name, since they share the package's scope.
func (b *modelBuilder) enum(enum *schema.Enum) Enum {
	view := Enum{Name: b.enums[enum.Name], Comment: enum.Comment}
	members := slices.Clone(enum.Members)
	if !slices.ContainsFunc(members, func(m schema.EnumMember) bool { return m.Value == 0 }) {
		members = append(members, schema.EnumMember{Name: "Unspecified"})
	}
	names, values := scope{}, map[int32]bool{}
	for _, member := range members {
		name := names.claimMember(identifier(member.Name), strconv.FormatUint(uint64(uint32(member.Value)), 10))
		at := len(view.Members)
		if member.Value == 0 && !values[0] {
			at = 0
		}
		view.Members = slices.Insert(
			view.Members,
			at,
			EnumMember{b.types.Derive(view.Name + "_" + name), noted(member.Name, name, member.Comment), member.Value},
		)
		view.Aliased = view.Aliased || values[member.Value]
		values[member.Value] = true
	}
	return view
}

// noted puts the designer's name before a comment, if the identifier does not show it.
func noted(name, identifier, comment string) string {
	if name == identifier {
		return comment
	}
	return name + "\n" + comment
}

// addFields returns the scope of their names. They are named in order of number, so a new one never renames another.
func (b *modelBuilder) addFields(message *Message, sources []*schema.Field) scope {
	for _, source := range sources {
		message.Fields = append(message.Fields, b.field(source))
	}
	names := scope{}
	byNumber := func(a, b *Field) int { return cmp.Compare(a.Number, b.Number) }
	for _, field := range slices.SortedFunc(slices.Values(message.Fields), byNumber) {
		field.Name = names.claimMember(identifier(field.Source.Name), strconv.Itoa(int(field.Number)))
		field.Comment = noted(field.Source.Name, field.Name, field.Source.Comment) + "\n" + b.meaning(field.Source.Type)
	}
	return names
}

// meaning explains the numbers that stand for something else.
func (b *modelBuilder) meaning(t *schema.Type) string {
	switch leaf := t.Leaf(); {
	case leaf.Ref != nil:
		return "A key of " + leaf.Ref.Name + "."
	case protospec.InBCLForm(leaf.Kind, b.target):
		return ""
	case leaf.Kind == schema.Decimal:
		return "The exact digits of a number."
	case leaf.Kind == schema.Char:
		return "A UTF-16 unit."
	case leaf.Kind == schema.DateTime:
		return "Milliseconds since 1970-01-01 00:00 UTC."
	case leaf.Kind == schema.Duration:
		return "Milliseconds."
	case leaf.Kind == schema.EnumKind && leaf.Enum.Flags:
		return "Flags of " + leaf.Enum.Name + "."
	}
	return ""
}

func (b *modelBuilder) field(source *schema.Field) *Field {
	b.checkNumber(source.Name, source.Number, source.Place)
	t := source.Type
	field := &Field{Number: protospec.FieldNumber(source.Number), Source: source, Element: t}
	switch t.Kind {
	case schema.Map:
		entry := b.made(
			b.entries,
			t,
			"Entry",
			part("Key", protospec.KeyNumber, t.Key),
			part("Value", protospec.ValueNumber, t.Elem),
		)
		field.Label = "repeated "
		field.Element = nil
		field.Message = entry
		field.TypeName = entry.Name
		return field
	case schema.List:
		field.Label, field.Element = "repeated ", t.Elem
	case schema.Optional:
		field.Element = t.Elem
		if t.Elem.Kind.IsScalar() {
			field.Label = "optional "
		}
	default: // a scalar or a struct is its own record
	}
	field.Message, field.TypeName = b.element(field.Element)
	return field
}

// element gives the type of one record. A struct is always stored as its root, with the subtypes nested inside.
func (b *modelBuilder) element(t *schema.Type) (message *Message, typeName string) {
	switch {
	case t.Kind == schema.EnumKind && !t.Enum.Flags:
		return nil, b.enums[t.Enum.Name]
	case protospec.InBCLForm(t.Kind, b.target):
		return nil, b.bclMessage(t.Kind)
	case t.Kind.IsScalar():
		return nil, scalarName(t.Kind)
	case t.Kind == schema.StructKind:
		message = b.structs[t.Struct.Root().Name]
	default:
		message = b.made(b.holders, t, "", part("Value", protospec.ContentNumber, t))
		message.Holds = t
	}
	return message, message.Name
}

func part(name string, number int, t *schema.Type) *schema.Field {
	return &schema.Field{Name: name, Number: number, Type: t.Stored()}
}

// made returns the message that a list, a map or an optional needs, making it on first use.
func (b *modelBuilder) made(known map[string]*Message, t *schema.Type, suffix string, parts ...*schema.Field) *Message {
	message := known[spell(t)]
	if message == nil {
		message = &Message{Name: b.types.Derive(stem(t) + suffix)}
		known[spell(t)] = message
		b.Messages = append(b.Messages, message)
		b.addFields(message, parts)
	}
	return message
}

func (b *modelBuilder) addSubtypes(message *Message, names scope) {
	for _, subtype := range message.Struct.Subtypes {
		b.checkNumber(subtype.Name, int(subtype.ID), subtype.Place)
		own := b.structs[subtype.Name]
		number := protospec.SubtypeNumber(subtype)
		name := names.claimMember(own.Name, strconv.Itoa(int(number)))
		message.Subtypes = append(
			message.Subtypes,
			&Field{Name: name, Number: number, TypeName: own.Name, Message: own},
		)
	}
	message.Oneof = names.claimMember("Subtype", "Choice")
}

func (b *modelBuilder) addBundle() {
	b.Bundle = &Message{Name: protospec.BundleMessage}
	names := scope{}
	byNumber := func(a, b Table) int { return cmp.Compare(a.Row.Table.Number, b.Row.Table.Number) }
	for _, t := range slices.SortedFunc(slices.Values(b.Tables), byNumber) {
		source := t.Row.Table
		b.checkNumber(source.Name, source.Number, source.Place)
		field := &Field{
			Comment:  source.Comment,
			Number:   protospec.FieldNumber(source.Number),
			Label:    "repeated ",
			TypeName: t.Row.Name,
			Message:  t.Row,
		}
		field.Name = names.claimMember(identifier(source.Name)+"List", strconv.Itoa(int(field.Number)))
		b.Bundle.Fields = append(b.Bundle.Fields, field)
	}
}

func (b *modelBuilder) checkNumber(name string, pinned int, place diag.Place) {
	if pinned > protospec.HighestPinned {
		b.faults.Add(
			diag.New(
				diag.ProtobufNumberTooLarge,
				place,
				name,
				strconv.Itoa(pinned),
				strconv.Itoa(protospec.HighestPinned),
			),
		)
	}
}
