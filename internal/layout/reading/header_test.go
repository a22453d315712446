package reading

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/layout"
	"sheetpack/internal/source"
)

func permutations(items []string) [][]string {
	if len(items) < 2 {
		return [][]string{items}
	}
	var all [][]string
	for i, item := range items {
		for _, rest := range permutations(slices.Delete(slices.Clone(items), i, i+1)) {
			all = append(all, append([]string{item}, rest...))
		}
	}
	return all
}

func textSheet(lines []string, indent int) []*source.Book {
	rows := make([][]source.Value, len(lines))
	for i, line := range lines {
		rows[i] = make([]source.Value, indent)
		for text := range strings.SplitSeq(line, "|") {
			rows[i] = append(rows[i], source.TextValue(text))
		}
	}
	return []*source.Book{{File: "T.csv", Sheets: []*source.Sheet{source.FromRows("T.csv", "", rows)}}}
}

func TestEveryOrderOfHeaderRows(t *testing.T) {
	data := []string{"1|Sword|100|0.5", "2|Iron Shield|250|0.25"}
	for _, comments := range []string{"编号|名字|售价|掉率", "Unique id|Shown to players|Cost in gold|Chance of a drop"} {
		rows := map[string]string{
			"names": "id|name|price|drop_rate", "types": "int|string|int|float", "comments": comments,
			"tags": "key||index|", "groups": "cs|c|cs|s",
		}
		optional := []string{"types", "comments", "tags", "groups"}
		for subset := range 1 << len(optional) {
			roles := []string{"names"}
			for i, role := range optional {
				if subset>>i&1 == 1 {
					roles = append(roles, role)
				}
			}
			for i, order := range permutations(roles) {
				lines := [][]string{nil, {"Items sold in town", ""}, {"", ""}}[i%3]
				var want []layout.HeaderRow
				if i%3 == 1 {
					want = append(want, layout.HeaderRow{Number: 1, Role: "-"})
				}
				for _, role := range order {
					lines = append(lines, rows[role])
					want = append(want, layout.HeaderRow{Number: len(lines), Role: layout.Role(role)})
				}
				result, faults := settle(t, textSheet(append(lines, data...), i%4), layout.Layout{})
				if len(result.Tables) != 1 || len(faults.Items) > 0 {
					t.Errorf("%q: %d tables, faults %v", lines, len(result.Tables), faults.Items)
					continue
				}
				table := result.Tables[0]
				if !slices.Equal(table.Header, want) || len(table.Rows) != len(data) || len(table.Columns) != 4 {
					t.Errorf("%q: header %v, %s", lines, table.Header, describeTable(table))
				}
			}
		}
	}
}

