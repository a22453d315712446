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
				} else if table := result.Tables[0]; !slices.Equal(table.Header, want) || len(table.Rows) != len(data) || len(table.Columns) != 4 {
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
		{name: "title with a version", text: "Item table; Version:|3; Author:|Ann;; id|name|hp; int|string|int; 1|a|2", want: "T(id:int, name:string, hp:int) 7"},
		{name: "one-word captions above", text: "ID|Name; id|name; int|string; 1|a", want: item + " 4"},
		{name: "one-word captions between", text: "id|name; ID|Name; int|string; 1|a", want: item + " 4"},
		{name: "one-word comments below", text: "Id|Hp; int|int; identifier|health; 1|2", want: "T(Id:int, Hp:int) 4"},
		{name: "comments with ranges", text: "id|name|rate|drops; int|string|int|int[]; 编号|名称|0-100|1¦2¦3; 1|a|5|1", want: "T(id:int, name:string, rate:int, drops:int[]) 4"},
		{name: "comments with a legend", text: "id|kind; int|int; Row|1=melee 2=ranged; 1|2", want: "T(id:int, kind:int) 4"},
		{name: "two rows of comments", text: "id|name; int|string; 编号|名称; 不能重复|显示在背包中; 1|剑", want: item + " 5; usual-comments A4"},
		{name: "sparse comments", text: "id|name; int|string; |物品名称; 1|剑", want: "T(id:int, name:string) 4; usual-comments B3"},
		{name: "uncommon comments", text: "rank|epithet; int|string; 段位|称号; 1|新手", want: "T(rank:int, epithet:string) 4; usual-comments A3"},
		{name: "blank tags", text: "id|name; int|string;; 编号|名称; 1|a", want: item + " 5"},
		{name: "blank row before data", text: "id|name; int|string;; 1|a;;; 2|b", want: item + " 4 7"},
		{name: "Chinese names", text: "编号|名称; int|string; 1|a", want: "T(编号:int, 名称:string) 3"},
		{name: "Chinese names and comments", text: "编号|名称; int|string; 道具的唯一编号|道具的名称; 1|a", want: "T(编号:int, 名称:string) 4; usual-comments A3"},
		{name: "Chinese names over codes", text: "编号|名称; string|string; a1|sword; a2|shield", want: "T(编号:string, 名称:string) 3 4"},
		{name: "no data", text: "id|name; int|string", want: item},
		{name: "comments and no data", text: "id|name; int|string; 编号|名称", want: item},
		{name: "one column", text: "id; int; 编号; 1; 2", want: "T(id:int) 4 5"},
		{name: "one column of text", text: "word; string; apple; pear", want: "T(word:string) 3 4"},
		{name: "misspelt type", text: "id|name; itn|string; 1|a", want: "T(id:itn, name:string) 3"},
		{name: "mostly custom types", text: "id|kind|gift|buffs; int|Kind|Reward|Buff[]; 1|A|1,2|3", want: "T(id:int, kind:Kind, gift:Reward, buffs:Buff[]) 3"},
		{name: "unreadable type", text: "id|name|x; int|string|list<int; 1|a|2", want: "T(id:int, name:string, x:list<int) 3"},
		{name: "types that are common words", text: "id|name; number|text; 1|a", want: "T(id:number, name:text) 3"},
		{name: "long and a custom type", text: "id|kind; long|Kind; 1|Axe", want: "T(id:long, kind:Kind) 3"},
		{name: "names that are types", text: "ID|Vec3|Color; int|Vector3|color; 1|1,2,3|#FF0000", want: "T(ID:int, Vec3:Vector3, Color:color) 3"},
		{name: "only names that are types", text: "Int|Float; int|float; 1|2.5", want: "T(Int:int, Float:float) 3"},
		{name: "captions that are types", text: "整数|浮点数; Count|Rate; int|float; 1|2.5", want: "T(Count:int, Rate:float) 4"},
		{name: "lettered columns", text: "a|b|c; int|int|int; 甲列|乙列|丙列; 1|2|3", want: "T(a:int, b:int, c:int) 4"},
		{name: "an id among letters", text: "id|c|s|a; int|int|int|int; 编号|丙|丁|甲; 1|2|3|4", want: "T(id:int, c:int, s:int, a:int) 4"},
		{name: "comments not yet written", text: "Who|Says; string|string; comment|comment; Ann|Hello", want: "T(Who:string, Says:string) 4; usual-comments A3"},
		{name: "ranks that look like flags", text: "Rank|Next; string|string; A|S; B|A", want: "unclear-header A3"},
		{name: "types first over text", text: "string|string; Who|Says; Ann|Hello", want: "T(Who:string, Says:string) 3"},
		{name: "names over empty columns", text: "int|string|string; 编号|图标|音效; id|ui_icon|ui_sound; 1; 2", want: "T(id:int, ui_icon:string, ui_sound:string) 4 5"},
		{name: "comments that repeat numbered names", text: "line1|line2; string|string; line1|line2; Hi|Bye", want: "T(line1:string, line2:string) 4"},
		{name: "one word under every column", text: "id|a|x|y; int|int|int|int; 编号|甲|乙|丙; |out|out|out; 1|2|3|4", want: "T(id:int, a:int, x:int, y:int) 5; usual-comments B4"},
		{name: "mostly unreadable types", text: "id|from|to; int|date(utc)|date(local); 1|2|3", want: "T(id:int, from:date(utc), to:date(local)) 3"},
		{name: "a number among the types", text: "id|n|hp|mp; int|3|int|int; 1|2|3|4", want: "T(id:int, n:3, hp:int, mp:int) 3"},
		{name: "a comment that parses as tags", text: "id|line; int|string; Primary key|Words; 1|a", want: "T(id:int, line:string) 4"},
		{name: "dashes for comments", text: "id|name; int|string; -|-; 1|a", want: item + " 4; usual-comments A3"},
		{name: "rules under the comments", text: "编号|甲|乙; id|x|y; int|int|int; |positive|even; 1|2|4", want: "T(id:int, x:int, y:int) 5; usual-comments B4"},
		{name: "a lone tag above", text: "|key; name|id; string|int; a|1", want: "T(name:string, id:int +key) 4"},
		{name: "details across the top", text: "Version:|7|Owner:|Ann; id|a|x|y; int|int|int|int; 1|2|3|4", want: "T(id:int, a:int, x:int, y:int) 4"},
		{name: "too few names", text: "int|int|int|int; old; 1|2|3|4", want: "no-names A1"},
		{name: "a starred twin", text: "*id|name|*name; int|string|string; 1|a|b", want: "T(id:int, name:string, *name:string) 3"},
		{name: "names that are tags", text: "key|path; string|string; a_1|ui/a", want: "T(key:string, path:string) 3"},
		{name: "names that are flags", text: "id|client|server; int|int|int; 1|2|3", want: "T(id:int, client:int, server:int) 3"},
		{name: "misspelt tag", text: "id|name; int|string; |indx; 编号|名称; 1|a", want: "T(id:int, name:string +indx) 5"},
		{name: "misspelt tag with a value", text: "id|age; int|int; |SelctGroup:1; 1|2", want: "T(id:int, age:int +SelctGroup:1) 4"},
		{name: "unknown tag", text: "id|age|x; int|int|int; MakeIndex:true; 编号|年龄|坐标; 1|2|3", want: "T(id:int +MakeIndex:true, age:int, x:int) 5"},
		{name: "captions that are tags", text: "Key|Text; string|string; Key|Text; a_1|b", want: "T(Key:string, Text:string) 4"},
		{name: "key marks", text: "编号【KEY】|等级【KEY】|名称(key); id|lv|name; int|int|string; 1|1|a", want: "T(id:int +key, lv:int +key, name:string) 4"},
		{name: "numbered columns", text: "1|2|3; id|a|b; int|int|int; 1|2|3", want: "T(id:int, a:int, b:int) 4"},
		{name: "types in the names", text: "id:int|name#string|hp(float)|kind:Kind; 1|a|2|Axe", want: "T(id:int, name:string, hp:float, kind:Kind) 2"},
		{name: "padded cells", text: "'  id |'\u3000name; ' int|'string\u00a0; 1|a", want: item + " 3"},
		{name: "error in the names", text: "id|#REF!; int|string; 1|a", want: "T(id:int) 3; broken-header-cell B1; nameless-column B3"},
		{name: "unsaved type", text: "id|name; int|=A2; 1|a", want: "T(id:int, name) 3; broken-header-cell B2"},
		{name: "only misspelt types", text: "id|name; itn|strng; 1|a", want: "T(id:itn, name:strng) 3"},
		{name: "another tool's types", text: "job|more; enum<.Job>|[]enum<.Job>; Cook|Nurse", want: "T(job:enum<.Job>, more:[]enum<.Job>) 3"},
		{name: "modifiers above", text: "required|optional; uint32|string; id|name; 编号|名字; 1|a", want: "T(id:uint32, name:string) 5"},
		{name: "a number among the comments", text: "id|kind|max; int|int|int; 唯一ID|类型|100; 1|2|3", want: "unclear-header A3"},
		{name: "marks on the first cells", text: "#id|name; #int|string; 1|a", want: item + " 3"},
		{name: "a record of zeros", text: "id|name|hp; int|string|int; 0|0|0; 1|a|2", want: "T(id:int, name:string, hp:int) 3 4"},
		{name: "a record before the types", text: "id|name; 1|Axe; int|string; 2|b", want: "data-above-header A2"},
		{name: "a table above", text: "a|b|c; 10|20|30;; id|x|y; int|int|int; 1|2|3", want: "data-above-header A2"},
		{name: "a header below", text: "id|name; 1|a;; id|name; 2|b", want: "T(id, name) 2 5; repeated-header A4"},
	})
}

