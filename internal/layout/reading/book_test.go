package reading

import (
	"testing"

	"sheetpack/internal/layout"
)

func TestSheetsOfABook(t *testing.T) {
	const typed, untyped = "== Items; id|a; int|int; 1|2;", "== Items; id|a; 1|2;"
	const alone = "T(id:int, a:int) 3; "
	run(t, []example{
		{
			name: "several",
			text: typed + "== Skills; id|b; int|int; == Empty",
			want: "Items(id:int, a:int) 3; Skills(id:int, b:int)",
		},
		{name: "comment", text: typed + "== #Old; id|a; int|int", want: alone + "comment-sheet T.xlsx!#Old"},
		{name: "numbers", text: typed + "== Sheet2; |1|2; |3|4", want: alone + "scratch-sheet T.xlsx!Sheet2"},
		{name: "sums", text: typed + "== Curve; level|exp|total; 1|2|3", want: alone + "scratch-sheet T.xlsx!Curve"},
		{
			name: "prose first",
			text: "== Read first; How to fill in this workbook:; Never change an id.;" + typed,
			want: alone + "scratch-sheet T.xlsx!Read first",
		},
		{
			name: "untyped with ids",
			text: typed + "== Drops; id|rate; 1|2",
			want: "Items(id:int, a:int) 3; Drops(id, rate) 2",
		},
		{
			name: "untyped pair",
			text: untyped + "== Levels; level|exp; 1|2",
			want: "Items(id, a) 2; Levels(level, exp) 2",
		},
		{
			name: "changes",
			text: untyped + "== Change log; Date|Who|What; 2024-01-02|Ann|Made it",
			want: "T(id, a) 2; scratch-sheet T.xlsx!Change log",
		},
		{
			name: "Chinese notes",
			text: "== 填表说明; 字段|含义; id|编号;" + untyped,
			want: "T(id, a) 2; scratch-sheet T.xlsx!填表说明",
		},
		{
			name: "a table called notes",
			text: untyped + "== Notes; id|pitch; 1|440",
			want: "Items(id, a) 2; Notes(id, pitch) 2",
		},
		{name: "unnamed sums", text: untyped + "== Sheet3; x|y; 1|2", want: "T(id, a) 2; scratch-sheet T.xlsx!Sheet3"},
		{
			name: "a file of notes",
			text: "# file README.xlsx; Topic|Advice; Ids|Never reuse them",
			want: "scratch-sheet README.xlsx!Sheet1",
		},
		{
			name: "a file called history",
			text: "# file History.xlsx; year|event; 1066|Hastings",
			want: "History(year, event) 2",
		},
		{
			name:     "forced",
			text:     typed + "== Curve; level|exp; 1|2",
			settings: layout.Layout{Skip: new(false)},
			want:     "Items(id:int, a:int) 3; Curve(level, exp) 2",
		},
		{
			name:     "forced without names",
			text:     "1|2; 3|4",
			settings: layout.Layout{Skip: new(false)},
			want:     "no-names A1",
		},
		{
			name:     "a header for the whole file",
			text:     typed + "== Sheet2; 1|2; 3|4; == Sheet3;;; 5|6",
			settings: layout.Layout{Header: []layout.Role{"names", "types"}},
			want:     alone + "scratch-sheet T.xlsx!Sheet2; scratch-sheet T.xlsx!Sheet3",
		},
		{name: "skipped", text: typed, settings: layout.Layout{Skip: new(true)}, want: "sheet-skipped T.xlsx!Items"},
		{
			name:     "by file",
			text:     untyped + "== B; id|b; 1|2",
			settings: layout.Layout{Naming: "file"},
			want:     "T(id, a) 2; not-first-sheet T.xlsx!B",
		},
		{name: "by sheet", text: untyped, settings: layout.Layout{Naming: "sheet"}, want: "Items(id, a) 2"},
		{
			name:     "joined",
			text:     untyped + "== B; id|a; 3|4",
			settings: layout.Layout{Table: "All"},
			want:     "All(id, a) 2 joins; All(id, a) 2 joins",
		},
	})
}