func TestTypedHeaders(t *testing.T) {
	const item = "T(id:int, name:string)"
	run(t, []example{
		{name: "merged title", text: "Items; id|name; int|string; 1|a; merge A1:B1", want: item + " 4"},
		{
			name: "title with a version",
			text: "Item table; Version:|3; Author:|Ann;; id|name|hp; int|string|int; 1|a|2",
			want: "T(id:int, name:string, hp:int) 7",
		},
		{name: "one-word captions above", text: "ID|Name; id|name; int|string; 1|a", want: item + " 4"},
		{name: "one-word captions between", text: "id|name; ID|Name; int|string; 1|a", want: item + " 4"},
		{name: "one-word comments below", text: "Id|Hp; int|int; identifier|health; 1|2", want: "T(Id:int, Hp:int) 4"},
		{
			name: "comments with ranges",
			text: "id|name|rate|drops; int|string|int|int[]; 编号|名称|0-100|1¦2¦3; 1|a|5|1",
			want: "T(id:int, name:string, rate:int, drops:int[]) 4",
		},
		{
			name: "comments with a legend",
			text: "id|kind; int|int; Row|1=melee 2=ranged; 1|2",
			want: "T(id:int, kind:int) 4",
		},
		{
			name: "two rows of comments",
			text: "id|name; int|string; 编号|名称; 不能重复|显示在背包中; 1|剑",
			want: item + " 5; usual-comments A4",
		},
		{
			name: "sparse comments",
			text: "id|name; int|string; |物品名称; 1|剑",
			want: "T(id:int, name:string) 4; usual-comments B3",
		},
		{
			name: "uncommon comments",
			text: "rank|epithet; int|string; 段位|称号; 1|新手",
			want: "T(rank:int, epithet:string) 4; usual-comments A3",
		},
		{name: "blank tags", text: "id|name; int|string;; 编号|名称; 1|a", want: item + " 5"},
		{name: "blank row before data", text: "id|name; int|string;; 1|a;;; 2|b", want: item + " 4 7"},
		{name: "Chinese names", text: "编号|名称; int|string; 1|a", want: "T(编号:int, 名称:string) 3"},
		{
			name: "Chinese names and comments",
			text: "编号|名称; int|string; 道具的唯一编号|道具的名称; 1|a",
			want: "T(编号:int, 名称:string) 4; usual-comments A3",
		},
		{
			name: "Chinese names over codes",
			text: "编号|名称; string|string; a1|sword; a2|shield",
			want: "T(编号:string, 名称:string) 3 4",
		},
		{name: "no data", text: "id|name; int|string", want: item},
		{name: "comments and no data", text: "id|name; int|string; 编号|名称", want: item},
		{name: "one column", text: "id; int; 编号; 1; 2", want: "T(id:int) 4 5"},
		{name: "one column of text", text: "word; string; apple; pear", want: "T(word:string) 3 4"},
		{name: "misspelt type", text: "id|name; itn|string; 1|a", want: "T(id:itn, name:string) 3"},
		{
			name: "mostly custom types",
			text: "id|kind|gift|buffs; int|Kind|Reward|Buff[]; 1|A|1,2|3",
			want: "T(id:int, kind:Kind, gift:Reward, buffs:Buff[]) 3",
		},
		{
			name: "unreadable type",
			text: "id|name|x; int|string|list<int; 1|a|2",
			want: "T(id:int, name:string, x:list<int) 3",
		},
		{name: "types that are common words", text: "id|name; number|text; 1|a", want: "T(id:number, name:text) 3"},
		{name: "long and a custom type", text: "id|kind; long|Kind; 1|Axe", want: "T(id:long, kind:Kind) 3"},
		{
			name: "names that are types",
			text: "ID|Vec3|Color; int|Vector3|color; 1|1,2,3|#FF0000",
			want: "T(ID:int, Vec3:Vector3, Color:color) 3",
		},
		{name: "only names that are types", text: "Int|Float; int|float; 1|2.5", want: "T(Int:int, Float:float) 3"},
		{
			name: "captions that are types",
			text: "整数|浮点数; Count|Rate; int|float; 1|2.5",
			want: "T(Count:int, Rate:float) 4",
		},
		{name: "lettered columns", text: "a|b|c; int|int|int; 甲列|乙列|丙列; 1|2|3", want: "T(a:int, b:int, c:int) 4"},
		{
			name: "an id among letters",
			text: "id|c|s|a; int|int|int|int; 编号|丙|丁|甲; 1|2|3|4",
			want: "T(id:int, c:int, s:int, a:int) 4",
		},
		{
			name: "comments not yet written",
			text: "Who|Says; string|string; comment|comment; Ann|Hello",
			want: "T(Who:string, Says:string) 4; usual-comments A3",
		},
		{name: "ranks that look like flags", text: "Rank|Next; string|string; A|S; B|A", want: "unclear-header A3"},
		{
			name: "types first over text",
			text: "string|string; Who|Says; Ann|Hello",
			want: "T(Who:string, Says:string) 3",
		},
		{
			name: "names over empty columns",
			text: "int|string|string; 编号|图标|音效; id|ui_icon|ui_sound; 1; 2",
			want: "T(id:int, ui_icon:string, ui_sound:string) 4 5",
		},
		{
			name: "comments that repeat numbered names",
			text: "line1|line2; string|string; line1|line2; Hi|Bye",
			want: "T(line1:string, line2:string) 4",
		},
		{
			name: "one word under every column",
			text: "id|a|x|y; int|int|int|int; 编号|甲|乙|丙; |out|out|out; 1|2|3|4",
			want: "T(id:int, a:int, x:int, y:int) 5; usual-comments B4",
		},
		{
			name: "mostly unreadable types",
			text: "id|from|to; int|date(utc)|date(local); 1|2|3",
			want: "T(id:int, from:date(utc), to:date(local)) 3",
		},
		{
			name: "a number among the types",
			text: "id|n|hp|mp; int|3|int|int; 1|2|3|4",
			want: "T(id:int, n:3, hp:int, mp:int) 3",
		},
		{
			name: "a comment that parses as tags",
			text: "id|line; int|string; Primary key|Words; 1|a",
			want: "T(id:int, line:string) 4",
		},
		{name: "dashes for comments", text: "id|name; int|string; -|-; 1|a", want: item + " 4; usual-comments A3"},
		{
			name: "rules under the comments",
			text: "编号|甲|乙; id|x|y; int|int|int; |positive|even; 1|2|4",
			want: "T(id:int, x:int, y:int) 5; usual-comments B4",
		},
		{name: "a lone tag above", text: "|key; name|id; string|int; a|1", want: "T(name:string, id:int +key) 4"},
		{
			name: "details across the top",
			text: "Version:|7|Owner:|Ann; id|a|x|y; int|int|int|int; 1|2|3|4",
			want: "T(id:int, a:int, x:int, y:int) 4",
		},
		{name: "too few names", text: "int|int|int|int; old; 1|2|3|4", want: "no-names A1"},
		{
			name: "a starred twin",
			text: "*id|name|*name; int|string|string; 1|a|b",
			want: "T(id:int, name:string, *name:string) 3",
		},
		{name: "names that are tags", text: "key|path; string|string; a_1|ui/a", want: "T(key:string, path:string) 3"},
		{
			name: "names that are flags",
			text: "id|client|server; int|int|int; 1|2|3",
			want: "T(id:int, client:int, server:int) 3",
		},
		{name: "misspelt tag", text: "id|name; int|string; |indx; 编号|名称; 1|a", want: "T(id:int, name:string +indx) 5"},
		{
			name: "misspelt tag with a value",
			text: "id|age; int|int; |SelctGroup:1; 1|2",
			want: "T(id:int, age:int +SelctGroup:1) 4",
		},
		{
			name: "unknown tag",
			text: "id|age|x; int|int|int; MakeIndex:true; 编号|年龄|坐标; 1|2|3",
			want: "T(id:int +MakeIndex:true, age:int, x:int) 5",
		},
		{
			name: "captions that are tags",
			text: "Key|Text; string|string; Key|Text; a_1|b",
			want: "T(Key:string, Text:string) 4",
		},
		{
			name: "key marks",
			text: "编号【KEY】|等级【KEY】|名称(key); id|lv|name; int|int|string; 1|1|a",
			want: "T(id:int +key, lv:int +key, name:string) 4",
		},
		{name: "numbered columns", text: "1|2|3; id|a|b; int|int|int; 1|2|3", want: "T(id:int, a:int, b:int) 4"},
		{
			name: "types in the names",
			text: "id:int|name#string|hp(float)|kind:Kind; 1|a|2|Axe",
			want: "T(id:int, name:string, hp:float, kind:Kind) 2",
		},
		{name: "padded cells", text: "'  id |'\u3000name; ' int|'string\u00a0; 1|a", want: item + " 3"},
		{
			name: "error in the names",
			text: "id|#REF!; int|string; 1|a",
			want: "T(id:int) 3; broken-header-cell B1; nameless-column B3",
		},
		{name: "unsaved type", text: "id|name; int|=A2; 1|a", want: "T(id:int, name) 3; broken-header-cell B2"},
		{name: "only misspelt types", text: "id|name; itn|strng; 1|a", want: "T(id:itn, name:strng) 3"},
		{
			name: "another tool's types",
			text: "job|more; enum<.Job>|[]enum<.Job>; Cook|Nurse",
			want: "T(job:enum<.Job>, more:[]enum<.Job>) 3",
		},
		{
			name: "modifiers above",
			text: "required|optional; uint32|string; id|name; 编号|名字; 1|a",
			want: "T(id:uint32, name:string) 5",
		},
		{
			name: "a number among the comments",
			text: "id|kind|max; int|int|int; 唯一ID|类型|100; 1|2|3",
			want: "unclear-header A3",
		},
		{name: "marks on the first cells", text: "#id|name; #int|string; 1|a", want: item + " 3"},
		{
			name: "a record of zeros",
			text: "id|name|hp; int|string|int; 0|0|0; 1|a|2",
			want: "T(id:int, name:string, hp:int) 3 4",
		},
		{name: "a record before the types", text: "id|name; 1|Axe; int|string; 2|b", want: "data-above-header A2"},
		{name: "a table above", text: "a|b|c; 10|20|30;; id|x|y; int|int|int; 1|2|3", want: "data-above-header A2"},
		{name: "a header below", text: "id|name; 1|a;; id|name; 2|b", want: "T(id, name) 2 5; repeated-header A4"},
	})
}

