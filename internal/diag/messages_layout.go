package diag

// Faults met while finding the tables in sheets.
var (
	UnclearHeader = define("unclear-header", Entry{
		Message: Text{
			"cannot tell whether this row is part of the header or the first record",
			"无法判断这一行是表头的一部分还是第一条数据",
		},
		Hint:  Text{"state the role of each header row", "请指定表头各行的用途"},
		Folds: true,
	})
	DigitFlags = define("digit-flags", Entry{
		Message: Text{
			"this row may flag who gets each column, and teams give such flags different meanings",
			"这一行可能是各列的导出标记，而这类标记在不同团队中含义不同",
		},
		Hint: Text{
			"say what they mean with the flags setting, or state the header",
			"请用 flags 设置说明它们的含义，或指定表头",
		},
		Folds: true,
	})
	UnclearMarker = define("unclear-marker", Entry{
		Message: Text{
			"cannot tell whether this mark in {0} keeps its row or leaves it out",
			"无法判断 {0} 列中的这个标记表示导出还是忽略该行",
		},
		Hint:  Text{"say which with the marker setting", "请用 marker 设置指明"},
		Folds: true,
	})
	UnknownMarker = define("unknown-marker", Entry{
		Message:  Text{"this mark neither keeps its row nor leaves it out", "这个标记既不表示导出也不表示忽略该行"},
		Expected: Text{"one of {0}", "以下之一：{0}"},
	})
	SwitchedOffRows = define("switched-off-rows", Entry{
		Message: Text{
			"cannot tell whether {0} before a number switches its row off (rows like it: {1})",
			"无法判断数字前的 {0} 是否表示停用该行（共 {1} 行）",
		},
		Hint: Text{
			"if it does, name it in comment_prefix; if it is a slip, mend the cell",
			"如果是，请写入 comment_prefix；如果是笔误，请修正单元格",
		},
		Folds: true,
	})
	UnclearLastRow = define("unclear-last-row", Entry{
		Message: Text{
			"cannot tell whether this row is a record, or only sums up or ends the table",
			"无法判断这一行是数据，还是合计或结束标记",
		},
		Hint: Text{
			`put # before it, or state the end mark; end = "" keeps it`,
			`请在行首加 #，或指定结束标记；end = "" 表示保留`,
		},
		Folds: true,
	})
	UnclearContinuation = define("unclear-continuation", Entry{
		Message: Text{
			"cannot tell whether this row without an id goes on from the one above, or is a record of its own",
			"无法判断这个没有编号的行是上一行的续行，还是单独的一条数据",
		},
		Hint:  Text{"fill in the id, or state continuation", "请填写编号，或设置 continuation"},
		Folds: true,
	})
	NamelessValues = define("nameless-values", Entry{
		Message: Text{"column {0} has values but no name", "{0} 列有数据但没有字段名"},
		Hint:    Text{"name it, or put # above it if it holds notes", "请为它命名；如果它是备注，请在字段名处填 #"},
		Folds:   true,
	})
	LongRow = define("long-row", Entry{
		Message: Text{
			"the line has more cells than the header, so its values may be in the wrong columns",
			"这一行的单元格比表头多，其中的值可能错位",
		},
		Hint: Text{
			"put quotes around a value that holds the delimiter, or name the column",
			"请给含有分隔符的值加上引号，或为该列命名",
		},
	})
	StrayFlag = define("stray-flag", Entry{
		Message: Text{
			"this looks like a flag, but its column has no name and may be notes",
			"这像是导出标记，但所在列没有字段名，可能只是备注",
		},
		Hint:  Text{"name the column $group, or state row_flags", "请把该列命名为 $group，或设置 row_flags"},
		Folds: true,
	})
	FlagInComment = define("flag-in-comment", Entry{
		Message: Text{
			"this comment says that the column is not for the client, but nothing withholds it",
			"这条注释说该列不给客户端，但没有任何标记阻止它导出给客户端",
		},
		Folds: true,
	})
	FlagOnContinuation = define("flag-on-continuation", Entry{
		Message: Text{"a row that goes on from the one above cannot have groups of its own", "续行不能有自己的导出分组"},
		Hint: Text{
			"flag the record's first row, or keep these items in a column of their own",
			"请标记该记录的第一行，或把这些项放到单独的列中",
		},
	})
	RestrictedMember = define("restricted-member", Entry{
		Message: Text{
			"a member of an enum cannot be withheld: whoever gets the enum gets all of it",
			"无法单独限制枚举成员：得到枚举就会得到它的全部成员",
		},
		Hint: Text{
			"move it to an enum that only restricted data uses, or clear the flag",
			"请把它移到只被受限数据使用的枚举中，或清除标记",
		},
	})
	UnlikeLayout = define("unlike-layout", Entry{
		Message: Text{
			"this sheet holds a table, but not under the header that is stated for it",
			"这个工作表里有一张表，但表头与为它指定的不符",
		},
		Hint:  Text{"move its header rows, or state its own header", "请调整它的表头行，或单独为它指定表头"},
		Folds: true,
	})
	LayoutChanged = define("layout-changed", Entry{
		Message: Text{
			"the sheet does not fit the reading that the lock pins; it now reads as {1}",
			"工作表与锁文件固定的读法不符；现在会读作 {1}",
		},
		Expected: Text{"{0}", "{0}"},
		Hint: Text{
			"undo the change; or, if it is meant, run sheetpack build --update-lock",
			"请撤销改动；如果确实要这样改，请运行 sheetpack build --update-lock",
		},
		Folds: true,
	})
	NoSuchSheet = define("no-such-sheet", Entry{
		Message: Text{"the workbook has no sheet {0}, which its layout reads", "工作簿中没有布局要读取的工作表 {0}"},
		Folds:   true,
	})
	UnclearCopy = define("unclear-copy", Entry{
		Message: Text{
			"cannot tell whether this is a table of its own or a copy of {0}",
			"无法判断这是单独的表还是 {0} 的副本",
		},
		Hint: Text{"delete it, rename it, or state skip", "请删除或重命名它，或设置 skip"},
	})
	DataAboveHeader = define("data-above-header", Entry{
		Message: Text{
			"this row looks like data, but the table's header goes on below it",
			"这一行像是数据，但表头在它下面才结束",
		},
		Hint: Text{
			"keep one table in each sheet, or state the header to ignore the row",
			"每个工作表只放一张表，或指定表头以忽略这一行",
		},
		Folds: true,
	})
	NamesTwice = define("names-twice", Entry{
		Message: Text{
			"two rows name the columns with different gaps, as if one were for the client and one for the server",
			"有两行字段名且空缺不同，像是一行给客户端、一行给服务器",
		},
		Hint: Text{
			`state the header, with "client" and "server" in the right order, or with "names" and "comments"`,
			`请指定表头：按正确的顺序写 "client" 和 "server"，或写 "names" 和 "comments"`,
		},
		Folds: true,
	})
	NoNames = define("no-names", Entry{
		Message: Text{"no row here clearly holds the names of the columns", "找不到明确的字段名行"},
		Hint: Text{
			"add a row of names, state the header, or set skip = true",
			"请添加一行字段名、指定表头，或设置 skip = true",
		},
		Folds: true,
	})
	RepeatedHeader = define("repeated-header", Entry{
		Message: Text{"the row of names appears again among the data", "字段名行在数据中再次出现"},
		Hint:    Text{"put # before it, or move a second table to its own sheet", "请在行首加 #，或把第二张表移到单独的工作表"},
	})
	BrokenHeaderCell = define("broken-header-cell", Entry{
		Message: Text{
			"a cell that describes the data holds an error, or a formula with no stored result",
			"用于描述数据的单元格是错误值，或是没有保存结果的公式",
		},
		Hint: Text{"mend the formula, then save the file in a spreadsheet editor", "请修正公式，然后用表格软件保存文件"},
	})
	AmbiguousHash = define("ambiguous-hash", Entry{
		Message: Text{
			"cannot tell whether this mark starts a comment or is part of the text (rows like it: {0})",
			"无法判断这个符号是注释标记还是文本的一部分（共 {0} 行）",
		},
		Hint: Text{
			`set hash to "comment" to leave such rows out, or to "data" to keep them`,
			`把 hash 设为 "comment" 可忽略这些行，设为 "data" 则保留`,
		},
		Folds: true,
	})
	UnknownFlag = define("unknown-flag", Entry{
		Message: Text{"this flag does not say clearly who gets the data", "无法从这个标记判断数据导出给谁"},
		Expected: Text{
			"client (c), server (s), both (cs), none, client_no or server_no",
			"client (c)、server (s)、both (cs)、none、client_no 或 server_no",
		},
		Folds: true,
	})
	BadSheetSetting = define("bad-sheet-setting", Entry{
		Message:  Text{"{0} cannot have this value", "{0} 不能取这个值"},
		Expected: Text{"one of: {1}", "以下之一：{1}"},
	})
	FormLacksColumn = define("form-lacks-column", Entry{
		Message: Text{
			"a sheet of this name declares types or tables, and needs a column called {0}",
			"这个名字的工作表用于声明类型或表，必须有名为 {0} 的列",
		},
		Hint: Text{"if it is an ordinary table, state its name", "如果它是普通的表，请指定表名"},
	})
	BlankDeclaration = define("blank-declaration", Entry{
		Message: Text{"this row declares something, but its name is blank", "这一行有声明内容，但名字为空"},
	})
	LubanUnsupported = define("luban-unsupported", Entry{
		Message: Text{"Luban's {0} is not supported", "不支持 Luban 的 {0}"},
	})
	SharedInput = define("shared-input", Entry{
		Message: Text{
			"{0} reads a sheet that another table reads too, which is not supported",
			"{0} 与另一张表读取同一个工作表，不支持这种用法",
		},
	})
	UnknownRecord = define("unknown-record", Entry{
		Message: Text{
			"the rows of this input are described by {0}, which is not in __beans__",
			"这个输入的记录类型是 {0}，但 __beans__ 中没有它",
		},
		Hint: Text{
			"XML definitions are not read: declare it in __beans__, or give the sheet ##type and ##group rows",
			"不读取 XML 定义：请在 __beans__ 中声明，或给工作表加上 ##type 和 ##group 行",
		},
	})
	MissingInput = define("missing-input", Entry{
		Severity: Warning,
		Message: Text{
			"the input {0} is not in the project, so what this row says is not applied",
			"项目中没有输入文件 {0}，这一行的设置不会生效",
		},
	})
)

