package main

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sheetpack/internal/support/testkit"
)

// versions lists what each file of a small project may hold; the first is sound, and "" deletes the file.
// Each of the others changes something that another file's result depends on.
var versions = map[string][]string{
	"sheetpack.toml": {
		"assets = 'art'\n[targets.client]\n[targets.server]\nlang = 'go'\n",
		"assets = 'art'\n[targets.client]\nnamespace = 'Other'\nbundle = true\n[targets.server]\nformat = 'json'\ngroup = 'all'\n",
		"assets = 'art'\n[targets.client]\n[sheets]\n'Shop*'.rules = ['ID < 2']\n'Words*'.key = []\n",
		"assets = 'art'\n[targets.client]\n[sheets]\n'Items*'.columns.Kind = 'server'\n'Words*'.skip = true\n",
	},
	"game.types": {
		"enum Kind { A, B }\nstruct Deal {\nItem ref<Items>\nCount int\n}",
		"enum Kind { C, B, A }\nstruct Deal {\nItem ref<Items>\nCount int range=2..\n}",
		"\n\nenum Kind { A }\nstruct Deal {\nItem int\nCount float\n}",
	},
	"Items.csv": {
		"ID,Kind,Icon\nint,Kind,asset\n编号,种类,图标\n1,A,a.png\n2,B,\n",
		"ID,Kind,Icon\nint,Kind,asset\n编号,种类,图标\n1,B,a.png\n2,B,\n",
		"ID,Kind,Icon\nint,Kind,asset\n编号,种类,图标\n1,A,\n",
		"ID,Kind,Icon\nstring,Kind,asset\n1,A,\n2,A,\n",
		"ID,Kind,$group\nint,Kind,\n1,A,\n2,B,server\n",
		"ID,Kind\nint,Kind\n1,A\nx,B\n", "\xff\xfe\x00", "",
	},
	"Shop.xlsx": {
		"ID¦Deals\nint¦Deal[]\n编号¦商品\n1¦1,5|2,1",
		"ID¦Deals\nint¦Deal[]\n编号¦商品\n1¦1,5\n2¦1,7",
		"== Shop\nID¦Deals\nint¦Deal[]\n1¦1,5;2,2\n== Sale\nID¦Shop\nint¦ref<Shop>\n1¦1", "",
	},
	"Words.csv": {"Key,Text\nstring,string\n键,文本\nhello,Hello\nbye,Bye\n", "id,level\n1,2\n2,3\n", "id,level\n1,2.5\n1,3\n", ""},
	"art/a.png": {"image", ""},
}

func TestAnyEditsGiveWhatAColdBuildGives(t *testing.T) {
	must(t, flag.Set("rapid.seed", "7"))
	must(t, flag.Set("rapid.checks", "12"))
	varying := regexp.MustCompile(`,"milliseconds":\d+|/(warm|cold)`)
	names := slices.Sorted(maps.Keys(versions))
	succeeded := 0
	rapid.Check(t, func(r *rapid.T) {
		root := t.TempDir()
		warm, cold, cache := filepath.Join(root, "warm"), filepath.Join(root, "cold"), filepath.Join(root, "cache")
		write := func(name, text string) {
			for _, project := range []string{warm, cold} {
				if path := filepath.Join(project, name); text == "" {
					must(r, os.RemoveAll(path))
				} else {
					testkit.Write(t, path, text)
				}
			}
		}
		for _, name := range names {
			write(name, versions[name][0])
		}
		for range 12 {
			relock := "--update-lock=" + rapid.SampledFrom([]string{"false", "true"}).Draw(r, "relock")
			status, got, _ := outcomeOf(r, sheetpackCommand(t, cache, "build", warm, relock, "--diagnostics", "json"))
			_, want, _ := outcomeOf(r, sheetpackCommand(t, cache, "build", cold, relock, "--diagnostics", "json", "--no-cache"))
			if varying.ReplaceAllString(got, "") != varying.ReplaceAllString(want, "") {
				r.Fatalf("with the cache:\n%s\nwithout:\n%s", got, want)
			}
			sameFiles(r, contents(r, warm), contents(r, cold))
			succeeded += 1 - status
			name := rapid.SampledFrom(names).Draw(r, "file")
			write(name, rapid.SampledFrom(versions[name]).Draw(r, "version"))
		}
	})
	if succeeded < 30 {
		t.Errorf("only %d builds succeeded, too few to show much", succeeded)
	}
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	project, cache, out := testkit.Copy(t, "testdata", "conformance"), t.TempDir(), t.TempDir()
	outcomeOf(t, sheetpackCommand(t, cache, "build", project, "--out", out))
	want, entries := contents(t, out), contents(t, cache)
	if len(entries) != 1 || len(want) == 0 {
		t.Fatalf("%d cache entries and %d outputs", len(entries), len(want))
	}
	for name, sound := range entries {
		flipped := []byte(sound)
		flipped[len(flipped)-200] ^= 1
		for _, damaged := range []string{"", sound[:len(sound)/2], string(flipped)} {
			testkit.Write(t, filepath.Join(cache, name), damaged)
			must(t, os.RemoveAll(out))
			outcomeOf(t, sheetpackCommand(t, cache, "build", project, "--out", out))
			sameFiles(t, contents(t, out), want)
			if contents(t, cache)[name] == damaged {
				t.Error("the damaged entry was not replaced")
			}
		}
	}
}