func TestMistakesInTheFirstRecordStayData(t *testing.T) {
	var examples []example
	records := []string{
		"1O01|Sword|5", "abc|Sword|5", "1|Sword|abc", "1O01|Sword|", "x|Sword|", "|Sword|5",
		"1001x|铁剑|待定", "#N/A|Sword|",
	}
	for _, record := range records {
		examples = append(examples,
			example{
				name: record,
				text: "id|name|hp; int|string|int;" + record + "; 2|Axe|6",
				want: "T(id:int, name:string, hp:int) 3 4",
			},
			example{
				name: record + " after comments",
				text: "id|name|hp; int|string|int; 编号|名称|生命;" + record + "; 2|Axe|6",
				want: "T(id:int, name:string, hp:int) 4 5",
			})
	}
	run(t, append(examples,
		example{
			name: "text key",
			text: "id|price; string|int; sword|cheap; shield|20",
			want: "T(id:string, price:int) 3 4",
		},
		example{
			name: "text in every number",
			text: "id|a|b; string|int|int; 编号|甲|乙; m_1|ten|many; m_2|1|2",
			want: "T(id:string, a:int, b:int) 4 5",
		},
		example{
			name: "Chinese key after comments",
			text: "id|name; int|string; 编号|名称; 一号|铁剑; 2|铁盾",
			want: "T(id:int, name:string) 4 5",
		},
		example{name: "forgotten key", text: "id|name; int|string; |Sword; 2|Axe", want: "T(id:int, name:string) 3 4"},
		example{
			name: "forgotten key after blank comments",
			text: "id|name; string|string;; |Sword",
			want: "T(id:string, name:string) 4",
		},
		example{
			name: "a word after blank comments",
			text: "id|name; int|string;; ten|铁剑; 2|铁盾",
			want: "T(id:int, name:string) 4 5",
		},
		example{
			name: "a phrase after blank tags and comments",
			text: "id|name; int|string;;; not known|Sword",
			want: "T(id:int, name:string) 5",
		},
		example{name: "a phrase in the only column", text: "id; int; 编号; 很多; 2", want: "unclear-header A4"},
		example{
			name: "a phrase that repeats a comment",
			text: "id|name; int|string; Row number|Title; not a number|铁剑",
			want: "T(id:int, name:string) 4",
		},
		example{
			name: "a slip like a caption",
			text: "id|name; int|string; 编号|名称; bad id|Sword",
			want: "T(id:int, name:string) 4",
		},
		example{
			name: "beside a longer header",
			text: "# file A.xlsx; id|hp; int|int; |index; 编号|生命; 1|2; # file T.xlsx; id|name; int|string;" +
				" 编号|名称; oops|Axe",
			want: "A(id:int, hp:int +index) 5; unclear-header A4",
		},
		example{
			name: "words throughout",
			text: "id|hp|mp; int|int|int; 编号|生命|魔力; abc|def|ghi",
			want: "T(id:int, hp:int, mp:int) 4",
		},
		example{
			name: "a phrase where comments go is asked about",
			text: "id; int; not known; 2",
			want: "unclear-header A3",
		},
	))
}

