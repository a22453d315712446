package diag

// Faults of .xls and .ods files.
var (
	MarkupAsWorkbook = define("markup-as-workbook", Entry{
		Message: Text{"despite its name, this file is not a workbook but {0}", "此文件的实际内容是 {0}，不是工作簿，与扩展名不符"},
		Hint:    Text{"open it and save it as .xlsx", "请打开后另存为 .xlsx"},
	})
	TextAsWorkbook = define("text-as-workbook", Entry{
		Message: Text{"despite its name, this file is not a workbook but a text table", "此文件的实际内容是文本表格，不是工作簿，与扩展名不符"},
		Hint:    Text{"rename it to end in {0}", "请将扩展名改为 {0}"},
	})
	WorkbookEncoding = define("workbook-encoding", Entry{
		Message: Text{"this text of an Excel 95 workbook cannot be read as {0}", "Excel 95 工作簿中的这段文字无法按 {0} 读取"},
		Hint: Text{
			"save the file as .xlsx, or name its encoding in the encoding setting: gbk, big5, shift_jis, windows-1252…",
			"请将文件另存为 .xlsx，或用 encoding 设置指明它的编码：gbk、big5、shift_jis、windows-1252……",
		},
	})
	ConvertedWorkbook = define("converted-workbook", Entry{
		Message: Text{
			"{0} has the same name, so one of the two may be a stale copy of the other",
			"{0} 与此文件同名，其中一个可能是另一个的过时副本",
		},
		Hint: Text{
			"delete the one that is not kept up to date, or give it skip = true under [sheets]",
			"请删除不再维护的那一个，或在 [sheets] 下为它设置 skip = true",
		},
	})
)
