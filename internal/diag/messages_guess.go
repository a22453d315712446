package diag

// Questions about cells that a guess would otherwise leave out.
var (
	UnclearSheet = define("unclear-sheet", Entry{
		Message: Text{
			"cannot tell whether this sheet is a table or scratch work beside its workbook's tables",
			"无法判断这个工作表是数据表，还是工作簿中数据表之外的草稿",
		},
		Hint: Text{
			"give it a row of types, put # before its name, or state skip",
			"请为它添加类型行、在表名前加 #，或设置 skip",
		},
		Folds: true,
	})
	UntypedValues = define("untyped-values", Entry{
		Message: Text{
			"cannot tell whether {0}, which has values but no type, is a field or a note",
			"{0} 列有数据但没有类型，无法判断它是字段还是备注",
		},
		Hint: Text{
			"give it a type; if it holds notes, put # before its name or list it in notes",
			"请为它指定类型；如果它是备注，请在名字前加 #，或把它列入 notes",
		},
		Folds: true,
	})
	ShiftedRow = define("shifted-row", Entry{
		Message: Text{
			"this value is just beyond the last named column, so the line's values may be in the wrong columns",
			"这个值紧跟在最后一个有名字的列之后，这一行的值可能错位",
		},
		Hint: Text{
			"put quotes around a value that holds the delimiter, or put # before a note",
			"请给含有分隔符的值加上引号，或在备注前加 #",
		},
		Folds: true,
	})
)
