package reading

import (
	"testing"

	"sheetpack/internal/layout"
)

func TestColumnFlags(t *testing.T) {
	const header, record = "id|a|b; int|int|int;", "; 1|2|3"
	const split = "T(id:int, a:int @client, b:int @server)"
	var examples []example
	rows := []string{
		"cs|c|s", "|C|S", "c,s|client|server", "both|Client Only|server_only",
		"all|客户端|服务器", "A|C|S", "前后端|前端|后端", "client/server|c|s",
	}
	for _, flags := range rows {
		examples = append(examples, example{name: flags, text: header + flags + record, want: split + " 4"})
	}
	run(t, append(examples, []example{
		{
			name: "a row each",
			text: header + "server|server_no|server; client|client|client_no" + record,
			want: split + " 5",
		},
		{name: "a row each, with blanks", text: header + "c|c|; s||s" + record, want: split + " 5"},
		{
			name: "blank in both rows",
			text: header + "c|c|; s|s|" + record,
			want: "T(id:int, a:int, b:int) 5 ?unknown-flag C3",
		},
		{
			name: "one side only",
			text: header + "client|client|client_no" + record,
			want: "T(id:int, a:int, b:int @server) 4",
		},
		{name: "one sparse flag", text: header + "||s" + record, want: "T(id:int, a:int, b:int @server) 4"},
		{name: "above the names", text: "||s; id|a|b" + record, want: "T(id, a, b @server) 3"},
		{
			name: "none and hash",
			text: header + "cs|none|#" + record,
			want: "T(id:int) 4; note-column B1; note-column C1",
		},
		{
			name: "among tags",
			text: header + "key|index|s" + record,
			want: "T(id:int +key, a:int +index, b:int @server) 4",
		},
		{
			name: "tags among them",
			text: header + "key|c|s" + record,
			want: "T(id:int +key, a:int @client, b:int @server) 4",
		},
		{name: "misspelt", text: header + "||sever" + record, want: "T(id:int, a:int, b:int) 4 ?unknown-flag C3"},
		{
			name: "unknown",
			text: header + "cs|c|gm" + record,
			want: "T(id:int, a:int @client, b:int) 4 ?unknown-flag C3",
		},
		{
			name: "misspelt for one side",
			text: header + "server|server|serve_no; client|client|client" + record,
			want: "T(id:int, a:int, b:int) 5 ?unknown-flag C3@server",
		},
		{name: "digits", text: "3|1|2;" + header + "1|2|3", want: "T(id:int, a:int, b:int) 4 ?digit-flags A1"},
		{name: "digits before the data", text: "id|a|b; int|string|int; 3|1|2; 1|x|3", want: "digit-flags A3"},
		{name: "a cross", text: header + "||x; 编号|甲|乙" + record, want: "T(id:int, a:int, b:int) 5 ?digit-flags C3"},
		{
			name: "a team's own words",
			text: "public|private; id|a; int|int; 1|2",
			want: "T(id:int, a:int) 4 ?unknown-flag A1 ?unknown-flag B1",
		},
		{name: "unlabelled answers", text: "id|a; int|int; yes|no; 1|2", want: "T(id:int, a:int) 4 ?digit-flags A3"},
		{
			name: "labelled answers",
			text: "name|id|a|b; type|int|int|int; client|1|1|0; server|Y|N|Y; |1|2|3",
			want: split + " 5",
		},
		{
			name: "labelled export",
			text: "name|id|a; type|int|int; export|yes|no; |1|2",
			want: "T(id:int) 4; note-column C1",
		},
		{
			name: "each side names its columns",
			text: "|编号|甲|乙; CLIENT|id|a|; TYPE|int|int|int; SERVER|id||b; |1|2|3",
			want: split + " 5",
		},
		{name: "unlabelled second names", text: "id|a|; int|int|int; id||b" + record, want: "names-twice A3"},
		{
			name:     "stated second names",
			text:     "id|a|; int|int|int; id||b" + record,
			settings: layout.Layout{Header: []layout.Role{"client", "types", "server"}},
			want:     split + " 4",
		},
		{name: "a caption called server", text: "id|host; 编号|服务器; int|int; 1|2", want: "T(id:int, host:int) 4"},
		{name: "over text", text: "id|a; string|string; cs|s; x|y", want: "T(id:string, a:string @server) 4"},
		{name: "in a name", text: "id|a@s; 1|2", want: "T(id, a @server) 2"},
		{
			name:     "overruled",
			text:     header + "cs|c|gm" + record,
			settings: layout.Layout{Columns: map[string]string{"b": "server"}},
			want:     "T(id:int, a:int @client, b:int) 4",
		},
	}...))
}