// What sheets hold besides their tables.
var (
	SheetSkipped = define("sheet-skipped", Entry{
		Severity: LeftOut,
		Message:  Text{"skipped by the project file", "已按项目文件跳过"},
	})
	CommentSheet = define("comment-sheet", Entry{
		Severity: LeftOut,
		Message:  Text{"the sheet's name marks it as a comment", "工作表名带有注释标记"},
	})
	ScratchSheet = define("scratch-sheet", Entry{
		Severity: LeftOut,
		Message:  Text{"looks like notes or scratch work, not a table ({0})", "像是说明或草稿，而不是数据表（{0}）"},
	})
	NotFirstSheet = define("not-first-sheet", Entry{
		Severity: LeftOut,
		Message: Text{
			`with naming = "file", only a file's first table is built`,
			`naming = "file" 时只构建文件中的第一张表`,
		},
	})
	OtherSheet = define("other-sheet", Entry{
		Severity: LeftOut,
		Message:  Text{"not one of the sheets that its layout reads", "不是布局要读取的工作表"},
	})
	IgnoredFile = define("ignored-file", Entry{
		Severity: LeftOut,
		Message:  Text{"its layout ignores files named {0}", "布局会忽略名为 {0} 的文件"},
	})
	FileCopy = define("file-copy", Entry{
		Severity: LeftOut,
		Message:  Text{"a copy of {0} that an editor or a merge left behind", "编辑器或合并留下的 {0} 的副本"},
	})
	IgnoredRows = define("ignored-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows of the header that say nothing about the columns: {0}", "表头中有 {0} 行被忽略"},
	})
	UnmarkedRows = define("unmarked-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows that the marker does not keep: {0}", "{0} 行按标记列不导出"},
	})
	RowsAfterEnd = define("rows-after-end", Entry{
		Severity: LeftOut,
		Message:  Text{"rows after the end of the table: {0}", "表结束之后还有 {0} 行"},
	})
	KeylessRows = define("keyless-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows whose first column is blank: {0}", "{0} 行的第一列为空"},
	})
	TotalsRow = define("totals-row", Entry{
		Severity: LeftOut,
		Message:  Text{"totals rows of Excel tables: {0}", "{0} 行是 Excel 表格的汇总行"},
	})
	UntickedRows = define("unticked-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows with nothing but unticked boxes: {0}", "{0} 行只有未勾选的复选框"},
	})
	NoColumns = define("no-columns", Entry{
		Severity: LeftOut,
		Message:  Text{"every column of the sheet is left out", "工作表的所有列都被忽略"},
	})
	CommentedRows = define("commented-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows marked as comments: {0}", "{0} 行被标记为注释"},
	})
	NoteRows = define("note-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"rows that are headings or notes: {0}", "{0} 行是小标题或说明"},
	})
	UsualComments = define("usual-comments", Entry{
		Severity: LeftOut,
		Message: Text{
			"row {0} is read as comments, because it stands where they usually do",
			"第 {0} 行按注释读取，因为注释通常在这个位置",
		},
	})
	NoteColumn = define("note-column", Entry{
		Severity: LeftOut,
		Message:  Text{"the column {0} is marked as a note", "列 {0} 被标记为备注"},
	})
	StrayColumn = define("stray-column", Entry{
		Severity: LeftOut,
		Message:  Text{"{0} looks like a note beside the table, not one of its fields", "{0} 像是表旁的备注，而不是字段"},
		Hint:     Text{"to keep it, give it a type", "如需保留，请为它指定类型"},
	})
	NamelessColumn = define("nameless-column", Entry{
		Severity: LeftOut,
		Message:  Text{"notes in columns that have no name: {0}", "没有字段名的列中的备注：{0}"},
	})
	ColumnOmitted = define("column-omitted", Entry{
		Severity: LeftOut,
		Message:  Text{"the column {0} is left out by the project file", "列 {0} 已按项目文件忽略"},
	})
)
