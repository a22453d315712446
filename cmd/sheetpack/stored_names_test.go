package main

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// renamedProject is built as it was shipped, and then again with its key, an indexed column, a struct's field and an
// untyped column renamed. It returns the folder of each build's outputs.
func renamedProject(t *testing.T) (shipped, renamed string) {
	project := testkit.Folder(t, map[string]string{
		"sheetpack.toml": `[targets]
cs = {lang = "csharp", namespace = "Game"}
go = {lang = "go", namespace = "main"}
proto = {lang = "csharp", namespace = "Game", format = "protobuf", bundle = false, protobuf_net = false}
lua = {lang = "lua"}
modules = {lang = "lua", format = "lua"}
json = {lang = "none", format = "json"}
`,
		"game.types": "struct Drop {\nCount int\n}\n",
		"Items.csv":  "ID,Price,Drop\nint,int index,Drop\n1,50,7\n",
		"Rates.csv":  "id,rate\n1,0.5\n",
	})
	testkit.Sheetpack(t, "build", project)
	testkit.Write(t, filepath.Join(project, "Rates.csv"), "id,rate\n1,2\n") // only the lock knows that it is fractional
	testkit.Sheetpack(t, "build", project)
	shipped = filepath.Join(project, "generated")
	copied := t.TempDir()
	for name, text := range map[string]string{
		"sheetpack.lock": testkit.Read(t, project, "sheetpack.lock"),
		"sheetpack.toml": testkit.Read(t, project, "sheetpack.toml") +
			"[sheets]\n'Rates.csv'.columns.speed = 'stored=rate'\n",
		"game.types": "struct Drop {\nAmount int stored=Count\n}\n",
		"Items.csv":  "Key,Cost,Drop\nint stored=ID,int index stored=Price,Drop\n1,50,7\n",
		"Rates.csv":  "id,speed\n1,2\n",
	} {
		testkit.Write(t, filepath.Join(copied, name), text)
	}
	testkit.Sheetpack(t, "build", copied)
	return shipped, filepath.Join(copied, "generated")
}

func TestRenamedColumnsKeepTheirData(t *testing.T) {
	shipped, renamed := renamedProject(t)
	for _, target := range []string{"cs", "go", "lua", "modules", "proto", "json"} {
		data := filepath.Join(target, "data")
		sameFiles(t, contents(t, filepath.Join(renamed, data)), contents(t, filepath.Join(shipped, data)))
	}
	expect := func(t *testing.T, printed, want string) {
		if strings.TrimSpace(printed) != want {
			t.Errorf("printed %q, want %q", printed, want)
		}
	}
	t.Run("go", func(t *testing.T) {
		code := filepath.Join(renamed, "go", "code")
		testkit.Write(t, filepath.Join(code, "go.mod"), "module game\ngo 1.23\n")
		testkit.Write(t, filepath.Join(code, "game.go"), `package main
			import ("fmt"; "os")
			func main() {
				tables, _ := Open(func(name string) ([]byte, error) { return os.ReadFile(os.Args[1] + name + ".bin") })
				items, _ := tables.Items()
				for row := range items.ByCost(50).Values() { fmt.Println(row.Key(), row.Cost(), row.Drop().Amount()) }
			}`)
		expect(t, testkit.Run(t, code, "go", "run", ".", filepath.Join(shipped, "go", "data")+"/"), "1 50 7")
	})
	t.Run("lua", func(t *testing.T) {
		code := filepath.Join(renamed, "lua", "code")
		testkit.Write(t, filepath.Join(code, "game.lua"), `local tables = require("tables").open(function(name)
				return io.open(arg[1] .. name .. ".bytes", "rb"):read("*a")
			end)
			local row = tables.Items:byCost(50)[1]
			print(row.Key .. " " .. row.Cost .. " " .. row.Drop.Amount)`)
		data := filepath.Join(shipped, "lua", "data") + "/"
		expect(t, testkit.Run(t, code, testkit.Tool(t, "lua5.4"), "game.lua", data), "1 50 7")
	})
	for _, target := range []string{"cs", "proto"} {
		t.Run(target, func(t *testing.T) {
			code := filepath.Join(renamed, target, "code")
			testkit.Write(t, filepath.Join(code, "Program.cs"), `static class Program {
			static void Main(string[] args) {
				var tables = new Game.Tables(name => System.IO.File.ReadAllBytes(args[0] + "/" + name + ".bytes"));
				foreach (var row in tables.Items.ByCost(50))
					System.Console.Write($"{row.Key} {row.Cost} {row.Drop!.Amount}");
			}}`)
			program := dotnet.Build(t, dotnet.Net, []string{code})
			expect(t, program.Output(t, filepath.Join(shipped, target, "data")), "1 50 7")
		})
	}
}
