package diag

var impliedHint = Text{
	`if that is right, set "*".layout = "{0}" under [sheets] in sheetpack.toml; "none" has sheets read as usual`,
	`如果正是如此，请在 sheetpack.toml 的 [sheets] 下设置 "*".layout = "{0}"；设为 "none" 则按通常的方式读表`,
}

// Layouts that take a sheet as it is, and those that a format implies.
var (
	ShortSheet = define("short-sheet", Entry{
		Severity: LeftOut,
		Message:  Text{"the sheet ends before its header does", "工作表在表头结束之前就没有内容了"},
	})
	TrailingColumn = define("trailing-column", Entry{
		Severity: LeftOut,
		Message:  Text{"the column {0} comes after the last type", "列 {0} 位于最后一个类型之后"},
	})
	LayoutNotAdopted = define("layout-not-adopted", Entry{
		Severity: Warning,
		Message: Text{
			"the format implies the layout {0}, but the lock is from a build without it, so sheets are read as before",
			"该格式默认使用 {0} 布局，但锁文件来自未使用它的构建，因此仍按原来的方式读表",
		},
		Hint: Text{
			`run sheetpack build --update-lock to change to it, or set "*".layout = "none" under [sheets]`,
			`运行 sheetpack build --update-lock 改用该布局，或在 [sheets] 下设置 "*".layout = "none"`,
		},
	})
	ImpliedComments = define("implied-comments", Entry{
		Severity: Warning,
		Message: Text{
			"this row starts like a record, but the layout {0} takes it for comments",
			"这一行的开头像是数据，但 {0} 布局把它当作注释",
		},
		Hint: impliedHint,
	})
	ImpliedBlankRow = define("implied-blank-row", Entry{
		Severity: Warning,
		Message: Text{
			"the layout {0} takes the blank row above this for a record",
			"{0} 布局把这一行上方的空行当作一条数据",
		},
		Hint: impliedHint,
	})
	ImpliedMerge = define("implied-merge", Entry{
		Severity: Warning,
		Message: Text{
			"the layout {0} takes the other cells of this merged range for blank",
			"{0} 布局把这个合并区域的其余单元格当作空白",
		},
		Hint: impliedHint,
	})
	ImpliedMark = define("implied-mark", Entry{
		Severity: Warning,
		Message: Text{
			"the layout {0} has no comment marks, so this is exported",
			"{0} 布局没有注释标记，因此这里的内容会被导出",
		},
		Hint: impliedHint,
	})
)