func TestMistakesInTheFirstRecordStayData(t *testing.T) {
	var examples []example
	for _, record := range []string{"1O01|Sword|5", "abc|Sword|5", "1|Sword|abc", "1O01|Sword|", "x|Sword|", "|Sword|5", "1001x|铁剑|待定", "#N/A|Sword|"} {
		examples = append(examples,
			example{name: record, text: "id|name|hp; int|string|int;" + record + "; 2|Axe|6", want: "T(id:int, name:string, hp:int) 3 4"},
			example{name: record + " after comments", text: "id|name|hp; int|string|int; 编号|名称|生命;" + record + "; 2|Axe|6", want: "T(id:int, name:string, hp:int) 4 5"})
	}
	run(t, append(examples,
		example{name: "text key", text: "id|price; string|int; sword|cheap; shield|20", want: "T(id:string, price:int) 3 4"},
		example{name: "text in every number", text: "id|a|b; string|int|int; 编号|甲|乙; m_1|ten|many; m_2|1|2", want: "T(id:string, a:int, b:int) 4 5"},
		example{name: "Chinese key after comments", text: "id|name; int|string; 编号|名称; 一号|铁剑; 2|铁盾", want: "T(id:int, name:string) 4 5"},
		example{name: "forgotten key", text: "id|name; int|string; |Sword; 2|Axe", want: "T(id:int, name:string) 3 4"},
		example{name: "forgotten key after blank comments", text: "id|name; string|string;; |Sword", want: "T(id:string, name:string) 4"},
		example{name: "a word after blank comments", text: "id|name; int|string;; ten|铁剑; 2|铁盾", want: "T(id:int, name:string) 4 5"},
		example{name: "a phrase after blank tags and comments", text: "id|name; int|string;;; not known|Sword", want: "T(id:int, name:string) 5"},
		example{name: "a phrase in the only column", text: "id; int; 编号; 很多; 2", want: "unclear-header A4"},
		example{name: "a phrase that repeats a comment", text: "id|name; int|string; Row number|Title; not a number|铁剑", want: "T(id:int, name:string) 4"},
		example{name: "a slip like a caption", text: "id|name; int|string; 编号|名称; bad id|Sword", want: "T(id:int, name:string) 4"},
		example{
			name: "beside a longer header", text: "# file A.xlsx; id|hp; int|int; |index; 编号|生命; 1|2; # file T.xlsx; id|name; int|string; 编号|名称; oops|Axe",
			want: "A(id:int, hp:int +index) 5; unclear-header A4",
		},
		example{name: "words throughout", text: "id|hp|mp; int|int|int; 编号|生命|魔力; abc|def|ghi", want: "T(id:int, hp:int, mp:int) 4"},
		example{name: "a phrase where comments go is asked about", text: "id; int; not known; 2", want: "unclear-header A3"},
	))
}

