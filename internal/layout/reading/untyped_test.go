package reading

import "testing"

func TestTablesOfText(t *testing.T) {
	const typed, text = "Key|Text; string|string;", "T(Key:string, Text:string)"
	const commented = "# file A.xlsx; id|hp; int|int; 编号|生命; 1|2; # file T.xlsx;"
	const plain = "# file A.xlsx; id|hp; int|int; 1|2; # file T.xlsx;"
	run(t, []example{
		{name: "codes", text: typed + "ui_name|Name; ui_ok|OK", want: text + " 3 4"},
		{name: "words", text: typed + "Greeting|Hello there; Farewell|Bye", want: text + " 3 4"},
		{name: "one row", text: typed + "hello|你好", want: text + " 3"},
		{name: "Chinese comments", text: typed + "键|文本; hello|你好", want: text + " 4"},
		{
			name: "English comments",
			text: typed + "Lookup key|Text shown to the player; hello|Hi",
			want: "T(Key:string, Text:string) 4; usual-comments A3",
		},
		{
			name: "comments after tags",
			text: typed + "|index; 条目|译文; hello|你好",
			want: "T(Key:string, Text:string +index) 5; usual-comments A4",
		},
		{name: "comments after blank tags", text: typed + "; 条目|译文; hello|你好", want: text + " 5; usual-comments A4"},
		{name: "codes after a blank row", text: typed + "; ui_ok|OK; ui_no|No", want: text + " 4 5"},
		{name: "words after a blank row", text: typed + "; Who|Says; Ann|Hello", want: "unclear-header A4"},
		{name: "odd first row", text: typed + "条目|译文; hello|你好", want: "unclear-header A3"},
		{
			name: "odd first row among comments",
			text: commented + typed + "条目|译文; hello|你好",
			want: "A(id:int, hp:int) 4; unclear-header A3",
		},
		{
			name: "odd first row among data",
			text: plain + typed + "条目|译文; hello|你好",
			want: "A(id:int, hp:int) 3; unclear-header A3",
		},
		{
			name: "the folder alone drops no record",
			text: commented + typed + "Who|Says; Ann|Hello",
			want: "A(id:int, hp:int) 4; unclear-header A3",
		},
		{
			name: "codes overrule the folder",
			text: commented + typed + "ui_ok|OK; ui_no|No",
			want: "A(id:int, hp:int) 4; " + text + " 3 4",
		},
		{
			name: "another folder tells",
			text: "# file x/A.xlsx; id|hp; int|int; 编号|生命; 1|2; # file T.xlsx; id; int; not known; 2",
			want: "A(id:int, hp:int) 4; T(id:int) 4; usual-comments A3",
		},
		{
			name: "names below the types",
			text: "编号|文本; string|string; id|text; hello|你好",
			want: "T(id:string, text:string) 4",
		},
		{
			name: "a column of types",
			text: "name|type|value; string|string|string; hp|int|100; mp|int|5",
			want: "T(name:string, type:string, value:string) 3 4",
		},
		{
			name: "a record like a caption",
			text: "name|desc; string|string; Name Tag|Renames a mob; Saddle|For riding",
			want: "T(name:string, desc:string) 3 4",
		},
		{
			name: "a Chinese record like a caption",
			text: "名称|描述; string|string; 经验药水|增加经验; 钱袋|获得金币",
			want: "T(名称:string, 描述:string) 3 4",
		},
		{name: "captions and no data", text: "Code|Value; string|string; 代码|值", want: "T(Code:string, Value:string)"},
		{
			name: "a phrase above words",
			text: "Who|Line; string|string; Whoever is speaking|Display text; Ann|Hi; Bob|Bye",
			want: "unclear-header A3",
		},
		{
			name: "a phrase after comments",
			text: "Who|Line; string|string; Who|Line; Ann|Hello, you!; Bob|Bye.",
			want: "T(Who:string, Line:string) 4 5",
		},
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
		{
			name: "names that are types",
			text: "key|text|color; hello|Hi there|red; bye|See you|blue",
			want: "T(key, text, color) 2 3",
		},
		{name: "a name that is a plain type", text: "id|vector3|name; 1|1,2,3|a", want: "T(id, vector3, name) 2"},
		{
			name: "a name that is a type, over numbers",
			text: "class|str|dex|int; Monk|1|2|3",
			want: "T(class, str, dex, int) 2",
		},
		{name: "a name that is a type, over text", text: "Who|String; Ann|Hello; Bob|Bye", want: "T(Who, String) 2 3"},
		{
			name: "names like types over one record",
			text: "Who|Size|Float|Bool; Ann|1|1.5|true",
			want: "T(Who, Size, Float, Bool) 2",
		},
		{name: "names in two styles", text: "Wave|enemy; 1|orc", want: "T(Wave, enemy) 2"},
		{name: "spaced names and no data", text: "hull code|base price", want: "T(hull code, base price)"},
		{
			name: "legends above",
			text: "|Foe=0 Ally=1|Line=1 Ring=2; id|target|area; 1|0|2",
			want: "T(id, target, area) 3",
		},
		{name: "a value that is a type", text: "name|reach; Spear|long; Dagger|short", want: "T(name, reach) 2 3"},
		{
			name: "longer first record",
			text: "name|desc; Iron Sword|A sharp blade; Bow|Shoots far",
			want: "T(name, desc) 2 3",
		},
		{
			name: "translations",
			text: "key|en|zh; title|Title|标题; start|Start game|开始游戏; quit|Quit|退出",
			want: "T(key, en, zh) 2 3 4",
		},
		{
			name: "translations by code",
			text: "key|en|zh; ui.name|Name|名称; ui.start|Start game|开始游戏",
			want: "T(key, en, zh) 2 3",
		},
		{name: "Chinese throughout", text: "角色|台词; 村长|欢迎你，勇者。; 铁匠|要打造什么？", want: "T(角色, 台词) 2 3"},
		{name: "mixed values", text: "Id|Value; GameName|Dragon Tale; Gold|1000; Crit|0.1", want: "T(Id, Value) 2 3 4"},
		{name: "placeholders", text: "name|hp|mp; Ghost|N/A|-; Orc|5|1; Imp|2|3", want: "T(name, hp, mp) 2 3 4"},
		{name: "one odd cell", text: "name|price; Stick|free; Axe|5; Bow|6", want: "T(name, price) 2 3 4"},
		{name: "captions first", text: "编号|名称|生命; id|name|hp; 1|a|2", want: "T(id, name, hp) 3"},
		{name: "captions first over text", text: "编号|文本; id|text; hello|你好; bye|再见", want: "T(id, text) 3 4"},
		{name: "captions second", text: "id|name|hp; 编号|名称|生命; 1|a|2", want: "T(id, name, hp) 3"},
		{
			name: "English captions second",
			text: "name|hp|atk; Monster|Health|Damage; Orc|5|1",
			want: "T(name, hp, atk) 3",
		},
		{name: "title", text: "Monsters;; |id|hp; |1|2", want: "T(id, hp) 4"},
		{name: "title over text", text: "Dialogue for act one; speaker|line; Ann|Hello", want: "T(speaker, line) 3"},
		{name: "details above", text: "Author:|Ann; Version|3;; id|name|hp; 1|a|2", want: "T(id, name, hp) 5"},
		{
			name: "comment lines above",
			text: "# made by a script|do not edit; # v2; id|hp; 1|2",
			want: "T(id, hp) 4; commented-rows A1",
		},
		{name: "names typed as a comment", text: "# id|name|hp; slime|Slime|5; orc|Orc|9", want: "T(id, name, hp) 2 3"},
		{
			name: "names typed as a comment over text",
			text: "# Item ID|Class; axe|melee; bow|ranged",
			want: "T(Item ID, Class) 2 3",
		},
		{name: "a comment or the names", text: "# Word|Other; HIS|her; HE|she", want: "unclear-header A2"},
		{name: "an empty comment over the id", text: "#; id|hp; 1|2", want: "T(id, hp) 3; commented-rows A1"},
		{name: "numbers as names", text: "level|1|2|3; 1|10|20|30; 2|15|25|35", want: "T(level, 1, 2, 3) 2 3"},
		{
			name: "captions over groups of columns",
			text: "|Stats; id|hp|atk; 1|2|3; merge B1:C1",
			want: "T(id, hp, atk) 3",
		},
		{
			name: "title with a date",
			text: "Enemies|||Updated|@2024-03-05T00:00:00; Name|HP|ATK|DEF|SPD; Slime|1|2|3|4",
			want: "T(Name, HP, ATK, DEF, SPD) 3",
		},
		{
			name: "units",
			text: "Name|Damage; (text)|(hit points); Sword|5; Axe|7",
			want: "T(Name, Damage) 3 4; usual-comments A2",
		},
		{
			name: "signs for units",
			text: "id|name|price|rate; ||$|%; 1|Axe|5|2; 2|Bow|6|3",
			want: "T(id, name, price, rate) 3 4",
		},
		{
			name: "settings",
			text: "Key|Value|Desc; Title|My Game|Shown at start; MaxHp|100|Most health",
			want: "T(Key, Value, Desc) 2 3",
		},
		{name: "values that are flags", text: "side; client; server", want: "T(side) 2 3"},
		{name: "a matrix", text: "|Fire|Water; Fire|0.5|0.5; Water|2|0.5", want: "T(RowName, Fire, Water) 2 3"},
		{name: "a list of chores", text: "TODO; fix the orc; nerf the axe", want: "scratch-sheet T.xlsx!Sheet1"},
		{name: "no header over numbers", text: "1|Sword|5; 2|Axe|6", want: "no-names A1"},
		{name: "no header over text", text: "BRAKE|ブレーキ; ENGINE|エンジン", want: "no-names A1"},
	})
}

