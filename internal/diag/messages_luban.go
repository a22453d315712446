package diag

// What is wrong in a project that luban.conf describes.
var (
	LubanBadConf = define("luban-bad-conf", Entry{
		Message: Text{"Luban's settings are not valid: {0}", "Luban 配置无效：{0}"},
	})
	LubanNotAdopted = define("luban-not-adopted", Entry{
		Severity: Warning,
		Message: Text{
			"this file is not followed, since the lock was made without it",
			"锁文件生成时未使用此文件，因此不按它读取",
		},
		Hint: Text{
			`to read the project as Luban does, add conf = "{0}" under [luban] in sheetpack.toml, ` +
				`or delete the lock; conf = "none" goes on without it`,
			`要按 Luban 的方式读取，请在 sheetpack.toml 的 [luban] 下添加 conf = "{0}"，或删除锁文件；` +
				`conf = "none" 表示继续不使用它`,
		},
	})
	LubanUnknownTarget = define("luban-unknown-target", Entry{
		Message:  Text{"the group {0} is not one of Luban's targets", "分组 {0} 不是 Luban 的导出目标"},
		Expected: Text{"one of {1}", "{1} 之一"},
	})
	LubanUnknownGroup = define("luban-unknown-group", Entry{
		Severity: Warning,
		Message:  Text{"luban.conf has no group {0}, so it reaches no target", "luban.conf 中没有分组 {0}，它不属于任何导出目标"},
		Expected: Text{"any of {1}, parted by commas", "{1}，多个用逗号分隔"},
	})
	LubanUnusedOption = define("luban-unused-option", Entry{
		Severity: LeftOut,
		Message:  Text{"the option {0} has no effect here", "选项 {0} 在这里不起作用"},
	})
	LubanMissingFile = define("luban-missing-file", Entry{
		Message: Text{"there is no file or folder {0}", "找不到文件或目录 {0}"},
	})
	LubanNoSheet = define("luban-no-sheet", Entry{
		Message: Text{"{0} has no sheet that starts with ## in A1", "{0} 中没有 A1 以 ## 开头的工作表"},
	})
	LubanUnmarkedSheet = define("luban-unmarked-sheet", Entry{
		Severity: LeftOut,
		Message:  Text{"Luban does not read a sheet without ## in A1", "A1 不以 ## 开头的工作表，Luban 不会读取"},
	})
	LubanUnlisted = define("luban-unlisted", Entry{
		Severity: LeftOut,
		Message:  Text{"no table has this as an input", "没有任何表以它为输入"},
	})
	LubanNotImported = define("luban-not-imported", Entry{
		Severity: Warning,
		Message: Text{
			"this is not imported, since Luban 4.4.1 to 4.10.2 take only letters, digits and dots after the #",
			"未导入此文件：Luban 4.4.1 至 4.10.2 只接受 # 后由字母、数字和点组成的文件名",
		},
		Hint: Text{
			`if your Luban imports it, add options = ["tableImporter.filePattern=#([^-]+)(-.*)?$"] under [luban]`,
			`如果你的 Luban 会导入它，请在 [luban] 下添加 options = ["tableImporter.filePattern=#([^-]+)(-.*)?$"]`,
		},
	})
	LubanUnreadColumn = define("luban-unread-column", Entry{
		Severity: LeftOut,
		Message:  Text{"no field of {1} takes the values under {0}", "{0} 列的值不对应 {1} 的任何字段"},
	})
	LubanRefusedInput = define("luban-refused-input", Entry{
		Message: Text{"{0} has an input of the kind {1}, which is not supported", "{0} 的输入是 {1} 文件，不支持这种格式"},
		Hint: Text{
			`convert it to JSON, or leave the table out: leave_out = [{2}] under [luban] in sheetpack.toml`,
			`请转换为 JSON，或跳过该表：在 sheetpack.toml 的 [luban] 下添加 leave_out = [{2}]`,
		},
	})
	LubanTableLeftOut = define("luban-table-left-out", Entry{
		Severity: LeftOut,
		Message:  Text{"{0} is not built, and references to it are not checked", "不生成 {0}，也不检查对它的引用"},
	})
	LubanSetting = define("luban-setting", Entry{
		Message: Text{"the setting {0} does not apply where luban.conf is followed", "按 luban.conf 读取时不能使用设置 {0}"},
		Hint:    Text{"say it in Luban's definitions", "请在 Luban 的定义中声明"},
	})
	LubanBadDefinition = define("luban-bad-definition", Entry{
		Message:  Text{"{0} cannot stand here", "这里不能使用 {0}"},
		Expected: Text{"{1}", "{1}"},
	})
	LubanLacks = define("luban-lacks", Entry{
		Message: Text{"{0} lacks {1}", "{0} 缺少 {1}"},
	})
	LubanBadType = define("luban-bad-type", Entry{
		Message: Text{"{0} is not a type that Luban's definitions have", "Luban 的定义中没有类型 {0}"},
		Expected: Text{
			"a type such as int, string?, (list#sep=;),item.Reward or map,int,float",
			"类型，例如 int、string?、(list#sep=;),item.Reward 或 map,int,float",
		},
	})
	LubanMapper = define("luban-mapper", Entry{
		Severity: LeftOut,
		Message:  Text{"this mapper of {0} is not applied", "未应用 {0} 的这个 mapper"},
		Hint:     Text{"a target's setting types does the same", "目标的 types 设置可以起到同样的作用"},
	})
	LubanConfAbove = define("luban-conf-above", Entry{
		Message: Text{
			"this folder is part of the Luban project in {0}, whose groups and rules would not be followed",
			"此目录属于 {0} 中的 Luban 项目，这样构建不会遵循它的分组和规则",
		},
		Hint: Text{
			"give that folder; or put a sheetpack.toml in this one to read its sheets by themselves",
			"请改为指定该目录；或在此目录放一个 sheetpack.toml，单独读取其中的表",
		},
	})
	LubanNeedsConf = define("luban-needs-conf", Entry{
		Message: Text{"the setting {0} applies only where a luban.conf is followed", "设置 {0} 仅在按 luban.conf 读取时有效"},
	})
	LubanTaggedRows = define("luban-tagged-rows", Entry{
		Message: Text{"some rows are tagged {0}, and nothing says whether they ship", "有些行带有标签 {0}，但未说明是否导出"},
		Hint:    Text{"give the tags that Luban is given with -e, or none", "请填写传给 Luban 的 -e 参数的标签；没有则留空"},
	})
	LubanExcludedRows = define("luban-excluded-rows", Entry{
		Severity: LeftOut,
		Message:  Text{"{0} row(s) of {1} are left out by their tags", "{1} 有 {0} 行因标签而未导出"},
	})
	LubanBadValue = define("luban-bad-value", Entry{
		Message:  Text{"{0} cannot be read as {1}", "{0} 无法读作 {1}"},
		Expected: Text{"a form such as {2}", "类似 {2} 的写法"},
	})
	LubanShortValue = define("luban-short-value", Entry{
		Message:  Text{"the value ends where {0} should follow", "值在应为 {0} 的地方提前结束了"},
		Expected: Text{"a form such as {1}", "类似 {1} 的写法"},
	})
	LubanSurplus = define("luban-surplus", Entry{
		Severity: Warning,
		Message: Text{
			"{0} is beyond the end of the value, and is dropped as Luban drops it",
			"{0} 超出了值的末尾，与 Luban 一样被丢弃",
		},
	})
	LubanDefaultValue = define("luban-default-value", Entry{
		Message: Text{"the type has a !, so the value may not be zero or empty", "类型带有 !，值不能为零或为空"},
	})
	LubanZeroReference = define("luban-zero-reference", Entry{
		Severity: Warning,
		Message:  Text{"zero or a blank is taken for no reference to {0}", "零或空值被视为不引用 {0}"},
		Hint:     Text{"if that is meant, write ref={0}?", "如果确实如此，请写成 ref={0}?"},
	})
	LubanGuessedEncoding = define("luban-guessed-encoding", Entry{
		Severity: Warning,
		Message:  Text{"the file is not UTF-8, and is read as GBK", "文件不是 UTF-8，按 GBK 读取"},
		Hint:     Text{"save it as UTF-8, or state its encoding", "请另存为 UTF-8，或设置 encoding"},
	})
)