func TestTablesOfText(t *testing.T) {
	const typed, text = "Key|Text; string|string;", "T(Key:string, Text:string)"
	const commented = "# file A.xlsx; id|hp; int|int; 编号|生命; 1|2; # file T.xlsx;"
	const plain = "# file A.xlsx; id|hp; int|int; 1|2; # file T.xlsx;"
	run(t, []example{
		{name: "codes", text: typed + "ui_name|Name; ui_ok|OK", want: text + " 3 4"},
		{name: "words", text: typed + "Greeting|Hello there; Farewell|Bye", want: text + " 3 4"},
		{name: "one row", text: typed + "hello|你好", want: text + " 3"},
		{name: "Chinese comments", text: typed + "键|文本; hello|你好", want: text + " 4"},
		{name: "English comments", text: typed + "Lookup key|Text shown to the player; hello|Hi", want: "T(Key:string, Text:string) 4; usual-comments A3"},
		{name: "comments after tags", text: typed + "|index; 条目|译文; hello|你好", want: "T(Key:string, Text:string +index) 5; usual-comments A4"},
		{name: "comments after blank tags", text: typed + "; 条目|译文; hello|你好", want: text + " 5; usual-comments A4"},
		{name: "codes after a blank row", text: typed + "; ui_ok|OK; ui_no|No", want: text + " 4 5"},
		{name: "words after a blank row", text: typed + "; Who|Says; Ann|Hello", want: "unclear-header A4"},
		{name: "odd first row", text: typed + "条目|译文; hello|你好", want: "unclear-header A3"},
		{name: "odd first row among comments", text: commented + typed + "条目|译文; hello|你好", want: "A(id:int, hp:int) 4; unclear-header A3"},
		{name: "odd first row among data", text: plain + typed + "条目|译文; hello|你好", want: "A(id:int, hp:int) 3; unclear-header A3"},
		{name: "the folder alone drops no record", text: commented + typed + "Who|Says; Ann|Hello", want: "A(id:int, hp:int) 4; unclear-header A3"},
		{name: "codes overrule the folder", text: commented + typed + "ui_ok|OK; ui_no|No", want: "A(id:int, hp:int) 4; " + text + " 3 4"},
		{name: "another folder tells", text: "# file x/A.xlsx; id|hp; int|int; 编号|生命; 1|2; # file T.xlsx; id; int; not known; 2", want: "A(id:int, hp:int) 4; T(id:int) 4; usual-comments A3"},
		{name: "names below the types", text: "编号|文本; string|string; id|text; hello|你好", want: "T(id:string, text:string) 4"},
		{name: "a column of types", text: "name|type|value; string|string|string; hp|int|100; mp|int|5", want: "T(name:string, type:string, value:string) 3 4"},
		{name: "a record like a caption", text: "name|desc; string|string; Name Tag|Renames a mob; Saddle|For riding", want: "T(name:string, desc:string) 3 4"},
		{name: "a Chinese record like a caption", text: "名称|描述; string|string; 经验药水|增加经验; 钱袋|获得金币", want: "T(名称:string, 描述:string) 3 4"},
		{name: "captions and no data", text: "Code|Value; string|string; 代码|值", want: "T(Code:string, Value:string)"},
		{name: "a phrase above words", text: "Who|Line; string|string; Whoever is speaking|Display text; Ann|Hi; Bob|Bye", want: "unclear-header A3"},
		{name: "a phrase after comments", text: "Who|Line; string|string; Who|Line; Ann|Hello, you!; Bob|Bye.", want: "T(Who:string, Line:string) 4 5"},
		{name: "grades", text: "from|to; string|string; S|C; A|B; C|S", want: "T(from:string, to:string) 3 4 5"},
	})
}

