package diag

// Faults in named keys.
var (
	NoKeyToName = define("no-key-to-name", Entry{
		Message: Text{"the tag const names keys, and {0} has none that it can name", "标签 const 用于给主键命名，但 {0} 没有可命名的主键"},
		Expected: Text{
			"a key of one column: an integer, a string or an enum",
			"由一列构成的主键：整数、字符串或枚举",
		},
	})
	TranslatedNames = define("translated-names", Entry{
		Message: Text{"{0} is translated, so it cannot give names to code", "{0} 是需要翻译的文本，不能用作代码中的名称"},
		Hint: Text{
			"put the tag const on a column that players do not see",
			"请把标签 const 放在玩家看不到的列上",
		},
	})
	NameRepeated = define("name-repeated", Entry{
		Message: Text{"{0} already names another row's key", "{0} 已经是另一行主键的名称"},
		Hint: Text{
			"rename one of them, or leave it blank if code has no use for it",
			"请重命名其中一个；若代码用不到，也可以留空",
		},
	})
)