func TestSchemaInASecondSheet(t *testing.T) {
	run(t, []example{
		{
			name: "class",
			text: "编号|名称; 1|剑; 2|盾; == Sheet2; ID|Name; Int32|String; Item",
			want: "Item(ID:Int32, Name:String) 2 3",
		},
		{name: "no class", text: "编号|名称; 1|剑; == Sheet2; ID|Name; int|string", want: "T(ID:int, Name:string) 2"},
		{
			name: "text",
			text: "Key|Words; id|Name; == Sheet2; Key|Text; string|string; Line",
			want: "Line(Key:string, Text:string) 2",
		},
		{name: "no data", text: "编号|名称; == Sheet2; ID|Name; int|string; Item", want: "Item(ID:int, Name:string)"},
		{name: "no captions", text: ";1|剑; == Sheet2; ID|Name; int|string; Item", want: "Item(ID:int, Name:string) 2"},
		{
			name: "captions that are types",
			text: "整数|字符串; 1|剑; == Sheet2; Int|String; int|string; Item",
			want: "Item(Int:int, String:string) 2",
		},
		{
			name: "a caption that is a type",
			text: "Who|Size|Bool; Ann|1|true; == Sheet2; Who|Size|Bool; string|int|bool",
			want: "T(Who:string, Size:int, Bool:bool) 2",
		},
		{name: "a blank key", text: ";|剑; == Sheet2; ID|Name; int|string", want: "T(ID:int, Name:string) 2"},
		{
			name: "a sheet named like notes",
			text: "== Help; Topic|Words; Jump|Press A; == Sheet2; Key|Text; string|string; Help",
			want: "Help(Key:string, Text:string) 2",
		},
		{
			name: "notes before an empty table",
			text: "== Notes; Who|What; Ann|All; == Items; ID|Name; int|string",
			want: "T(ID:int, Name:string); scratch-sheet T.xlsx!Notes",
		},
	})
}

func TestVerticalSheets(t *testing.T) {
	const fields = "T(MaxHp:int, Title:string)"
	vertical := layout.Layout{Vertical: new(true)}
	run(t, []example{
		{
			name: "captions",
			text: "name|type|value|comment; MaxHp|int|100|Most health; Title|string|Hi|Shown first",
			want: fields + " 3 single",
		},
		{
			name: "no captions",
			text: "MaxHp|int|100|Most health; Title|string|Hi|Shown first",
			want: fields + " 3 single",
		},
		{name: "comments first", text: "MaxHp|int|最大生命|100; Title|string|标题|Hi", want: fields + " 4 single"},
		{name: "comments leftmost", text: "最大生命|MaxHp|int|100; 标题|Title|string|Hi", want: fields + " 4 single"},
		{
			name: "Chinese captions",
			text: "字段名|类型|注释|值; MaxHp|int|生命|100; Title|string|标题|Hi",
			want: fields + " 4 single",
		},
		{name: "one field", text: "key|type|value; MaxHp|int|100", want: "T(MaxHp:int) 3 single"},
		{
			name: "title and headings",
			text: "Settings; key|type|value; MaxHp|int|100; Texts; Title|string|Hi; #Old|int|1",
			want: fields + " 3 single; stray-column A1; stray-column A4; note-column A6",
		},
		{
			name: "flags",
			text: "key|type|value|group; MaxHp|int|100|s; Title|string|Hi|",
			want: "T(MaxHp:int @server, Title:string) 3 single",
		},
		{
			name: "unlabelled flags",
			text: "MaxHp|int|s|100; Title|string|cs|Hi",
			want: "T(MaxHp:int @server, Title:string) 4 single",
		},
		{
			name: "several records",
			text: "name|type|Easy|Hard; id|int|1|2; hp|int|100|50",
			want: "T(id:int, hp:int) 3 4",
		},
		{
			name: "text or comments",
			text: "Title|string|Hi|Shown first; Url|string|x|Home page",
			want: "unclear-header D1",
		},
		{
			name:     "text or comments, settled",
			text:     "Title|string|Hi|Shown first; Url|string|x|Home page",
			want:     "T(Title:string, Url:string) 3 single",
			settings: layout.Layout{Header: []layout.Role{"names", "types", "values", "comments"}},
		},
		{name: "stated", text: "key|value; MaxHp|100; Title|Hi", settings: vertical, want: "T(MaxHp, Title) 2 single"},
		{
			name:     "stated without captions",
			text:     "MaxHp|100|Most health; Title|Hi|Shown first",
			settings: vertical,
			want:     "T(MaxHp, Title) 2 single",
		},
		{
			name: "stated header", text: "Title|string|Hi|Shown first", want: "T(Title:string) 3 single",
			settings: layout.Layout{Vertical: new(true), Header: []layout.Role{"names", "types", "values", "comments"}},
		},
		{
			name:     "denied",
			text:     "name|type|value; a|int|1; b|int|2",
			settings: layout.Layout{Vertical: new(false)},
			want:     "T(name, type, value) 2 3",
		},
		{
			name: "a column called type",
			text: "id|type|value; sword|weapon|5; cap|armor|1",
			want: "T(id, type, value) 2 3",
		},
		{
			name: "numbered records",
			text: "id|name|type|value; 1|hp|int|5; 2|speed|float|1",
			want: "T(id, name, type, value) 2 3",
		},
		{
			name: "no values",
			text: "name|type|desc; hp|int|Health; speed|float|How fast",
			want: "T(name, type, desc) 2 3",
		},
	})
}

