package diag

// Faults in the numbers that shipped code knows things by.
var (
	NumberReused = define("number-reused", Entry{
		Message: Text{
			"{0} takes the number {1}, which shipped code and saved data know as {2}",
			"{0} 使用了编号 {1}，但已发布的代码和存档把该编号当作 {2}",
		},
		Hint: Text{
			"give {0} another number; if it is {2} renamed, keep one line for {1} in sheetpack.lock, named {0}",
			"请给 {0} 另选一个编号；如果它是由 {2} 改名而来，请在 sheetpack.lock 中只保留一行编号 {1}，并改用新名字",
		},
	})
	FieldNumberGone = define("field-number-gone", Entry{
		Message: Text{
			"shipped readers need field number {1} of {0}, which has been removed, retyped or renumbered",
			"已发布的读取代码需要 {0} 的 {1} 号字段，但它已被删除、改变类型或重新编号",
		},
		Hint: Text{
			"sheetpack.lock has its name or its type; undo the change, or ship new code with the data",
			"sheetpack.lock 记录了它的名字或类型；请撤销此更改，或随数据一起发布新代码",
		},
	})
	FieldNumberRetyped = define("field-number-retyped", Entry{
		Message: Text{
			"{0}.{1} has the number {2}, under which the shipped data holds something other than {3}",
			"{0}.{1} 的编号是 {2}，但已发布的数据在该编号下存放的不是 {3}",
		},
		Hint: Text{"restore the sheetpack.lock of the shipped build", "请恢复已发布版本的 sheetpack.lock"},
	})
	BundlingChanged = define("bundling-changed", Entry{
		Message: Text{
			"the data was shipped with bundle = {0}, and its readers cannot open the other form",
			"已发布的数据使用 bundle = {0}，其读取代码无法打开另一种形式",
		},
		Hint: keepUntilRelease(),
	})
)
