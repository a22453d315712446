package golang

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

func TestAwkwardNamesCompile(t *testing.T) {
	t.Parallel()
	const columns = "String,type,t,time,int64,found,record,Error,MarshalJSON,Len,名称,Open,Map,Tint,Own,Next\n" +
		"int,string,bool,datetime,int64,float,duration,string,int,int,string,Open,\"map<Map,List>\",color,Color,ref<Table>?\n" +
		"key,unique,index=A,index=A,index=A,index=A,index=A,,,,index,,,,,\n" +
		"+build ignore,go:generate false,\"*/ \"\"\n}\",,,,,,,,,,,,,\n" +
		"1,a,true,2024-01-01,5,0.5,1s,e,1,2,名,7,Row:3,#102030,Red,1\n"
	files := map[string]string{
		"sheetpack.toml": "[sheets]\n'*'.header = ['names', 'types', 'tags', 'comments']\n",
		"game.types": "// +build ignore\nenum Map { Row, row_, 1, 稀有, String }\nenum Color { Red }\n" +
			"struct Open {\n Unwrap int\n}\nstruct List {\n Record int\n}\n",
	}
	for _, name := range []string{"Table", "Tables", "List", "Column", "OpenAll", "Ref", "my_test", "on_windows", "_first", "道具 表", "runtime"} {
		files[name+".csv"] = columns
	}
	out := build(t, testkit.Folder(t, files))
	data := filepath.Join(out, "data")
	requireSame(t, testkit.Run(t, "", compileDriver(t, out), data), testkit.Sheetpack(t, "dump", data))
}

func TestDecimalsAndCharsAreStrings(t *testing.T) {
	t.Parallel()
	out := build(t, testkit.Folder(t, map[string]string{"Marks.csv": "Mark,Rates\nchar,decimal[]\n剑,1.50|-2\n"}))
	printed := testkit.Run(t, "", compileDriver(t, out), filepath.Join(out, "data"))
	requireSame(t, printed, `{"Marks": [{"Mark": "剑", "Rates": ["1.5", "-2"]}]}`)
}

func generate(target project.Target, templates map[string]string, fields ...string) (map[string]string, *diag.List) {
	items := &schema.Table{Name: "Items", File: "Items", Shape: schema.Keyless}
	for _, name := range fields {
		items.Fields = append(
			items.Fields,
			&schema.Field{Name: name, Comment: "In gold.", Type: &schema.Type{Kind: schema.Int32}},
		)
	}
	r := &codegen.Request{
		Schema:    &schema.Schema{Tables: []*schema.Table{items}},
		Target:    &target,
		Templates: templates,
		Faults:    &diag.List{},
	}
	files := map[string]string{}
	for _, file := range Generate(r) {
		files[file.Path] = string(file.Data)
	}
	return files, r.Faults
}

func TestPackageNameAndComments(t *testing.T) {
	files, faults := generate(project.Target{Namespace: new("config")}, nil, "price")
	for path, text := range files {
		if !strings.Contains(text, "\npackage config\n") {
			t.Errorf("%s is not in the package", path)
		}
	}
	if want := "// In gold.\nfunc (v ItemsRow) Price() int32"; faults.Errors > 0 ||
		!strings.Contains(files["table.Items.gen.go"], want) {
		t.Errorf("faults %v in\n%s", faults.Items, files["table.Items.gen.go"])
	}
}

func TestFaults(t *testing.T) {
	_, badPackage := generate(project.Target{Namespace: new("My.Game")}, nil)
	_, collision := generate(project.Target{}, nil, "max speed", "MaxSpeed")
	_, notGo := generate(project.Target{}, map[string]string{"table.go.tmpl": "class Items {}"})
	for want, faults := range map[diag.Code]*diag.List{diag.BadGoPackage: badPackage, diag.NameCollision: collision, diag.BadTemplate: notGo} {
		if len(faults.Items) != 1 || faults.Items[0].Code != want {
			t.Errorf("got %v, want %s", faults.Items, want)
		}
	}
}
