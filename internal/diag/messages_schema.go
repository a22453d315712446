package diag

// Faults in headers, declarations and the lock.
var (
	BadType = define("bad-type", Entry{
		Message: Text{"this is not a type", "这不是合法的类型"},
		Expected: Text{
			"a type such as int, string[], map<int,float>, Reward? or ref<Items>",
			"类型，例如 int、string[]、map<int,float>、Reward? 或 ref<Items>",
		},
		Folds: true,
	})
	UnknownType = define("unknown-type", Entry{
		Message: Text{"unknown type {0}", "未知类型 {0}"},
		Hint:    Text{"enums and structs are declared in a .types file", "枚举和结构体在 .types 文件中声明"},
		Folds:   true,
	})
	BadMapKey = define("bad-map-key", Entry{
		Message:  Text{"a map cannot have keys of this type", "映射不能使用这种类型作为键"},
		Expected: Text{"an integer, a string, an enum or a reference", "整数、字符串、枚举或引用"},
	})
	TypeMismatch = define("type-mismatch", Entry{
		Message: Text{"{0} has another type elsewhere: {1}", "{0} 在别处是另一种类型：{1}"},
	})
	ConflictingTags = define("conflicting-tags", Entry{
		Message: Text{"{0} is given {1} in two different ways", "{0} 的 {1} 在两处的写法不一致"},
		Hint: Text{
			"all the columns of one field share their tags, and all the sheets of one table their key",
			"同一字段的各列共用标签，同一张表的各工作表共用主键",
		},
	})
	UnknownTag = define("unknown-tag", Entry{
		Message: Text{"unknown or unsupported tag {0}", "未知或不支持的标签 {0}"},
	})
	BadTag = define("bad-tag", Entry{
		Message: Text{"the tag {0} lacks a value, or has one that it cannot take", "标签 {0} 缺少值，或其值不合法"},
		Hint: Text{
			"tags look like: key, index=Name, range=1..100, default=0, sep=|, unit=s",
			"标签的写法如：key、index=Name、range=1..100、default=0、sep=|、unit=s",
		},
	})
	TagMisfit = define("tag-misfit", Entry{
		Message: Text{"the tag {0} does not apply to {1}", "标签 {0} 不适用于 {1}"},
	})
	TagOnlyForColumns = define("tag-only-for-columns", Entry{
		Message: Text{
			"the tag {0} applies to a table's columns, not to a struct's fields",
			"标签 {0} 只能用于表的列，不能用于结构体的字段",
		},
	})
	MisspeltGroup = define("misspelt-group", Entry{
		Message: Text{"the group {0} looks misspelt", "分组 {0} 似乎拼错了"},
	})
	DuplicateColumn = define("duplicate-column", Entry{
		Message: Text{"two columns are named {0}", "有两列都叫 {0}"},
		Hint:    Text{"rename one; for a list, number them: {0}[0], {0}[1]", "请重命名其中一列；若是列表，请编号：{0}[0]、{0}[1]"},
	})
	BadNestedName = define("bad-nested-name", Entry{
		Message: Text{"the column's name does not fit the type {0}", "列名与类型 {0} 不匹配"},
		Expected: Text{
			"list items numbered from 0 or 1 without gaps, and struct fields by name",
			"列表项从 0 或 1 开始连续编号，结构体字段使用名字",
		},
	})
	UnknownColumn = define("unknown-column", Entry{
		Message: Text{"the settings name a column {0}, which the table does not have", "设置中提到了列 {0}，但表中没有这一列"},
	})
	MissingColumn = define("missing-column", Entry{
		Message: Text{"{1} lacks the column {0} here", "{1} 在此处缺少列 {0}"},
		Hint:    Text{"add it, or give it a default= tag or an optional type", "请补上该列，或给它加上 default= 标签或改为可选类型"},
	})
	DuplicateTable = define("duplicate-table", Entry{
		Message: Text{"two tables are named {0}, or differ only in letter case", "有两张表都叫 {0}，或只有大小写不同"},
		Hint:    Text{"rename one, or join them into one table", "请重命名其中一张，或把它们合并为一张表"},
	})
	DuplicateName = define("duplicate-name", Entry{
		Message: Text{"{0} is declared twice", "{0} 被声明了两次"},
	})
	BadLookup = define("bad-lookup", Entry{
		Message: Text{"{0} cannot be a key or be indexed, being of type {1}", "{0} 的类型是 {1}，不能用作主键或索引"},
		Expected: Text{
			"a number, bool, string, time, enum or reference that is not optional",
			"非可选的数字、布尔值、字符串、时间、枚举或引用",
		},
	})
	UnknownTable = define("unknown-table", Entry{
		Message: Text{"there is no table {0} to refer to", "找不到被引用的表 {0}"},
	})
	BadReferenceTarget = define("bad-reference-target", Entry{
		Message:  Text{"rows of {0} cannot be referred to", "无法引用 {0} 的行"},
		Expected: Text{"a table whose key is one column of integers, strings or an enum", "主键为单列整数、字符串或枚举的表"},
	})
	AmbiguousSeparator = define("ambiguous-separator", Entry{
		Message: Text{
			"cannot tell where the items of this list part, or whether it is one sentence",
			"无法确定列表项在哪里分隔，或者这是否只是一句话",
		},
		Hint: Text{"state the column's separator with a sep= tag", "请用 sep= 标签指定该列的分隔符"},
	})
	BadDeclaration = define("bad-declaration", Entry{
		Message: Text{"this line is not understood", "无法理解这一行"},
		Expected: Text{
			`enum Name {, struct Name {, a member such as Sword = 1 "alias", a field such as Count int, or }`,
			`enum Name {、struct Name {、形如 Sword = 1 "别名" 的成员、形如 Count int 的字段，或 }`,
		},
	})
	UnclosedDeclaration = define("unclosed-declaration", Entry{
		Message: Text{"{0} lacks its closing }", "{0} 缺少结尾的 }"},
	})
	SaveAsUTF8 = define("save-as-utf8", Entry{
		Message: Text{"the file is not UTF-8", "文件不是 UTF-8 编码"},
		Hint:    Text{"save it as UTF-8", "请另存为 UTF-8"},
	})
	BadMemberValue = define("bad-member-value", Entry{
		Message:  Text{"{0} has no usable value", "{0} 的值不可用"},
		Expected: Text{"a 32-bit integer, or earlier members joined by |", "32 位整数，或用 | 连接的前面的成员"},
	})
	EndlessStruct = define("endless-struct", Entry{
		Message: Text{"{0} contains or derives from itself without end", "{0} 无止境地包含或继承了自身"},
		Hint:    Text{"make the field optional or a list", "请把该字段改为可选类型或列表"},
	})
	BadLock = define("bad-lock", Entry{
		Message: Text{"this line of the lock is not understood, or contradicts another", "锁文件的这一行无法理解，或与另一行矛盾"},
		Hint: Text{
			"after a merge, keep one line for each name and remove the conflict marks",
			"合并之后，请为每个名字只保留一行，并删除冲突标记",
		},
	})
	LockClash = define("lock-clash", Entry{
		Message: Text{"sheetpack.lock gives {0} the same number as {1}", "sheetpack.lock 给 {0} 和 {1} 分配了相同的编号"},
		Hint:    Text{"delete the line of the one that has not been shipped", "请删除尚未发布的那一个所在的行"},
	})
	PinnedNotAFlag = define("pinned-not-a-flag", Entry{
		Message: Text{
			"sheetpack.lock gives the flag {0} the value {1}, which is not a single bit",
			"sheetpack.lock 给标志 {0} 分配的值 {1} 不是单个二进制位",
		},
		Hint: Text{
			"state its value, or delete the enum's lines from the lock to have it numbered afresh",
			"请写明它的值，或删除锁文件中该枚举的各行以重新编号",
		},
	})
	OddCells = define("odd-cells", Entry{
		Severity: Warning,
		Message:  Text{"the column is read as text only because of {0}", "仅因为 {0}，该列被当作文本"},
		Hint:     Text{"mend those cells, or state the column's type", "请修正这些单元格，或指定该列的类型"},
	})
	PunctuatedNumbers = define("punctuated-numbers", Entry{
		Severity: Warning,
		Message: Text{
			"the column is read as text: its punctuation could mark thousands, decimals or lists",
			"该列被当作文本：其中的标点可能是千位分隔符、小数点或列表分隔符",
		},
		Hint: Text{"write numbers as 1234.5, or state the column's type", "请把数字写成 1234.5，或指定该列的类型"},
	})
	NoKey = define("no-key", Entry{
		Severity: LeftOut,
		Message: Text{
			"{0} has no key and is a list: {1} was not filled and unique when first built",
			"{0} 没有主键，按列表处理：首次构建时 {1} 有空值或重复值",
		},
	})
)
