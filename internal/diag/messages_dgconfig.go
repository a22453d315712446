package diag

// What DGConfig's format cannot hold.
var (
	DGConfigNested = define("dgconfig-nested", Entry{
		Message:  Text{"DGConfig's format cannot hold the type {0}", "DGConfig 格式无法保存 {0} 类型"},
		Expected: Text{"a number, a string, or a list of either", "数字、字符串，或它们的列表"},
		Hint:     Text{"split it into plain columns, or use the pack format", "请拆分成普通的列，或改用 pack 格式"},
	})
	DGConfigAbsent = define("dgconfig-absent", Entry{
		Message: Text{"DGConfig's format cannot hold an absent value", "DGConfig 格式无法保存空缺的值"},
		Hint:    Text{"fill in the cell, or take the ? off the column's type", "请填写该单元格，或去掉列类型中的 ?"},
	})
	DGConfigIntegerTooWide = define("dgconfig-integer-too-wide", Entry{
		Message: Text{
			"{0} is too large for DGConfig's format, which has no 64-bit integers",
			"{0} 太大：DGConfig 格式没有 64 位整数",
		},
		Expected: Text{"{1} to {2}", "{1} 到 {2}"},
		Hint: Text{
			"make the column a number, which is exact to 15 digits, or a string",
			"请把该列改为 number（15 位以内是精确的）或 string",
		},
	})
	DGConfigStringTooLong = define("dgconfig-string-too-long", Entry{
		Message:  Text{"the text takes {0} bytes, too many for DGConfig's format", "文本占 {0} 字节，超出了 DGConfig 格式的上限"},
		Expected: Text{"at most {1} bytes of UTF-8", "最多 {1} 字节（UTF-8）"},
	})
	DGConfigBadNamespace = define("dgconfig-bad-namespace", Entry{
		Message:  Text{"{0} cannot be the name of a TypeScript namespace", "{0} 不能用作 TypeScript 命名空间"},
		Expected: Text{"identifiers joined by dots, such as Config", "用点号连接的标识符，例如 Config"},
	})
)
