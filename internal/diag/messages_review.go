package diag

// Faults met while writing a report, or installing an editor's plug-in.
var (
	NotAReport = define("not-a-report", Entry{
		Message: Text{
			"the report would replace this file, which is not an earlier report",
			"报告会覆盖这个文件，但它并不是之前生成的报告",
		},
		Hint: Text{"choose another name with --out", "请用 --out 另选一个文件名"},
	})
	PluginFileChanged = define("plugin-file-changed", Entry{
		Severity: Warning,
		Message:  Text{"this file of the plug-in has been changed, and was left as it is", "插件的这个文件已被修改，未作改动"},
		Hint: Text{
			"to get sheetpack's version, delete it and install again",
			"如需使用 sheetpack 的版本，请删除它后重新安装",
		},
	})
	NotAnEditorProject = define("not-an-editor-project", Entry{
		Severity: Warning,
		Message: Text{
			"this does not look like a {0} project: it has no {1} folder",
			"这不像是 {0} 项目：其中没有 {1} 目录",
		},
	})
)
