package diag

// Faults met while writing packs and their Go reader.
var (
	BadGoPackage = define("bad-go-package", Entry{
		Message:  Text{"{0} cannot be the name of a Go package", "{0} 不能用作 Go 包名"},
		Expected: Text{"one identifier, such as gamedata", "一个标识符，例如 gamedata"},
	})
	PackTooLarge = define("pack-too-large", Entry{
		Message:  Text{"table {0} is too large for a pack", "表 {0} 太大，无法写入一个数据包"},
		Expected: Text{"fewer than {1} values in each column, and less than 2 GiB in all", "每列少于 {1} 个值，且总大小小于 2 GiB"},
		Hint:     Text{"split it into several tables", "请把它拆分成多张表"},
	})
)

// Changes that readers already shipped would refuse or misread.
var (
	TableRemoved = define("table-removed", Entry{
		Message: Text{"shipped readers need table {0}, which is gone", "已发布的读取代码需要表 {0}，但它已不存在"},
		Hint:    keepUntilRelease(),
	})
	ColumnRemoved = define("column-removed", Entry{
		Message: Text{"shipped readers need column {1} of {0}, which is gone", "已发布的读取代码需要 {0} 的列 {1}，但它已不存在"},
		Hint:    keepOrRename(),
	})
	StructFieldRemoved = define("struct-field-removed", Entry{
		Message: Text{
			"shipped readers need field {1} of {0}, which {0} no longer declares",
			"已发布的读取代码需要 {0} 的字段 {1}，但 {0} 已不再声明它",
		},
		Hint: keepOrRename(),
	})
	ColumnRetyped = define("column-retyped", Entry{
		Message:  Text{"{0}.{1} has become {3}, which shipped readers refuse", "{0}.{1} 已变为 {3}，已发布的读取代码会拒绝它"},
		Expected: Text{"{2}", "{2}"},
		Hint:     Text{"keep the type, and add a field of the new type beside it", "请保留原类型，并另加一个新类型的字段"},
	})
	ReferenceRetargeted = define("reference-retargeted", Entry{
		Message: Text{
			"{0}.{1} has become {3}, and no longer refers to the table that shipped readers expect",
			"{0}.{1} 已变为 {3}，不再引用已发布的读取代码所预期的表",
		},
		Expected: Text{"{2}", "{2}"},
		Hint:     Text{"keep the reference, and add the new field beside it", "请保留原引用，并另加一个新字段"},
	})
	ShapeChanged = define("shape-changed", Entry{
		Message: Text{
			"shipped readers take {0} as a single record, which it no longer is",
			"已发布的读取代码把 {0} 当作单条记录，但它已不再是",
		},
		Hint: keepUntilRelease(),
	})
	KeyChanged = define("key-changed", Entry{
		Message: Text{
			"shipped readers find the rows of {0} by {1}, which is no longer its key",
			"已发布的读取代码按 {1} 查找 {0} 的行，但它已不再是主键",
		},
		Hint: Text{"keep the key; a unique lookup can be added beside it", "请保留原主键；可以另加一个唯一索引"},
	})
	LookupRemoved = define("lookup-removed", Entry{
		Message: Text{
			"shipped readers need the lookup of {0} by {1}, which is gone",
			"已发布的读取代码需要 {0} 按 {1} 的索引，但它已不存在",
		},
		Hint: keepUntilRelease(),
	})
	UniquenessLost = define("uniqueness-lost", Entry{
		Message: Text{
			"shipped readers need the lookup of {0} by {1} to be unique, which it no longer is",
			"已发布的读取代码要求 {0} 按 {1} 的索引唯一，但它已不再唯一",
		},
		Hint: keepUntilRelease(),
	})
	EnumMemberRemoved = define("enum-member-removed", Entry{
		Message: Text{"shipped readers know {2} as {0}.{1}, which is gone", "已发布的读取代码把 {2} 当作 {0}.{1}，但它已不存在"},
		Hint:    Text{"keep the member, so that its number is not given to another", "请保留该成员，以免它的编号被分给其他成员"},
	})
	EnumMemberRenumbered = define("enum-member-renumbered", Entry{
		Message:  Text{"{0}.{1} has become {3}, which shipped readers would misread", "{0}.{1} 已变为 {3}，已发布的读取代码会误读它"},
		Expected: Text{"{2}", "{2}"},
	})
	EnumFlagsChanged = define("enum-flags-changed", Entry{
		Message: Text{
			"{0} has changed between an enum and flags, which shipped readers would misread",
			"{0} 在枚举和标志位之间发生了变化，已发布的读取代码会误读它",
		},
		Hint: keepUntilRelease(),
	})
	EnumMemberAdded = define("enum-member-added", Entry{
		Severity: Warning,
		Message: Text{
			"{0}.{1} is new: shipped readers get its number, {2}, with no name",
			"{0}.{1} 是新增的：已发布的读取代码只能得到编号 {2}，没有名称",
		},
	})
	SubtypeRemoved = define("subtype-removed", Entry{
		Message: Text{"shipped readers need the subtype {0} of {1}, which is gone", "已发布的读取代码需要 {1} 的子类型 {0}，但它已不存在"},
		Hint:    keepUntilRelease(),
	})
	SubtypeRenumbered = define("subtype-renumbered", Entry{
		Message:  Text{"the id of {0} has become {2}, which shipped readers refuse", "{0} 的编号已变为 {2}，已发布的读取代码会拒绝它"},
		Expected: Text{"{1}", "{1}"},
		Hint:     Text{"restore the sheetpack.lock of the shipped build", "请恢复已发布版本的 sheetpack.lock"},
	})
	ParentChanged = define("parent-changed", Entry{
		Message: Text{"the parent of {0} has changed, which shipped readers refuse", "{0} 的父类型已改变，已发布的读取代码会拒绝它"},
		Hint:    keepUntilRelease(),
	})
	SubtypeAdded = define("subtype-added", Entry{
		Severity: Warning,
		Message:  Text{"{0} is new: shipped readers get only the fields of {1}", "{0} 是新增的：已发布的读取代码只能读到 {1} 的字段"},
	})
)

func keepUntilRelease() Text {
	return Text{"undo the change, or ship new code with the data", "请撤销此更改，或随数据一起发布新代码"}
}