func TestRowAndTableFlags(t *testing.T) {
	const header = "|id|a; |int|int;"
	run(t, []example{
		{
			name: "margin",
			text: header + "|1|1; s|2|2; c|3|3; #|4|4; cs|5|5",
			want: "T(id:int, a:int) 3 4@server 5@client 7; commented-rows A6",
		},
		{name: "first record", text: header + "s|1|1; |2|2", want: "T(id:int, a:int) 3@server 4"},
		{
			name: "misspelt",
			text: header + "s|1|1; sever|2|2; c|3|3; x|4|4",
			want: "T(id:int, a:int) 3@server 4 5@client 6 ?unknown-flag A4 ?unknown-flag A6",
		},
		{name: "notes", text: header + "boss|1|1; new|2|2", want: "T(id:int, a:int) 3 4; nameless-column A3"},
		{
			name: "a flag among notes",
			text: header + "boss|1|1; new|2|2; server|3|3",
			want: "T(id:int, a:int) 3 4 5 ?stray-flag A5; nameless-column A3",
		},
		{
			name: "group column",
			text: "id|$group; 1|; 2|s; 3|gm, client; 4|sever",
			want: "T(id) 2 3@server 4@client,gm 5 ?unknown-flag B5",
		},
		{name: "corner", text: "s;; ||id|a; ||int|int; ||1|2", want: "T@server(id:int, a:int) 5"},
		{name: "misspelt corner", text: "sever; |id|a; |int|int; |1|2", want: "T(id:int, a:int) 4 ?unknown-flag A1"},
		{
			name:     "corner overruled",
			text:     "sever; |id|a; |int|int; |1|2",
			settings: layout.Layout{Group: "gm"},
			want:     "T@gm(id:int, a:int) 4",
		},
		{
			name: "file",
			text: "# file Zones@s.xlsx; id|a; 1|2; # file Ui@cs.xlsx; id|a; 1|2",
			want: "Zones@server(id, a) 2; Ui(id, a) 2",
		},
		{name: "sheet", text: "== A@c; id|a; 1|2; == B; id|b; 1|2", want: "A@client(id, a) 2; B(id, b) 2"},
	})
}