func TestUntypedHeaders(t *testing.T) {
	run(t, []example{
		{name: "names only", text: "id|base price|damage/shot; a|1|2", want: "T(id, base price, damage/shot) 2"},
		{name: "no data", text: "id|name", want: "T(id, name)"},
		{name: "one column", text: "Tip; Press X to jump over gaps in the floor.; Save often!", want: "T(Tip) 2 3"},
		{name: "one column under a title", text: "Banned; id; 1; 2", want: "T(id) 3 4"},
		{name: "text only", text: "Animal|Sound; Dog|Bark; Cat|Meow", want: "T(Animal, Sound) 2 3"},
		{name: "names that are types", text: "key|text|color; hello|Hi there|red; bye|See you|blue", want: "T(key, text, color) 2 3"},
		{name: "a name that is a plain type", text: "id|vector3|name; 1|1,2,3|a", want: "T(id, vector3, name) 2"},
		{name: "a name that is a type, over numbers", text: "class|str|dex|int; Monk|1|2|3", want: "T(class, str, dex, int) 2"},
		{name: "a name that is a type, over text", text: "Who|String; Ann|Hello; Bob|Bye", want: "T(Who, String) 2 3"},
		{name: "names like types over one record", text: "Who|Size|Float|Bool; Ann|1|1.5|true", want: "T(Who, Size, Float, Bool) 2"},
		{name: "names in two styles", text: "Wave|enemy; 1|orc", want: "T(Wave, enemy) 2"},
		{name: "spaced names and no data", text: "hull code|base price", want: "T(hull code, base price)"},
		{name: "legends above", text: "|Foe=0 Ally=1|Line=1 Ring=2; id|target|area; 1|0|2", want: "T(id, target, area) 3"},
		{name: "a value that is a type", text: "name|reach; Spear|long; Dagger|short", want: "T(name, reach) 2 3"},
		{name: "longer first record", text: "name|desc; Iron Sword|A sharp blade; Bow|Shoots far", want: "T(name, desc) 2 3"},
		{name: "translations", text: "key|en|zh; title|Title|标题; start|Start game|开始游戏; quit|Quit|退出", want: "T(key, en, zh) 2 3 4"},
		{name: "translations by code", text: "key|en|zh; ui.name|Name|名称; ui.start|Start game|开始游戏", want: "T(key, en, zh) 2 3"},
		{name: "Chinese throughout", text: "角色|台词; 村长|欢迎你，勇者。; 铁匠|要打造什么？", want: "T(角色, 台词) 2 3"},
		{name: "mixed values", text: "Id|Value; GameName|Dragon Tale; Gold|1000; Crit|0.1", want: "T(Id, Value) 2 3 4"},
		{name: "placeholders", text: "name|hp|mp; Ghost|N/A|-; Orc|5|1; Imp|2|3", want: "T(name, hp, mp) 2 3 4"},
		{name: "one odd cell", text: "name|price; Stick|free; Axe|5; Bow|6", want: "T(name, price) 2 3 4"},
		{name: "captions first", text: "编号|名称|生命; id|name|hp; 1|a|2", want: "T(id, name, hp) 3"},
		{name: "captions first over text", text: "编号|文本; id|text; hello|你好; bye|再见", want: "T(id, text) 3 4"},
		{name: "captions second", text: "id|name|hp; 编号|名称|生命; 1|a|2", want: "T(id, name, hp) 3"},
		{name: "English captions second", text: "name|hp|atk; Monster|Health|Damage; Orc|5|1", want: "T(name, hp, atk) 3"},
		{name: "title", text: "Monsters;; |id|hp; |1|2", want: "T(id, hp) 4"},
		{name: "title over text", text: "Dialogue for act one; speaker|line; Ann|Hello", want: "T(speaker, line) 3"},
		{name: "details above", text: "Author:|Ann; Version|3;; id|name|hp; 1|a|2", want: "T(id, name, hp) 5"},
		{name: "comment lines above", text: "# made by a script|do not edit; # v2; id|hp; 1|2", want: "T(id, hp) 4; commented-rows A1"},
		{name: "names typed as a comment", text: "# id|name|hp; slime|Slime|5; orc|Orc|9", want: "T(id, name, hp) 2 3"},
		{name: "names typed as a comment over text", text: "# Item ID|Class; axe|melee; bow|ranged", want: "T(Item ID, Class) 2 3"},
		{name: "a comment or the names", text: "# Word|Other; HIS|her; HE|she", want: "unclear-header A2"},
		{name: "an empty comment over the id", text: "#; id|hp; 1|2", want: "T(id, hp) 3; commented-rows A1"},
		{name: "numbers as names", text: "level|1|2|3; 1|10|20|30; 2|15|25|35", want: "T(level, 1, 2, 3) 2 3"},
		{name: "captions over groups of columns", text: "|Stats; id|hp|atk; 1|2|3; merge B1:C1", want: "T(id, hp, atk) 3"},
		{name: "title with a date", text: "Enemies|||Updated|@2024-03-05T00:00:00; Name|HP|ATK|DEF|SPD; Slime|1|2|3|4", want: "T(Name, HP, ATK, DEF, SPD) 3"},
		{name: "units", text: "Name|Damage; (text)|(hit points); Sword|5; Axe|7", want: "T(Name, Damage) 3 4; usual-comments A2"},
		{name: "signs for units", text: "id|name|price|rate; ||$|%; 1|Axe|5|2; 2|Bow|6|3", want: "T(id, name, price, rate) 3 4"},
		{name: "settings", text: "Key|Value|Desc; Title|My Game|Shown at start; MaxHp|100|Most health", want: "T(Key, Value, Desc) 2 3"},
		{name: "values that are flags", text: "side; client; server", want: "T(side) 2 3"},
		{name: "a matrix", text: "|Fire|Water; Fire|0.5|0.5; Water|2|0.5", want: "T(RowName, Fire, Water) 2 3"},
		{name: "a list of chores", text: "TODO; fix the orc; nerf the axe", want: "scratch-sheet T.xlsx!Sheet1"},
		{name: "no header over numbers", text: "1|Sword|5; 2|Axe|6", want: "no-names A1"},
		{name: "no header over text", text: "BRAKE|ブレーキ; ENGINE|エンジン", want: "no-names A1"},
	})
}

