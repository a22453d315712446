package merge

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/simplifiedchinese"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/testkit"
)

// Each case is a base, two sides, and the result or the code of the one conflict. A slash ends a line.
func TestRulesForRowsAndColumns(t *testing.T) {
	const drops = "##var,id,name,*drops/##type,int,string,list<int>/"
	cases := map[string][4]string{
		"a row added to a record stays with it": {
			drops + ",1,a,10/,,,11", drops + ",1,a,10/,,,11/,,,12", drops + ",1,a,10/,,,11/,0,b,20/,,,21",
			drops + ",1,a,10/,,,11/,,,12/,0,b,20/,,,21"},
		"and goes where the record is moved": {
			drops + ",1,a,10/,2,b,20/,,,21/,3,c,30/,,,31", drops + ",1,a,10/,,,11/,2,b,20/,,,21/,3,c,30/,,,31",
			drops + ",2,b,20/,,,21/,3,c,30/,,,31/,1,a,10", drops + ",2,b,20/,,,21/,3,c,30/,,,31/,1,a,10/,,,11"},
		"a row is added to a deleted record": {
			drops + ",1,a,10/,2,b,20/,,,21", drops + ",1,a,10", drops + ",1,a,10/,2,b,20/,,,21/,,,22", "conflict-row"},
		"a record is added twice, with different rows": {
			drops + ",1,a,10/,,,11", drops + ",1,a,10/,,,11/,2,b,20", drops + ",1,a,10/,,,11/,2,b,20/,,,21", "conflict-key"},
		"repeated keys": {
			"id,item,n/1,axe,1/1,bow,2/2,cap,3", "id,item,n/1,bow,2/2,cap,3/2,map,4", "id,item,n/1,axe,1/1,bow,9/2,cap,3",
			"id,item,n/1,bow,9/2,cap,3/2,map,4"},
		"equal keyless rows":            {"a,b/x,1/x,1/x,1", "a,b/x,2/x,1/x,1", "a,b/x,1/x,1/x,3", "a,b/x,2/x,1/x,3"},
		"a keyless row rewritten twice": {"word/a/a/b/c", "word/a/a/x/c", "word/a/a/y/c", "conflict-cell"},
		"a row both added":              {"id,n/1,a/2,b", "id,n/1,a/3,c/2,b", "id,n/1,z/2,b/3,c", "id,n/1,z/3,c/2,b"},
		"a row both deleted":            {"id,n/1,a/2,b/3,c", "id,n/1,a/3,c", "id,n/1,a/3,d", "id,n/1,a/3,d"},
		"both sorted alike":             {"id,n/3,c/1,a/2,b", "id,n/1,a/2,x/3,c", "id,n/1,a/2,b/3,c/4,d", "id,n/1,a/2,x/3,c/4,d"},
		"one sorted":                    {"id,n/3,c/2,b/1,a", "id,n/1,a/2,b/3,c", "id,n/3,x/1,a", "id,n/1,a/3,x"},
		"a row moved two ways":          {"id/1/2/3/4/5/6/7", "id/4/1/2/3/5/6/7", "id/1/2/3/5/6/7/4", "conflict-order"},
		"a changed key is another row":  {"id,n,m/1,a,0/2,b,0", "id,n,m/1,a,0/9,b,0", "id,n,m/1,a,0/2,b,5", "conflict-row"},
		"the key column is renamed":     {"id,n/1,a/2,b", "key,n/2,b/1,a", "id,n/1,x/2,b", "key,n/2,b/1,x"},
		"a column is moved":             {"id,a,b/1,2,3/4,5,6", "id,b,a/1,3,2/4,6,5", "id,a,b/1,9,3/4,5,6", "id,b,a/1,3,9/4,6,5"},
		"both add columns":              {"id/1/2", "id,b/1,3/2,4", "id,a/1,5/2,6", "id,a,b/1,5,3/2,6,4"},
		"both add one column":           {"id/1/2", "id,a/1,3/2,", "id,a/1,/2,6", "id,a/1,3/2,6"},
		"a column renamed two ways":     {"id,a/1,2/3,4", "id,b/1,2/3,4", "id,c/1,2/3,4", "conflict-cell"},
		"one name for two columns":      {"id,a/1,2/3,4", "id,b/1,2/3,4", "id,a,b/1,2,7/3,4,8", "conflict-key"},
		"zeros do not make a column another": {
			"id,a/1,0/2,0/3,0/4,0/5,7", "id,b/1,0/2,0/3,0/4,3/5,0", "id,a/1,1/2,0/3,0/4,0/5,7", "conflict-column"},
		"a new row's value in a deleted column": {"id,a/1,2/3,4", "id/1/3", "id,a/1,2/3,4/5,6", "conflict-column"},
		"unless it is filler":                   {"id,a/1,0/3,0", "id/1/3", "id,a/1,0/3,0/5,0", "id/1/3/5"},
		"a title is added":                      {"id,n/1,a/2,b", "Prices,/id,n/1,a/2,b", "id,m/1,a/2,c", "Prices,/id,m/1,a/2,c"},
		"both fill in a blank row":              {"id,n/1,a/,/9,z", "id,n/1,a/2,b/9,z", "id,n/1,a/3,c/9,z", "id,n/1,a/2,b/3,c/9,z"},
		"both start a table":                    {"id,n/int,string", "id,n/int,string/1,a", "id,n/int,string/1,b", "conflict-key"},
		"fields down a sheet": {
			"name,type,value/Max,int,60/Hi,string,x", "name,type,value/Hi,string,x/Max,int,70", "name,type,value/Max,int,60/Hi,string,y/Min,int,1",
			"name,type,value/Hi,string,y/Max,int,70/Min,int,1"},
		"a field added twice": {
			"name,type,value/Max,int,60/Hi,string,x", "name,type,value/Min,int,2/Max,int,60/Hi,string,x", "name,type,value/Max,int,60/Hi,string,x/Min,int,1",
			"conflict-key"},
		"enums: one value for two members": {
			"Enum,Name,Value/Kind,A,1/,B,2", "Enum,Name,Value/Kind,A,1/,B,2/,C,3", "Enum,Name,Value/Kind,A,1/,B,2/,D,3", "conflict-key"},
		"enums: named in each row": {
			"Enum,Name/Kind,A/Kind,B", "Enum,Name/Kind,A/Kind,B/Kind,C", "Enum,Name/Kind,A/Kind,B/Kind,D", "Enum,Name/Kind,A/Kind,B/Kind,C/Kind,D"},
		"semicolons": {"id;n/1;1,5/2;2", "id;n/1;1,6/2;2", "id;n/1;1,5/2;2/3;\"a;b\"", "id;n/1;1,6/2;2/3;\"a;b\""},
	}
	for title, c := range cases {
		t.Run(title, func(t *testing.T) {
			name := "Items.csv"
			if strings.HasPrefix(title, "enums") {
				name = "enums.csv"
			}
			file := func(i int) []byte { return []byte(strings.ReplaceAll(c[i], "/", "\n") + "\n") }
			for _, order := range [][2]int{{1, 2}, {2, 1}} {
				result := run(t, name, Base, file(0), file(order[0]), file(order[1]))
				isConflict := strings.HasPrefix(c[3], "conflict-")
				if isConflict && (result.Faults.Errors != 1 || result.Faults.Items[0].Code != diag.Code(c[3])) ||
					!isConflict && string(result.File) != string(file(3)) {
					t.Errorf("got:\n%s%s", result.File, printed(result))
				}
			}
		})
	}
}