func TestCommentMarks(t *testing.T) {
	const titles = "title|votes; Best Day|1; #1 Fan|2"
	run(t, []example{
		{
			name: "numbers",
			text: "id|a; int|int; #1|1; 2|2; # later; //3|3",
			want: "T(id:int, a:int) 4; commented-rows A3",
		},
		{name: "ids", text: "id|a; sword|1; #old_axe|2", want: "T(id, a) 2; commented-rows A3"},
		{name: "a heading", text: "name|a; Big Axe|1; #Bows; Bow|2", want: "T(name, a) 2 4; commented-rows A3"},
		{
			name: "a line cut at commas",
			text: "name|a|b|c; Axe|1|2|3; #slow but strong|see wiki",
			want: "T(name, a, b, c) 2; commented-rows A3",
		},
		{
			name: "colours",
			text: "hex|name; string|string; #FF0000|Red; #000000|Black",
			want: "T(hex:string, name:string) 3 4",
		},
		{name: "colours without types", text: "hex|name; #FF0000|Red; #000|Black", want: "T(hex, name) 2 3"},
		{name: "other columns", text: "id|tag; 1|#fun; |#more", want: "T(id, tag) 2 3"},
		{name: "text", text: titles, want: "ambiguous-hash A3"},
		{name: "all of the text", text: "id|votes; #fun|1; #art|2", want: "ambiguous-hash A2"},
		{name: "stated as data", text: titles, settings: layout.Layout{Hash: "data"}, want: "T(title, votes) 2 3"},
		{
			name:     "stated as comment",
			text:     titles,
			settings: layout.Layout{Hash: "comment"},
			want:     "T(title, votes) 2; commented-rows A3",
		},
		{name: "error value", text: "id|a; 1|1; #N/A|2", want: "T(id, a) 2 3"},
		{
			name: "columns",
			text: "#note|id|*|#why|a; x|1|y|z|2; x||y",
			want: "T(id, a) 2; note-column A1; note-column D1; nameless-column C2",
		},
		{
			name: "before a dropped first column",
			text: "#note|id; string|int; x|1; #|2",
			want: "T(id:int) 3; note-column A1; commented-rows A4",
		},
		{
			name: "every column",
			text: "#a|#b; int|int; 1|2",
			want: "note-column A1; note-column B1; no-columns T.xlsx!Sheet1",
		},
	})
}

func TestNotesAroundATable(t *testing.T) {
	omit := func(name string) layout.Layout { return layout.Layout{Columns: map[string]string{name: "-"}} }
	run(t, []example{
		{name: "untyped beside typed", text: "id|a|备注; int|int; 1|2|x", want: "T(id:int, a:int) 3; stray-column C1"},
		{name: "forgotten type", text: "id|a|b; int||int; 1|2|3", want: "T(id:int, a, b:int) 3"},
		{
			name: "side table",
			text: "id|a||Rarity|Factor; int|int; 1|2||Rare|2; |||Epic|3",
			want: "T(id:int, a:int) 3; stray-column D1; stray-column E1",
		},
		{name: "sentence", text: "id|a||All prices are in gold coins; 1|2", want: "T(id, a) 2; stray-column D1"},
		{name: "spacer", text: "id|a||b; 1|2||3", want: "T(id, a, b) 2"},
		{
			name:     "kept by a setting",
			text:     "id|||b; 1|||3",
			settings: layout.Layout{Columns: map[string]string{"b": "int"}},
			want:     "T(id, b) 2",
		},
		{
			name: "merged heading",
			text: "id|a|b; Swords; 1|2|3; Bows; 2|3|4; merge A2:C2; merge A4:C4",
			want: "T(id, a, b) 3 5; note-rows A2",
		},
		{
			name: "footnote",
			text: "id|a; x|1; y|2;; Note: ask Ann before changing these; Thanks",
			want: "T(id, a) 2 3; rows-after-end A5",
		},
		{name: "a bare record after a gap", text: "id|a; x|1;; y", want: "T(id, a) 2 4"},
		{name: "omitted", text: "id|secret; 1|2", settings: omit("secret"), want: "T(id) 2; column-omitted B1"},
	})
}

func TestMergedNames(t *testing.T) {
	run(t, []example{
		{
			name: "two levels",
			text: "id|Reward; |Item|Count; int|int|int; 1|2|3; merge B1:C1",
			want: "T(id:int, Reward.Item:int, Reward.Count:int) 4",
		},
		{
			name: "merged down too", text: "id|Min||Max; |x|y|x|y; 1|2|3|4|5; merge A1:A2; merge B1:C1; merge D1:E1",
			want: "T(id, Min.x, Min.y, Max.x, Max.y) 3",
		},
		{
			name: "no parts",
			text: "id|Drops; int|int[]; 1|2|3|4; merge B1:D1; merge B2:D2",
			want: "T(id:int, Drops[0]:int[], Drops[1], Drops[2]) 3",
		},
		{
			name: "for looks",
			text: "id|Text; int|string; 1|a; merge B1:C1; merge B2:C2; merge B3:C3",
			want: "T(id:int, Text:string) 3",
		},
	})
}