func TestEnumSheets(t *testing.T) {
	run(t, []example{
		{
			name: "sheet",
			text: "== Items; id|a; 1|2; == Enums; Enum|Name|Value|Alias|Comment|Flags;" +
				" Quality|Common|0|白, 普通|Grey; |Rare||蓝; Element|Fire||||yes; |Ice",
			want: "T(id, a) 2; enum Quality{Common=0/白/普通, Rare/蓝}; flags Element{Fire, Ice}",
		},
		{name: "repeated enum", text: "# file 枚举.xlsx; 枚举|名称; Kind|Text; Kind|Icon", want: "enum Kind{Text, Icon}"},
		{
			name: "members like captions",
			text: "# file enums.xlsx; Enum|Name; ItemType|Name; |Axe",
			want: "enum ItemType{Name, Axe}",
		},
		{
			name: "a sheet each",
			text: "# file enums.xlsx;== Quality; Name|Value; Common|1",
			want: "enum Quality{Common=1}",
		},
		{name: "no names", text: "== enums; Enum|Value; A|1", want: "form-lacks-column T.xlsx!enums"},
		{
			name:     "an ordinary table",
			text:     "== enums; Enum|Value; A|1",
			settings: layout.Layout{Table: "E"},
			want:     "E(Enum, Value) 2 joins",
		},
		{
			name: "types and captions",
			text: "== enums; Enum|Name; string|string; 枚举|名称; Kind|Int; |String",
			want: "enum Kind{Int, String}",
		},
		{
			name: "blank names",
			text: "== enums; Enum|Name|Value; |A|1; E|B|2; ||3",
			want: "enum E{B=2}; blank-declaration A2; blank-declaration B4",
		},
	})
}

