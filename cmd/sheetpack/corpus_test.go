package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// game is a folder of a real project's sheets, and what it must give a client.
type game struct {
	name, folder string
	without      string // a subfolder
	sheets       string // lines for the project file
	rows         map[string]int
	samples      []sample
}

// sample is a field's value as JSON, or "" if the field must be absent.
type sample struct {
	table       string
	row         int
	field, want string
}

var games = []game{
	{
		name:   "excel2json",
		folder: "excel2json",
		rows:   map[string]int{"NPC": 3, "Item": 2},
		samples: []sample{
			{"Item", 0, "ID", `"WP001"`},
			{"NPC", 1, "HP", `352`},
			{"NPC", 0, "DateTest", `"1998-01-05T00:00:00"`},
			{"NPC", 0, "#TestExclude", ""},
		},
	},
	{
		name:   "oops",
		folder: "oops",
		rows:   map[string]int{"Language": 2, "PromptWindow": 2, "RoleJob": 3, "RoleLevelUp": 100},
		samples: []sample{
			{"Language", 0, "en", `"Upgrade"`},
			{"RoleJob", 1, "weaponType", `"[10,11,12]"`},
			{"RoleLevelUp", 3, "needexp", `70`},
		},
	},
	{
		name:    "et",
		folder:  "et",
		without: "StartConfig",
		rows:    map[string]int{"AIConfig_1": 2, "AIConfig_2": 1, "UnitConfig": 3},
		samples: []sample{
			{"UnitConfig", 2, "Id", `1004`},
			{"UnitConfig", 0, "Height", `178`},
			{"UnitConfig", 0, "Weight", ""},
			{"UnitConfig", 0, "Desc", ""},
		},
	},
	{
		name: "et joined", folder: "et", without: "StartConfig", sheets: `"AIConfig.xlsx".table = "AIConfig"`,
		rows: map[string]int{"AIConfig": 3, "UnitConfig": 3}, samples: []sample{{"AIConfig", 2, "Id", `201`}},
	},
	{
		name:   "starforce",
		folder: "starforce",
		rows: map[string]int{
			"Aircraft": 2,
			"Armor":    1,
			"Asteroid": 3,
			"Entity":   14,
			"Music":    3,
			"Scene":    2,
			"Sound":    5,
			"Thruster": 1,
			"UIForm":   4,
			"UISound":  2,
			"Weapon":   1,
		},
		samples: []sample{
			{"Weapon", 0, "AttackInterval", `0.2`},
			{"UIForm", 1, "AllowMultiInstance", `false`},
			{"Thruster", 0, "Speed", `10`},
		},
	},
	{
		name: "gf-x", folder: "gf-x/DataTables", sheets: `"TestTable.xlsx".columns.EnumValue = "string"`,
		rows: map[string]int{
			"CameraViewTable":  2,
			"ColorTable":       4,
			"CombatUnitTable":  4,
			"EntityGroupTable": 7,
			"LanguagesTable":   5,
			"LevelTable":       5,
			"SoundGroupTable":  4,
			"TestTable":        3,
			"UIGroupTable":     3,
			"UITable":          10,
		},
		samples: []sample{
			{"ColorTable", 0, "ColorHex", `"#61F34A"`}, {"TestTable", 0, "Vec3", `{"X":1,"Y":2,"Z":3.5}`},
			{"TestTable", 0, "Float2DArr", `[[5,2,1,5,7,8],[4,2,1,5],[5,2,4]]`},
		},
	},
	{
		name:   "starsector",
		folder: "starsector-mod",
		rows: map[string]int{
			"commodities":      1,
			"descriptions":     94,
			"hull_mods":        15,
			"magicTrail_data":  1,
			"rules":            32,
			"ship_data":        51,
			"ship_systems":     14,
			"special_items":    12,
			"svc_reproduction": 138,
			"weapon_data":      132,
			"wing_data":        4,
		},
		samples: []sample{
			{"special_items", 1, "base price", `1500`},
			{"hull_mods", 1, "id", `"svc_alpha_voidling"`},
			{"rules", 0, "trigger", `"AddBarEvents"`},
		},
	},
	{
		name:   "bakingsheet excel",
		folder: "bakingsheet/excel",
		sheets: `"Heroes.xlsx".continuation = true` + "\n" + `"Others.xlsx!Monsters".continuation = true`,
		rows: map[string]int{
			"Assets":    4,
			"Constants": 3,
			"Dungeons":  3,
			"Heroes":    3,
			"Items":     5,
			"Monsters":  5,
			"Npcs":      3,
		},
		samples: []sample{
			{
				"Heroes",
				0,
				"RequiredExp",
				`[0,10,20,40,100]`,
			},
			{"Dungeons", 1, "Monsters", `["MONSTER001","MONSTER002"]`},
			{"Constants", 0, "Id", `"ServerAddress"`},
		},
	},
	{
		name: "bakingsheet csv", folder: "bakingsheet/csv", sheets: `"{Heroes,Monsters}.csv".continuation = true`,
		rows:    map[string]int{"Constants": 3, "Heroes": 3, "Items": 5, "Monsters": 5},
		samples: []sample{{"Monsters", 3, "DropItem", `["ITEM_POTION001","ITEM_POTION002"]`}},
	},
	{
		name: "pcr", folder: "pcr", sheets: `"item.xlsx".columns.quality = "string"`, // its enum is declared nowhere
		rows: map[string]int{"anim": 50, "character": 2, "enemy": 1, "item": 10, "skill": 1},
		samples: []sample{
			{
				"skill",
				0,
				"type",
				`"Sword"`,
			},
			{"item", 0, "exchange_list", `[{"id":10001,"num":2},{"id":10002,"num":3}]`},
			{"item", 1, "exchange_column", `{"id":10001,"num":3}`},
			{"item", 0, "quality", ""},
		},
	},
}