func TestStatedHeader(t *testing.T) {
	stated := func(roles ...layout.Role) layout.Layout { return layout.Layout{Header: roles} }
	run(t, []example{
		{
			name:     "comments",
			text:     "a|b; string|string; x_1|y_1; x_2|y_2",
			settings: stated("names", "types", "comments"),
			want:     "T(a:string, b:string) 4",
		},
		{
			name:     "values",
			text:     "a|b; string|string; 编号|名称; x|y",
			settings: stated("names", "types", "values"),
			want:     "T(a:string, b:string) 3 4",
		},
		{
			name:     "blank rows count",
			text:     ";1|2; a|b; 1|0; 3|4",
			settings: stated("-", "-", "names", "client"),
			want:     "T(a, b @server) 5",
		},
		{name: "no names", text: ";a|b; 1|2", settings: stated("names"), want: "no-names T.xlsx!Sheet1"},
	})
}

func TestComments(t *testing.T) {
	result, _ := settle(t, booksOf(t, "道具表; 编号【KEY】|名称; id|name; int|string; 不能重复|显示在背包中; 1|剑"), layout.Layout{})
	table := result.Tables[0]
	got := fmt.Sprintf("%q", []string{table.Comment, table.Columns[0].Comment})
	want := `["道具表" "编号\n不能重复"]`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
