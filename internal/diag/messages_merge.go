package diag

// What merge reports. A conflict's first argument is its subject, and its Versions are the three values.
var (
	CellConflict = define("conflict-cell", Entry{
		Message: Text{"both sides changed this cell", "双方都修改了这个单元格"},
	})
	RowConflict = define("conflict-row", Entry{
		Message: Text{"one side deleted this row, and the other changed it", "一方删除了这一行，另一方修改了它"},
	})
	ColumnConflict = define("conflict-column", Entry{
		Message: Text{"one side deleted the column {0}, and the other changed it", "一方删除了 {0} 列，另一方修改了它"},
	})
	SheetConflict = define("conflict-sheet", Entry{
		Message: Text{"one side deleted this sheet, and the other changed it", "一方删除了这个工作表，另一方修改了它"},
	})
	KeyConflict = define("conflict-key", Entry{
		Message: Text{"both sides added {0}, and not alike", "双方都添加了 {0}，但内容不同"},
	})
	OrderConflict = define("conflict-order", Entry{
		Message: Text{
			"both sides changed the order here, in ways that do not fit together",
			"双方都调整了这里的顺序，且无法同时满足",
		},
	})
	FormatConflict = define("conflict-format", Entry{
		Message: Text{"both sides changed this format: {0}", "双方都修改了这项格式：{0}"},
	})
	PartConflict = define("conflict-part", Entry{
		Message: Text{"the two sides' changes to this do not fit together: {0}", "双方对这一项的修改无法并存：{0}"},
	})
	ReferenceConflict = define("conflict-reference", Entry{
		Message: Text{"this formula refers to cells that the other side deleted", "这个公式引用了被另一方删除的单元格"},
	})
	OrphanConflict = define("conflict-orphan", Entry{
		Message: Text{
			"one side made this for cells that the other deleted: {0}",
			"一方为某些单元格设置了这一项，而另一方删除了这些单元格：{0}",
		},
	})
	UncarriedChange = define("conflict-not-carried", Entry{
		Message: Text{"their change to this cannot be carried over: {0}", "对方对这一项的修改无法带入：{0}"},
		Hint:    Text{"make it again in the merged workbook", "请在合并后的工作簿中重做这项修改"},
	})
	PinConflict = define("conflict-pin", Entry{
		Message: Text{"both sides changed this line of the lock: {0}", "双方都修改了锁文件的这一行：{0}"},
	})
	NumberGivenTwice = define("number-given-twice", Entry{
		Severity: Warning,
		Message: Text{
			"in {0}, both {1} and {2} were given the number {3}; {1} keeps it, and the next build numbers {2} anew",
			"{0} 中的 {1} 和 {2} 都被编为 {3}；{1} 保留该编号，下次构建会为 {2} 重新编号",
		},
		Hint: Text{
			"if {2} is the one that has shipped, put its name in place of {1} in the lock before you build",
			"如果已发布的是 {2}，请在构建前把锁文件中的 {1} 改为 {2}",
		},
	})
	CannotMerge = define("cannot-merge", Entry{
		Message:  Text{"this {0} file cannot be merged", "无法合并这个 {0} 文件"},
		Expected: Text{"an xlsx or xlsm workbook, a text table, or a lock", "xlsx 或 xlsm 工作簿、文本表格或锁文件"},
	})
	ConflictMark = define("conflict-mark", Entry{
		Message: Text{"this cell has the mark of a conflict from a merge", "这个单元格中有合并留下的冲突标记"},
		Hint: Text{
			"type the right value over each mark, and delete the sheet #conflicts once its items are settled",
			"请用正确的值覆盖每个标记，并在处理完工作表 #conflicts 中的各项后删除该工作表",
		},
	})
)

// What merge prints, and writes in its marks.
var (
	SayAbsent        = Text{"(none)", "（无）"}
	SayReformatted   = Text{" (format changed)", "（格式已修改）"}
	SayRowDeleted    = Text{"(row deleted)", "（行已删除）"}
	SayColumnDeleted = Text{"(column deleted)", "（列已删除）"}
	SaySheetDeleted  = Text{"(sheet deleted)", "（工作表已删除）"}
	SayAtRow         = Text{"at row {0}", "位于第 {0} 行"}
	SayAtColumn      = Text{"at column {0}", "位于 {0} 列"}
	SaySheetRows     = Text{"{0}, {1} row(s)", "{0}，{1} 行"}
	SayConflictList  = Text{
		"The merge could not settle these. Put each right in its place, and then delete this sheet.",
		"合并未能处理以下各项。请逐一到相应位置改正，然后删除本工作表。",
	}
	SayConflictsMarked = Text{
		"{0}: {1} conflict(s), each marked with <<<<<<<. All else is merged.",
		"{0}：{1} 处冲突，均以 <<<<<<< 标出。其余内容已合并。",
	}
	SayNotMerged      = Text{"{0}: nothing was merged or written.", "{0}：未合并，也未写入任何内容。"}
	SayResultsCleared = Text{
		"{0}: {1} formula(s) must be calculated again: open the workbook and save it.",
		"{0}：有 {1} 个公式需要重新计算：请打开工作簿并保存。",
	}
	SayGitConfigured = Text{
		"This clone compares and merges tables with sheetpack. Commit .gitattributes, and run this in each clone.",
		"此克隆已改用 sheetpack 比较与合并表格。请提交 .gitattributes，并在每个克隆中运行本命令。",
	}
)
