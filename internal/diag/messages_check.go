package diag

// Faults that checks find.
var (
	DuplicateKey = define("duplicate-key", Entry{
		Message: Text{"the key {0} is used twice", "主键 {0} 重复"},
	})
	NotUnique = define("not-unique", Entry{
		Message: Text{"{0} is used twice, but must be unique", "{0} 重复，但该列的值必须唯一"},
	})
	BlankNotUnique = define("blank-not-unique", Entry{
		Message: Text{"this cell is blank, as another is, but must be unique", "此单元格与另一个单元格都为空，但该列的值必须唯一"},
		Hint:    Text{"fill it in, or tag the column index in place of unique", "请填写该单元格，或把该列的 unique 标签改为 index"},
	})
	NaNKey = define("nan-key", Entry{
		Message: Text{"NaN cannot be looked up", "NaN 不能用于查找"},
	})
	MissingRow = define("missing-row", Entry{
		Message: Text{"{0} has no row {1}", "{0} 中没有 {1} 这一行"},
	})
	MissingRows = define("missing-row-repeatedly", Entry{
		Message: Text{
			"{0} has no row {1}, which is also referred to from {3} ({2} more)",
			"{0} 中没有 {1} 这一行，另有 {2} 处也引用了它：{3}",
		},
	})
	HiddenRow = define("hidden-row", Entry{
		Message: Text{
			"the {2} gets this value, but not row {1} of {0}, which it refers to",
			"{2} 会得到这个值，却得不到它引用的 {0} 中的行 {1}",
		},
		Hint: Text{"give both rows the same groups", "请让两行属于相同的分组"},
	})
	HiddenTable = define("hidden-table", Entry{
		Message: Text{
			"the {1} gets this field, but not the key of {0}, which it refers to",
			"{1} 会得到这个字段，却得不到它引用的 {0} 的主键",
		},
		Hint: Text{"give the field and the table the same groups", "请让该字段和该表属于相同的分组"},
	})
	HiddenAsset = define("hidden-asset", Entry{
		Message: Text{"the {1} gets this value, but not the asset {0}, which it names", "{1} 会得到这个值，却得不到它指向的资源 {0}"},
		Hint:    Text{"give the value and the asset the same groups", "请让该值和该资源属于相同的分组"},
	})
	HiddenSubtype = define("hidden-subtype", Entry{
		Message: Text{"the {1} gets this, but not its type {0}", "{1} 会得到此处的内容，却得不到它的类型 {0}"},
		Hint: Text{
			"keep it from the {1}, or tag {0} with group=all, which changes the {1}'s code",
			"请不要把它分给 {1}，或给 {0} 加上 group=all 标签（这会改变 {1} 的代码）",
		},
	})
	OutsideRange = define("outside-range", Entry{
		Message:  Text{"{0} is outside the column's range", "{0} 超出了该列的范围"},
		Expected: Text{"{1}", "{1}"},
	})
	WrongLength = define("wrong-length", Entry{
		Message:  Text{"the length is {0}", "长度为 {0}"},
		Expected: Text{"a length of {1}", "长度为 {1}"},
	})
	NoMatch = define("no-match", Entry{
		Message:  Text{"{0} does not match the column's pattern", "{0} 不符合该列的正则表达式"},
		Expected: Text{"{1}", "{1}"},
	})
	NotInSet = define("not-in-set", Entry{
		Message:  Text{"{0} is not among the allowed values", "{0} 不在允许的值之中"},
		Expected: Text{"one of {1}", "以下之一：{1}"},
	})
	MissingAsset = define("missing-asset", Entry{
		Message: Text{"there is no asset {0}", "找不到资源 {0}"},
		Hint:    Text{"the path starts at the asset root, and letter case counts", "路径从资源根目录算起，并且区分大小写"},
	})
	NoAssetRoot = define("no-asset-root", Entry{
		Message: Text{"asset paths cannot be checked without an asset root", "没有设置资源根目录，无法检查资源路径"},
		Hint: Text{
			`put a line such as assets = "../Assets/Resources" at the top of sheetpack.toml`,
			`请在 sheetpack.toml 开头加上类似 assets = "../Assets/Resources" 的一行`,
		},
	})
)
