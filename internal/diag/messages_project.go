package diag

// Faults in a project's settings, files and outputs, and what a build leaves out.
var (
	BadProjectFile = define("bad-project-file", Entry{
		Message: Text{"the project file is not valid: {0}", "项目文件不合法：{0}"},
	})
	UnknownSetting = define("unknown-setting", Entry{
		Message: Text{"unknown setting {0}", "未知的设置项 {0}"},
	})
	WrongSettingType = define("wrong-setting-type", Entry{
		Message: Text{"the setting {0} has the wrong kind of value", "设置项 {0} 的值类型不对"},
		Hint: Text{
			`text goes in quotes, as do column names that have dots: columns."Reward.Item" = "int"`,
			`文本要加引号，带点的列名也要加：columns."Reward.Item" = "int"`,
		},
	})
	UnmatchedPattern = define("unmatched-pattern", Entry{
		Message: Text{"no file or sheet is called {0}", "没有名为 {0} 的文件或工作表"},
	})
	UnknownLayout = define("unknown-layout", Entry{
		Message:  Text{"there is no layout called {0}", "没有名为 {0} 的布局"},
		Expected: Text{"one of {1}", "以下之一：{1}"},
	})
	BadTarget = define("bad-target", Entry{
		Message:  Text{"{0} cannot be {1} here", "此处 {0} 不能是 {1}"},
		Expected: Text{"one of {2}", "以下之一：{2}"},
	})
	CannotRead = define("cannot-read", Entry{
		Message: Text{"cannot be read: {0}", "无法读取：{0}"},
	})
	DeadLink = define("dead-link", Entry{
		Message: Text{"this link leads nowhere, so tables may be missing", "这个链接指向的位置不存在，可能缺少了一些表"},
		Hint:    Text{"mend it, delete it, or list it under exclude", "请修复或删除它，或把它列入 exclude"},
	})
	Interrupted = define("interrupted", Entry{
		Message: Text{"stopped before the end", "尚未完成就被中止"},
	})
	NotAFile = define("not-a-file", Entry{
		Message: Text{"this is a pipe or a device, not a file", "这是管道或设备，不是文件"},
	})
	ProjectAbove = define("project-above", Entry{
		Message: Text{
			"files in this folder are part of the project in {0}, whose settings would be ignored",
			"这个目录中的文件属于 {0} 中的项目，单独使用会忽略该项目的设置",
		},
		Hint: Text{
			"give {0} as the folder; to keep this one apart, put a sheetpack.toml in it",
			"请把目录参数改为 {0}；若要让它独立，请在其中放一个 sheetpack.toml",
		},
	})
	FileTooLarge = define("file-too-large", Entry{
		Message: Text{"the file is larger than the limit of {0} MB", "文件超过了 {0} MB 的上限"},
	})
	CannotWrite = define("cannot-write", Entry{
		Message: Text{"cannot be written: {0}", "无法写入：{0}"},
	})
	ForeignFile = define("foreign-file", Entry{
		Message: Text{"an output would replace this file, which sheetpack did not write", "输出会覆盖这个并非由 sheetpack 生成的文件"},
		Hint:    Text{"move or delete it, or choose another output folder", "请移走或删除它，或另选输出目录"},
	})
	OutputClash = define("output-clash", Entry{
		Message: Text{"two different outputs would have this path", "两个不同的输出会使用同一个路径"},
		Hint:    Text{"give each target its own folders, or rename the table", "请让每个目标使用各自的目录，或重命名该表"},
	})
	StaleOutput = define("stale-output", Entry{
		Message: Text{"this output is out of date", "这个输出文件已过期"},
		Hint:    Text{"run sheetpack build and commit the result", "请运行 sheetpack build 并提交结果"},
	})
	NoTables = define("no-tables", Entry{
		Message: Text{"no tables were found", "没有找到任何表"},
		Hint: Text{
			"sheetpack init shows what it makes of each sheet, and writes a starter workbook in an empty folder",
			"sheetpack init 会显示它对每个工作表的理解，并在空目录中生成示例工作簿",
		},
	})
	NewerLock = define("newer-lock", Entry{
		Message: Text{
			"the lock pins pack version {0}, which this sheetpack cannot write",
			"锁文件固定的数据包版本是 {0}，此版本的 sheetpack 无法生成",
		},
		Hint: Text{"install a newer sheetpack", "请安装更新版本的 sheetpack"},
	})
	UnreadablePack = define("unreadable-pack", Entry{
		Message: Text{"{0}", "数据包无法读取：{0}"},
	})
	NoPacks = define("no-packs", Entry{
		Message: Text{"there are no packs in this folder", "这个目录中没有数据包"},
		Hint:    Text{"name the data folder of a build in the pack format", "请指定以 pack 格式构建出的 data 目录"},
	})
	Excluded = define("excluded", Entry{
		Severity: LeftOut,
		Message:  Text{"excluded by the project file", "已被项目文件排除"},
	})
	NotATextTable = define("text-without-tabs", Entry{
		Severity: LeftOut,
		Message:  Text{"text with no tabs in it, so not a table", "文本中没有制表符，不是表格"},
	})
	TableWithheld = define("table-withheld", Entry{
		Severity: LeftOut,
		Message:  Text{"the table {0} is not for the {1}", "表 {0} 不导出给 {1}"},
	})
	ColumnsWithheld = define("columns-withheld", Entry{
		Severity: LeftOut,
		Message:  Text{"{0} column(s) not for the {1}: {2}", "{0} 列不导出给 {1}：{2}"},
	})
	RowsWithheld = define("rows-withheld", Entry{
		Severity: LeftOut,
		Message:  Text{"{0} row(s) not for the {1}", "{0} 行不导出给 {1}"},
	})
)