func TestMarkerColumns(t *testing.T) {
	run(t, []example{
		{name: "hashes", text: "#|Items; #|Id||Hp; #|int||int; #|编号|备注|生命; |1|note|2; #|2||3; |3||4", want: "T(Id:int, Hp:int) 5 7; commented-rows A6; nameless-column C5"},
		{name: "hashes over text", text: "#|Texts; #|Key|Text; #|string|string; |名称|文本; |#1|b", want: "T(Key:string, Text:string) 4 5"},
		{name: "commented first record", text: "#|Id|Hp; #|int|int; #|1|2; |2|3", want: "T(Id:int, Hp:int) 4; commented-rows A3"},
		{name: "hashes without types", text: "#|Config; #|Key|Value; |Coins|100", want: "T(Key, Value) 3"},
		{name: "row numbers", text: "#|name|hp; 1|a|2; #2|b|3", want: "T(name, hp) 2 3; nameless-column A2"},
		{name: "labels", text: "name|id|hp; type|int|int; desc|Which|Life; |1|2", want: "T(id:int, hp:int) 4"},
		{name: "labels over notes", text: "field|id|hp; type|int|int; boss|1|2; minion|2|3", want: "T(id:int, hp:int) 3 4; nameless-column A3"},
		{name: "a record called Default", text: "Name|Gold; String|int; Default|50; |100", want: "T(Name:String, Gold:int) 3 4"},
		{name: "labels over ids", text: "Id|Gold|Gems; Type|int|int; chest|1|2; crate|3|4", want: "T(Id, Gold:int, Gems:int) 3 4"},
		{name: "Chinese labels", text: "名称|编号|生命; 字段名|id|hp; 类型|int|int; 默认值||10; |1|2", want: `T(id:int, hp:int +default="10") 5`},
		{name: "labels without types", text: "name|id|text; comment|Who|Says; |Ann|Hello", want: "T(id, text) 3"},
		{name: "a first column called name", text: "name|hp; Type|5; Note|6; Orc|7", want: "T(name, hp) 2 3 4"},
	})
}

func TestStatedHeader(t *testing.T) {
	stated := func(roles ...layout.Role) layout.Layout { return layout.Layout{Header: roles} }
	run(t, []example{
		{name: "comments", text: "a|b; string|string; x_1|y_1; x_2|y_2", settings: stated("names", "types", "comments"), want: "T(a:string, b:string) 4"},
		{name: "values", text: "a|b; string|string; 编号|名称; x|y", settings: stated("names", "types", "values"), want: "T(a:string, b:string) 3 4"},
		{name: "blank rows count", text: ";1|2; a|b; 1|0; 3|4", settings: stated("-", "-", "names", "client"), want: "T(a, b @server) 5"},
		{name: "no names", text: ";a|b; 1|2", settings: stated("names"), want: "no-names T.xlsx!Sheet1"},
	})
}

func TestComments(t *testing.T) {
	result, _ := settle(t, booksOf(t, "道具表; 编号【KEY】|名称; id|name; int|string; 不能重复|显示在背包中; 1|剑"), layout.Layout{})
	table := result.Tables[0]
	if got, want := fmt.Sprintf("%q", []string{table.Comment, table.Columns[0].Comment}), `["道具表" "编号\n不能重复"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
