package protobuf_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/testkit"
)

// compile gives the messages of a folder's tables.proto, as real protoc understands them.
func compile(t *testing.T, folder string) protoreflect.MessageDescriptors {
	t.Helper()
	testkit.Run(
		t,
		folder,
		testkit.Tool(t, "protoc"),
		"--fatal_warnings",
		"--descriptor_set_out=tables.pb",
		"tables.proto",
	)
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal([]byte(testkit.Read(t, folder, "tables.pb")), &set); err != nil {
		t.Fatal(err)
	}
	file, err := protodesc.NewFile(set.File[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	return file.Messages()
}

// compare reads a message with Google's decoder, and compares one of its repeated fields with a table.
func compare(
	want *table.Table,
	messages protoreflect.MessageDescriptors,
	name string,
	data []byte,
	field string,
) error {
	message := dynamicpb.NewMessage(messages.ByName(protoreflect.Name(name)))
	if err := proto.Unmarshal(data, message); err != nil {
		return err
	}
	if len(message.GetUnknown()) > 0 {
		return fmt.Errorf("%s has fields that the schema lacks", name)
	}
	return compareRows(want, message.Get(message.Descriptor().Fields().ByName(protoreflect.Name(field))).List())
}

// compareRows spells both sides in one notation. Fields are matched by position, as the .proto file keeps their order.
func compareRows(want *table.Table, got protoreflect.List) error {
	if got.Len() != want.Len {
		return fmt.Errorf("table %s has %d rows, not %d", want.Schema.Name, got.Len(), want.Len)
	}
	for row := range want.Len {
		var values []string
		for _, value := range want.Fields(row) {
			values = append(values, spellValue(value))
		}
		wanted, read := fmt.Sprint(values), fmt.Sprint(spellFields(got.Get(row).Message(), want.Schema.Fields))
		if read != wanted {
			return fmt.Errorf("table %s, row %d:\n got %s\nwant %s", want.Schema.Name, row, read, wanted)
		}
	}
	return nil
}

func spellFloat(number float64) string {
	if math.IsNaN(number) {
		return "NaN"
	}
	return fmt.Sprintf("%x", math.Float64bits(number))
}

func spellValue(v table.Value) string {
	var parts []string
	switch kind := v.Type.Kind; {
	case kind == schema.String:
		return fmt.Sprintf("%q", v.Strings[v.Index])
	case kind.IsFloat():
		return spellFloat(v.Floats[v.Index])
	case kind == schema.Bool || kind == schema.Uint64:
		return v.Text(v.Index)
	case kind.IsScalar():
		return fmt.Sprint(v.Ints[v.Index])
	case kind == schema.StructKind:
		for _, value := range v.Record(v.Index).Fields() {
			parts = append(parts, spellValue(value))
		}
		return fmt.Sprint(v.Record(v.Index).Type.Name, parts)
	}
	for i, end := v.Parts(v.Index); i < end; i++ {
		if v.Keys != nil {
			parts = append(parts, spellValue(table.Value{Column: v.Keys, Index: i}))
		}
		parts = append(parts, spellValue(table.Value{Column: v.Items, Index: i}))
	}
	return fmt.Sprint(parts)
}

func spellFields(message protoreflect.Message, fields []*schema.Field) (parts []string) {
	for i, field := range fields {
		parts = append(parts, spellField(message, i, field.Type))
	}
	if len(message.GetUnknown()) > 0 {
		parts = append(parts, "unknown fields")
	}
	return parts
}

func spellField(message protoreflect.Message, position int, t *schema.Type) string {
	field := message.Descriptor().Fields().Get(position)
	value, parts := message.Get(field), []string{}
	switch {
	case t.Elem == nil:
		return spellRecord(value, t)
	case t.Kind == schema.Optional && message.Has(field):
		parts = append(parts, spellRecord(value, t.Elem))
	case t.Kind == schema.List:
		for i := range value.List().Len() {
			parts = append(parts, spellRecord(value.List().Get(i), t.Elem))
		}
	case t.Kind == schema.Map:
		for i := range value.List().Len() {
			parts = append(
				parts,
				spellFields(value.List().Get(i).Message(), []*schema.Field{{Type: t.Key}, {Type: t.Elem}})...)
		}
	}
	return fmt.Sprint(parts)
}

func spellRecord(value protoreflect.Value, t *schema.Type) string {
	switch {
	case t.Kind == schema.String:
		return fmt.Sprintf("%q", value.String())
	case t.Kind.IsFloat():
		return spellFloat(value.Float())
	case t.Kind.IsScalar():
		return fmt.Sprint(value.Interface())
	case t.Kind != schema.StructKind:
		return spellField(value.Message(), 0, t)
	}
	message, s := value.Message(), t.Struct.Root()
	for parts := []string{}; ; {
		parts = append(parts, spellFields(message, s.Fields)...)
		var chosen protoreflect.FieldDescriptor
		if len(s.Subtypes) > 0 {
			chosen = message.WhichOneof(message.Descriptor().Oneofs().ByName("Subtype"))
		}
		if chosen == nil {
			return fmt.Sprint(s.Name, parts)
		}
		named := func(subtype *schema.Struct) bool { return string(chosen.Name()) == subtype.Name }
		message, s = message.Get(chosen).Message(), s.Subtypes[slices.IndexFunc(s.Subtypes, named)]
	}
}
