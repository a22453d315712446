package diag

// Faults in overlays, and in the groups that rows name.
var (
	BadOverlayFolder = define("bad-overlay-folder", Entry{
		Message: Text{
			"the overlay {0} is, or holds, a source folder or another overlay",
			"覆盖层 {0} 本身是或包含了源目录或另一个覆盖层",
		},
		Hint: Text{"give each overlay a folder of its own", "请为每个覆盖层使用单独的目录"},
	})
	NoOverlayFolder = define("no-overlay-folder", Entry{
		Message: Text{"there is no folder {0} for an overlay", "找不到覆盖层目录 {0}"},
		Hint:    Text{"name it from the project's folder, in the same letter case", "请写出相对于项目目录的路径，大小写须一致"},
	})
	IdleOverlay = define("idle-overlay", Entry{
		Severity: LeftOut,
		Message:  Text{"this folder was an overlay, and no target applies it now", "此目录曾是覆盖层，现在没有目标使用它"},
		Hint: Text{
			"to read it as a source, take its line out of sheetpack.lock",
			"如需把它当作源目录，请从 sheetpack.lock 中删除对应的行",
		},
	})
	OverlayNotTable = define("overlay-not-table", Entry{
		Message:  Text{"an overlay cannot hold this", "覆盖层不能包含此内容"},
		Expected: Text{"sheets that change the rows of tables", "用于修改表中各行的工作表"},
		Hint: Text{
			"declare types and enums in the base, and change a document's values with a sheet",
			"类型和枚举请在基础数据中声明；要修改文档中的值，请使用工作表",
		},
	})
	OverlayUnread = define("overlay-unread", Entry{
		Message: Text{"this sheet of an overlay does not look like a table", "覆盖层中的这张工作表看起来不像表格"},
		Hint:    Text{"put the names of the key and of the changed columns in its first row", "请在第一行写上主键列和要修改的列的名称"},
	})
	OverlayUnknownTable = define("overlay-unknown-table", Entry{
		Message: Text{"there is no table {0} for this overlay to change", "没有名为 {0} 的表可供此覆盖层修改"},
		Hint: Text{
			"name the file or the sheet after its table; a new table goes in the base, if only as a header",
			"请用表名命名文件或工作表；新表须放在基础数据中，哪怕只有表头",
		},
	})
	OverlayTwoTables = define("overlay-two-tables", Entry{
		Message: Text{"the file is named after {0}, but the sheet after {1}", "文件名对应表 {0}，工作表名却对应表 {1}"},
		Hint:    Text{"rename one of them", "请重命名其中之一"},
	})
	OverlayUnknownColumn = define("overlay-unknown-column", Entry{
		Message:  Text{"{1} has no column {0}", "表 {1} 没有 {0} 列"},
		Expected: Text{"{2}", "{2}"},
		Hint: Text{
			"add a new column to the base, or start a note's name with #",
			"新列请加在基础数据中；备注列的名称请以 # 开头",
		},
	})
	OverlayRedefines = define("overlay-redefines", Entry{
		Message:  Text{"an overlay cannot change how {0} is read", "覆盖层不能改变 {0} 的读取方式"},
		Expected: Text{"{1}", "{1}"},
		Hint:     Text{"leave the type and the tags out, or copy the base's", "请省略类型和标签，或照抄基础数据中的"},
	})
	OverlayNarrows = define("overlay-narrows", Entry{
		Message: Text{
			"{0} is withheld from someone here who gets it from the base",
			"{0} 在此处被标为不发给某些分组，但他们会从基础数据得到它",
		},
		Hint: Text{
			"flag the column in the base, or give the overlay only to the targets that should have it",
			"请在基础数据中标记该列，或只让应得到它的目标使用此覆盖层",
		},
	})
	OverlayLacksKey = define("overlay-lacks-key", Entry{
		Message: Text{"this overlay needs the column {0}, which is the key of {1}", "此覆盖层需要 {0} 列，它是表 {1} 的主键"},
	})
	OverlayOfList = define("overlay-of-list", Entry{
		Message: Text{"{0} has no key by which to find this row", "表 {0} 没有主键，无法找到这一行"},
		Hint: Text{
			"write add under $action, or set replace = true for this sheet to replace every row",
			"请在 $action 列写 add，或为此工作表设置 replace = true 以替换所有行",
		},
	})
	OverlayUnknownKey = define("overlay-unknown-key", Entry{
		Message: Text{"{0} has no row {1} to change or delete", "表 {0} 中没有可修改或删除的行 {1}"},
		Hint:    Text{"mend the key, or write add in a column named $action", "请改正主键，或在名为 $action 的列中写 add"},
	})
	OverlayKeyTaken = define("overlay-key-taken", Entry{
		Message: Text{"{0} already has a row {1}", "表 {0} 中已有行 {1}"},
		Hint: Text{
			"give the new row another key, or leave $action blank to change that one",
			"请给新行换一个主键，或清空 $action 以修改已有的行",
		},
	})
	OverlayRepeatsRow = define("overlay-repeats-row", Entry{
		Message: Text{"this overlay has two rows for the same one of {0}", "此覆盖层中有两行对应表 {0} 的同一行"},
	})
	UnknownAction = define("unknown-action", Entry{
		Message:  Text{"this is not something that an overlay can do with this row", "覆盖层无法对这一行执行此操作"},
		Expected: Text{"{0}", "{0}"},
	})
	NotAnOverlay = define("not-an-overlay", Entry{
		Message: Text{"{0} is for the sheets of an overlay, and this is not in one", "{0} 只能用于覆盖层的工作表，而此表不在覆盖层中"},
		Hint: Text{
			"list its folder in a target's overlays, or in exclude until it is needed",
			"请把它的目录加入某个目标的 overlays，或在启用前先加入 exclude",
		},
	})
	DeletedRowInUse = define("deleted-row-in-use", Entry{
		Message: Text{"the overlay deletes row {1} of {0}, which is still referred to", "覆盖层删除了表 {0} 的行 {1}，但它仍被引用"},
		Hint:    Text{"change or delete the rows that refer to it, in the same overlay", "请在同一覆盖层中修改或删除引用它的行"},
	})
	UnknownGroup = define("unknown-group", Entry{
		Message: Text{
			"no target or setting names the group {0}, so this row would go to no one",
			"没有目标或设置提到分组 {0}，这一行将不会发给任何人",
		},
		Expected: Text{"{1}", "{1}"},
		Hint: Text{
			`mend the name, or list a group that has no target yet at the top of sheetpack.toml: groups = ["{0}"]`,
			`请改正名称；若该分组还没有目标，请在 sheetpack.toml 开头列出：groups = ["{0}"]`,
		},
	})
)
