package protobuf_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

func gunzip(t *testing.T, file []byte) []byte {
	t.Helper()
	source := bytes.NewReader(file)
	zipped, err := gzip.NewReader(source)
	if err != nil {
		t.Fatal(err)
	}
	zipped.Multistream(false) // older .NET and Mono read only one member
	message, err := io.ReadAll(zipped)
	if err != nil || source.Len() > 0 || !zipped.ModTime.IsZero() {
		t.Fatalf("error %v, %d bytes left, time %v", err, source.Len(), zipped.ModTime)
	}
	return message
}

// protocText builds with the default settings, and decodes the bundle with protoc.
func protocText(t *testing.T, project string, flags ...string) string {
	t.Helper()
	out := t.TempDir()
	testkit.Sheetpack(t, append([]string{"build", project, "--out", out, "--format", "protobuf"}, flags...)...)
	files, _ := filepath.Glob(filepath.Join(out, "data", "StaticData.*"))
	protoc := exec.Command(
		testkit.Tool(t, "protoc"),
		"--fatal_warnings",
		"--decode=GameData.StaticData",
		"tables.proto",
	)
	protoc.Dir, protoc.Stdin = filepath.Join(out, "code"), bytes.NewReader(gunzip(t, []byte(testkit.Read(t, files...))))
	text, err := protoc.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestConformance(t *testing.T) {
	t.Parallel()
	conformance := testkit.Copy(t, "testdata", "conformance")
	testkit.Write(t, filepath.Join(conformance, project.FileName), testkit.Read(t, conformance, project.FileName)+`
[targets]
pack = { bundle = true }
bundle = { format = "protobuf" }
plain = { format = "protobuf", compress = false }
files = { format = "protobuf", bundle = false }`)
	testkit.Sheetpack(t, "build", conformance)
	out := filepath.Join(conformance, "generated")
	tables, err := pack.DecodeFile([]byte(testkit.Read(t, out, "pack/data/tables.bytes")))
	if err != nil || len(tables) < 10 {
		t.Fatalf("%d tables: %v", len(tables), err)
	}
	for _, target := range []string{"bundle", "plain", "files"} {
		messages := compile(t, filepath.Join(out, target, "code"))
		for _, want := range tables {
			file, message, field := "StaticData", "StaticData", want.Schema.Name+"List"
			if target == "files" {
				file, message, field = want.Schema.Name, want.Schema.Name+"Table", "Rows"
			}
			data := []byte(testkit.Read(t, out, target, "data", file+".bytes"))
			if target == "bundle" {
				data = gunzip(t, data)
			}
			if err := compare(want, messages, message, data, field); err != nil {
				t.Errorf("%s: %v", target, err)
			}
		}
	}

	text := protocText(t, conformance)
	for _, want := range []string{
		`ItemsList { ID: 9001 Name: "Hex" Kind: Kind_Cursed Level: -3 Weight: -0.5 }`,
		`Holes { Value: 1 } Holes { } Holes { Value: 3 }`, `Effect { Delay: 2000 Heal { Amount: 0.5 } }`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("protoc did not print %s", want)
		}
	}
	if strings.Contains(text, "ServerOnly") {
		t.Error("the client's data holds the server's")
	}
}

func TestNamesAndEnumsThatProtocIsStrictAbout(t *testing.T) {
	t.Parallel()
	sheets := testkit.Folder(t, map[string]string{
		project.FileName: "[sheets]\n'*'.header = ['names', 'types']",
		"game.types": `enum Side { Left = -1, Right = 1, Starboard = 1, Unspecified = 7 }
			enum Hand { Left = 5, LEFT = 6, l_eft = 8, None = 0, Nothing = 0, 左 = 9 }
			struct Side_Left { option int }
			struct message { Subtype int }
			struct optional : message { Value int }
			struct Reward { Count int }
			struct Int32List { Count int }`,
		"Reward.csv": "ID,Id,i_d,攻击力,Side,Hand,repeated,Reward,Grid,Own,Other\n" +
			"int,int,int,int,Side,Hand[],message,Reward,int[][],Int32List,Side_Left\n" +
			`1,2,3,4,Starboard,LEFT|l_eft|左|Nothing,"optional(5,6)",7,[[8]],9,10`,
		"StaticData.csv": "ID\nint\n1", "static_data.csv": "ID\nint\n2", "物品.csv": "ID\nint\n3",
	})
	const want = `RewardList { ID: 1 Id_2: 2 i_d_3: 3 U653BU51FBU529B: 4 Side: Side_Right Hand: Hand_LEFT_6 Hand: Hand_l_eft_8 Hand: Hand_U5DE6 Hand: Hand_None ` +
		`repeated { Subtype: 5 optional_ { Value: 6 } } Reward { Count: 7 } Grid { Value: 8 } Own { Count: 9 } Other { option: 10 } } ` +
		`StaticDataList { ID: 1 } static_dataList_3 { ID: 2 } U7269U54C1List { ID: 3 }`
	if got := protocText(t, sheets, "--lang", "typescript"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestRandomTables(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	packtest.Check(t, func(r *rapid.T) {
		if err := roundTrip(
			t,
			folder,
			packtest.Table(r, 40),
			rapid.SampledFrom([]int{0, 18_997}).Draw(r, "numbers after"),
		); err != nil {
			r.Fatal(err)
		}
	})
}

func TestFloatsKeepTheirBits(t *testing.T) {
	t.Parallel()
	floats := table.New(&schema.Table{Name: "Floats", Shape: schema.Keyless, Fields: []*schema.Field{
		{
			Name: "Float",
			Type: &schema.Type{Kind: schema.Float},
		},
		{Name: "Double", Type: &schema.Type{Kind: schema.Double}},
	}})
	values := []float64{0, math.Copysign(0, -1), math.NaN(), math.Inf(-1), math.SmallestNonzeroFloat32}
	floats.Len, floats.Columns[0].Floats, floats.Columns[1].Floats = len(values), values, values
	if err := roundTrip(t, t.TempDir(), floats, 0); err != nil {
		t.Error(err)
	}
}

// roundTrip numbers a table's fields, and reads its file back through protoc's idea of its schema.
func roundTrip(t *testing.T, folder string, data *table.Table, number int) error {
	enums, structs := map[*schema.Enum]bool{}, map[*schema.Struct]bool{}
	whole, fields := &schema.Schema{Tables: []*schema.Table{data.Schema}}, slices.Clone(data.Schema.Fields)
	for _, field := range data.Schema.Fields {
		field.Type.Walk(structs, func(t *schema.Type) { enums[t.Enum] = true })
	}
	delete(enums, nil)
	whole.Enums = slices.Collect(maps.Keys(enums))
	for root := range structs {
		for _, s := range root.Family() {
			whole.Structs, fields = append(whole.Structs, s), append(fields, s.Fields...)
		}
	}
	for i, field := range fields {
		field.Number = number + i + 1
	}
	request := &codegen.Request{Schema: whole, Target: &project.Target{Bundle: new(false)}, Faults: &diag.List{}}
	model := protofile.NewModel(request)
	testkit.Write(t, filepath.Join(folder, "tables.proto"), string(model.Definition(request)[0].Data))
	return compare(
		data,
		compile(t, folder),
		model.Tables[0].File,
		protobuf.Format().Table(data, request.Target, request.Faults)[0].Data,
		"Rows",
	)
}