func TestATextKeepsItsEncoding(t *testing.T) {
	gbk := func(text string) []byte {
		encoded, err := simplifiedchinese.GBK.NewEncoder().String(text)
		must(t, err)
		return []byte(encoded)
	}
	in := Input{Path: "Items.csv", Encoding: "gbk", Data: [3][]byte{gbk("id,名\n1,剑\n2,盾"), gbk("id,名\n1,刀\n2,盾"), gbk("id,名\r\n1,剑\r\n2,弓")}}
	if got := Merge(context.Background(), in).File; !slices.Equal(got, gbk("id,名\r\n1,刀\r\n2,弓")) {
		t.Errorf("got %q", got)
	}
	marked := clean(t, "Items.csv", []byte("sep=|\nid|n\n1|a\n"), []byte("sep=|\nid|n\n1|b\n"), []byte("\xEF\xBB\xBFsep=|\nid|n\n1|a\n2|c\n"))
	if string(marked) != "\xEF\xBB\xBFsep=|\nid|n\n1|b\n2|c\n" {
		t.Errorf("got %q", marked)
	}
}

func TestDamagedAndEncryptedInputGivesNothing(t *testing.T) {
	base := book(t, itemsBook)
	sound := [3][]byte{base, edited(t, base, set("C3", 1)), edited(t, base, set("C4", 2))}
	want := features(t, clean(t, "Items.xlsx", sound[0], sound[1], sound[2]))
	encrypted, err := excelize.Encrypt(base, &excelize.Options{Password: "secret"})
	must(t, err)
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 150 {
		in := Input{Path: "Items.xlsx", Data: sound}
		v := round % len(versions)
		in.Data[v] = slices.Clone(sound[v])
		switch at := 1 + random.IntN(len(sound[v])-1); {
		case round < len(versions):
			in.Data[v] = encrypted
		case round%2 == 0:
			in.Data[v] = in.Data[v][:at]
		default:
			in.Data[v][at] ^= 0x10
		}
		result := Merge(context.Background(), in)
		switch {
		case result.File != nil: // the damage was to something like a date in the zip
			wantLines(t, features(t, result.File), want)
		case result.Faults.Errors == 0, round < len(versions) && result.Faults.Items[0].Code != diag.ProtectedWorkbook:
			t.Errorf("round %d: %s", round, printed(result))
		}
	}
}

func TestAKillLeavesOursWhole(t *testing.T) {
	table := "id,n\n"
	for i := range 5000 {
		table += strings.Repeat("k", 1+i%7) + string(rune('一'+i)) + ",1\n"
	}
	folder := testkit.Folder(t, map[string]string{"base.csv": table, "theirs.csv": table + "b,2\n"})
	ours, merged := table+"a,1\n", table+"a,1\nb,2\n"
	for delay := time.Duration(0); ; delay += 2*time.Millisecond + delay/4 {
		must(t, os.WriteFile(filepath.Join(folder, "ours.csv"), []byte(ours), 0o644))
		command := exec.Command(testkit.Binary(t), "merge", "base.csv", "ours.csv", "theirs.csv")
		command.Dir = folder
		must(t, command.Start())
		time.Sleep(delay)
		_ = command.Process.Kill() // it may have finished
		_ = command.Wait()
		switch testkit.Read(t, folder, "ours.csv") {
		case merged:
			return
		case ours:
			if command.ProcessState.Exited() {
				t.Fatal("it finished without merging")
			}
		default:
			t.Fatal("ours is neither as it was nor merged")
		}
	}
}