func TestCorpusGames(t *testing.T) {
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			tables := g.build(t)
			counts := map[string]int{}
			for name, rows := range tables {
				counts[name] = len(rows)
			}
			if !maps.Equal(counts, g.rows) {
				t.Fatalf("rows: got %v, want %v", counts, g.rows)
			}
			for _, s := range g.samples {
				var got bytes.Buffer
				if stored, found := tables[s.table][s.row][s.field]; found {
					if err := json.Compact(&got, stored); err != nil {
						t.Fatal(err)
					}
				}
				if got.String() != s.want {
					t.Errorf("%s[%d].%s: got %s, want %s", s.table, s.row, s.field, &got, s.want)
				}
			}
		})
	}
}

func (g game) build(t *testing.T) (tables map[string][]map[string]json.RawMessage) {
	folder, out := t.TempDir(), t.TempDir()
	err := os.CopyFS(folder, os.DirFS(testkit.Corpus(t, "games", g.folder)))
	if err == nil && g.without != "" {
		err = os.RemoveAll(filepath.Join(folder, g.without))
	}
	if err != nil {
		t.Fatal(err)
	}
	if g.sheets != "" {
		testkit.Write(t, filepath.Join(folder, "sheetpack.toml"), "[sheets]\n"+g.sheets+"\n")
	}
	testkit.Sheetpack(t, "build", folder, "--out", out)
	if err := json.Unmarshal([]byte(testkit.Sheetpack(t, "dump", filepath.Join(out, "data"))), &tables); err != nil {
		t.Fatal(err)
	}
	return tables
}

// Other tools keep their schemas elsewhere, so these folders may be refused, but only with a diagnostic.
func TestCorpusGamesNeverCrash(t *testing.T) {
	root := testkit.Corpus(t, "games")
	err := filepath.WalkDir(root, func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		command := exec.Command(testkit.Binary(t), "check", folder, "--no-cache", "--language", "en")
		output, err := command.CombinedOutput()
		var exit *exec.ExitError
		refused := errors.As(err, &exit) && exit.ExitCode() == 1 && strings.Contains(string(output), "error[")
		if err != nil && !refused || strings.Contains(string(output), "goroutine ") {
			t.Errorf("%s: %v\n%s", folder, err, output)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