func TestMarkerColumns(t *testing.T) {
	run(t, []example{
		{
			name: "hashes",
			text: "#|Items; #|Id||Hp; #|int||int; #|编号|备注|生命; |1|note|2; #|2||3; |3||4",
			want: "T(Id:int, Hp:int) 5 7; commented-rows A6; nameless-column C5",
		},
		{
			name: "hashes over text",
			text: "#|Texts; #|Key|Text; #|string|string; |名称|文本; |#1|b",
			want: "T(Key:string, Text:string) 4 5",
		},
		{
			name: "commented first record",
			text: "#|Id|Hp; #|int|int; #|1|2; |2|3",
			want: "T(Id:int, Hp:int) 4; commented-rows A3",
		},
		{name: "hashes without types", text: "#|Config; #|Key|Value; |Coins|100", want: "T(Key, Value) 3"},
		{name: "row numbers", text: "#|name|hp; 1|a|2; #2|b|3", want: "T(name, hp) 2 3; nameless-column A2"},
		{name: "labels", text: "name|id|hp; type|int|int; desc|Which|Life; |1|2", want: "T(id:int, hp:int) 4"},
		{
			name: "labels over notes",
			text: "field|id|hp; type|int|int; boss|1|2; minion|2|3",
			want: "T(id:int, hp:int) 3 4; nameless-column A3",
		},
		{
			name: "a record called Default",
			text: "Name|Gold; String|int; Default|50; |100",
			want: "T(Name:String, Gold:int) 3 4",
		},
		{
			name: "labels over ids",
			text: "Id|Gold|Gems; Type|int|int; chest|1|2; crate|3|4",
			want: "T(Id, Gold:int, Gems:int) 3 4",
		},
		{
			name: "Chinese labels",
			text: "名称|编号|生命; 字段名|id|hp; 类型|int|int; 默认值||10; |1|2",
			want: `T(id:int, hp:int +default="10") 5`,
		},
		{name: "labels without types", text: "name|id|text; comment|Who|Says; |Ann|Hello", want: "T(id, text) 3"},
		{name: "a first column called name", text: "name|hp; Type|5; Note|6; Orc|7", want: "T(name, hp) 2 3 4"},
	})
}