func TestLuban(t *testing.T) {
	const tables = "# file __tables__.xlsx;" +
		" ##var|full_name|value_type|read_schema_from_file|input|index|mode|group; ##|全名;"
	const item = "##var|id|lv; ##type|int|int; |1|2;"
	const beans = "# file __beans__.xlsx; ##var|full_name|parent|sep|alias|*fields; ##var|||||name|type|group|variants;"
	run(t, []example{
		{
			name: "marks",
			text: "# file #item.xlsx; ##var|id|name#sep=,|hp; ##type|int|string|int; ##group||c|s; ##|编号;" +
				" ##comment||名称; |1|a|2; ##|2|b|3; test|3|c|4",
			want: "item(id:int, name:string +sep=, @client, hp:int @server) 6 8; commented-rows A7; nameless-column A8",
		},
		{name: "old marks", text: "##|id|name; ##|编号|名称; |甲|乙", want: "T(id, name) 3"},
		{
			name: "parts",
			text: "##var|id|cost||*drops; ##var||item|num|item|num; ##type|int|Cost||list,Cost; ##group||s;" +
				" |1|2|3|4|5; merge C1:D1; merge E1:F1; merge C3:D3",
			want: "T(id:int, cost.item:Cost @server, cost.num @server, drops.item:list,Cost +rows, drops.num) 5",
		},
		{
			name: "parts without merges",
			text: "##var|id|cost|; ##var||item|num; ##type|int|Cost; |1|2|3",
			want: "T(id:int, cost.item:Cost, cost.num) 4",
		},
		{
			name: "numbered parts",
			text: "##var|id|a; ##+||0||1; ##+||x|y|x|y; |1|2|3|4|5; merge C1:F1; merge C2:D2; merge E2:F2",
			want: "T(id, a[0].x, a[0].y, a[1].x, a[1].y) 4",
		},
		{
			name: "down",
			text: "##column#var|##type|##; ||描述|参数; a|int|甲|1; b|string||x",
			want: "T(a:int, b:string) 4 single; nameless-column D2",
		},
		{
			name: "imported sheets",
			text: "# file #item.xlsx;== A;" + item + "== B;" + item + "== C; id|x; 1|2",
			want: "item(id:int, lv:int) 3 joins; item(id:int, lv:int) 3 joins; scratch-sheet #item.xlsx!C",
		},
		{
			name: "unsupported",
			text: "##var|id|$type|name@en; ##type|int||string; |1|A|b",
			want: "T(id:int, $type, name@en:string) 3; luban-unsupported C1; luban-unsupported D1",
		},
		{
			name: "enums",
			text: "# file __enums__.xlsx; ##var|full_name|flags|comment|*items; ##var||||name|alias|value;" +
				" |a.Access|TRUE||Read|读|1; ||||All||Read¦Write; merge E1:G1",
			want: "flags a.Access{Read=1/读, All=Read|Write}",
		},
		{
			name: "beans", text: beans + "|a.Shape; |a.Circle|Shape|,|圆|r|float; |||||hidden|int|s|zh",
			want: `abstract a.Shape{}; struct a.Circle/圆<a.Shape +sep=","{r:float, hidden:int @server};` +
				` luban-unsupported I5`,
		},
		{
			name: "listed", text: tables + "|item.TbItem|Item|TRUE|d/item.xlsx|id+lv||s; # file d/item.xlsx;" + item,
			want: "item@server(id:int, lv:int) 3 aliases=[item.TbItem TbItem] key=[id lv]",
		},
		{
			name: "two indexes",
			text: tables + "|A|A|TRUE|a.xlsx|id,lv|list; # file a.xlsx;" + item,
			want: "a(id:int, lv:int +unique) 3 aliases=[A] key=[id]",
		},
		{
			name: "modes",
			text: tables + "|A|A|TRUE|a.xlsx||list; |B|B|TRUE|b.xlsx||one;" +
				" # file a.xlsx;" + item + "# file b.xlsx;" + item,
			want: "a(id:int, lv:int) 3 aliases=[A] key=[]; b(id:int, lv:int) 3 aliases=[B] single",
		},
		{
			name: "several inputs",
			text: tables + "|A|A|TRUE|a.xlsx,more; # file a.xlsx;" + item + "# file more/b.xlsx;" + item,
			want: "a(id:int, lv:int) 3 aliases=[A] joins; a(id:int, lv:int) 3 aliases=[A] joins",
		},
		{
			name: "sheets as inputs",
			text: tables + "|A|A|TRUE|X@d/a.xlsx|||s; |B|B|TRUE|d/Y@a.xlsx;" +
				" # file d/a.xlsx;== X;" + item + "== Y;" + item,
			want: "X@server(id:int, lv:int) 3 aliases=[A]; Y(id:int, lv:int) 3 aliases=[B]",
		},
		{
			name: "described by a bean",
			text: tables + "|A|Row|FALSE|a.xlsx;" + beans + "|m.Row||||id|long; |||||lv|int|s; # file a.xlsx;" +
				" ##var|id|lv|memo; |1|2|3",
			want: "a(id:long, lv:int @server) 2 aliases=[A]; struct m.Row{id:long, lv:int @server}; stray-column D1",
		},
		{
			name: "described elsewhere",
			text: tables + "|A|Row|FALSE|a.xlsx; # file a.xlsx; ##var|id; |1",
			want: "a(id) 2 aliases=[A]; unknown-record E3",
		},
		{
			name: "shared input",
			text: tables + "|A|A|TRUE|a.xlsx; |B|B|TRUE|a.xlsx; # file a.xlsx;" + item,
			want: "a(id:int, lv:int) 3 aliases=[A]; shared-input E4",
		},
		{
			name: "other inputs",
			text: tables + "|A|A|TRUE|a.xlsx; |B|B|TRUE|*@b.json",
			want: "missing-input E3; luban-unsupported E4",
		},
	})
}
