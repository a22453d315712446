package diag

// ReportLabels words the page that report writes. Its script fills in {0} and {1}.
func ReportLabels(language Language) map[string]string {
	worded := map[string]string{}
	for name, text := range map[string]Text{
		"language": {"en", "zh-CN"},
		"report":   {"Data report", "数据报告"},
		"group":    {"Group", "分组"},
		"overview": {"Overview", "概览"},
		"faults":   {"Faults", "问题"},
		"errors":   {"Errors", "错误"},
		"warnings": {"Warnings", "警告"},
		"error":    {"error", "错误"},
		"warning":  {"warning", "警告"},
		"noFaults": {"Every check has passed.", "所有检查均已通过。"},
		"unlisted": {"Faults that only the console lists:", "仅在控制台中列出的问题："},
		"outlined": {
			"Details are left out, as they may not be for this group. " +
				"The console has them, and so has a report with --group all.",
			"详情可能不属于此分组，已省略。可在控制台或 --group all 的报告中查看。",
		},
		"doubtful": {
			"Some values are left out until the faults that may decide who gets them are mended.",
			"部分问题可能影响数据导出给谁；修正之前，相关的值不予显示。",
		},
		"masked":     {"Not for this group", "不属于此分组"},
		"showRow":    {"Show the row", "查看该行"},
		"tables":     {"Tables", "表"},
		"rows":       {"Rows", "行数"},
		"packed":     {"Size as packs", "数据包大小"},
		"bytes":      {"Where the bytes are", "字节分布"},
		"columns":    {"Largest columns", "最大的列"},
		"rest":       {"indexes and header", "索引和文件头"},
		"findTable":  {"Find a table", "查找表"},
		"search":     {"Search rows, or Column: text", "搜索行，或输入“列名: 文本”"},
		"count":      {"{0} of {1} rows", "{0} / {1} 行"},
		"missingRow": {"There is no row {0}.", "没有 {0} 这一行。"},
		"close":      {"Close", "关闭"},
		"noScript":   {"Tables and sizes need JavaScript.", "查看表和大小需要启用 JavaScript。"},
	} {
		worded[name] = text[language]
	}
	return worded
}
