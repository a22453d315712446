package diag

// Files that cannot be read as workbooks.
var (
	UnsupportedFile = define("unsupported-file", Entry{
		Message: Text{"{0} files cannot be read", "无法读取 {0} 文件"},
		Hint:    Text{"save it as .xlsx, or move it out of the folder", "请另存为 .xlsx，或将它移出文件夹"},
	})
	OldWorkbook = define("old-workbook", Entry{
		Message: Text{"this file is a lone sheet in the format of Excel 4 or earlier", "此文件是 Excel 4 或更早格式的单张工作表"},
		Hint:    Text{"open it and save it as .xlsx; renaming does not convert it", "请打开后另存为 .xlsx；只改文件名不会转换格式"},
	})
	ProtectedWorkbook = define("protected-workbook", Entry{
		Message: Text{"the workbook is protected by a password", "工作簿已用密码加密"},
		Hint:    Text{"open it, remove the password and save it", "请打开它，去掉密码后保存"},
	})
	NotAWorkbook = define("not-a-workbook", Entry{
		Message: Text{"despite its name, this file is not a workbook", "此文件不是工作簿，与扩展名不符"},
		Hint:    Text{"open it and save it as .xlsx", "请打开后另存为 .xlsx"},
	})
	DamagedWorkbook = define("damaged-workbook", Entry{
		Message: Text{"the workbook is damaged, or still being written", "工作簿已损坏，或尚未写完"},
		Hint:    repairWorkbook,
	})
	DamagedPart = define("damaged-part", Entry{
		Message: Text{"the workbook is damaged: its part {0} is missing or cannot be read", "工作簿已损坏：其中的 {0} 缺失或无法读取"},
		Hint:    repairWorkbook,
	})
	DamagedCell = define("damaged-cell", Entry{
		Message: Text{"the workbook is damaged: what this cell stores makes no sense", "工作簿已损坏：此单元格存储的内容无效"},
		Hint:    repairWorkbook,
	})
	CellOutOfOrder = define("cell-out-of-order", Entry{
		Message: Text{
			"the workbook is damaged: this cell is stored twice, or after a later row",
			"工作簿已损坏：此单元格被存储了两次，或排在后面的行之后",
		},
		Hint: repairWorkbook,
	})

	repairWorkbook = Text{"open it and save it again, or restore an earlier copy", "请打开后重新保存，或恢复之前的版本"}
)

// Faults in CSV and tab-separated files.
var (
	NeedsEncoding = define("needs-encoding", Entry{
		Message: Text{"this line is not UTF-8 text", "这一行不是 UTF-8 文本"},
		Hint: Text{
			"save the file as UTF-8, or name its encoding in the encoding setting: " +
				"gbk, big5, shift_jis, euc-kr, windows-1252, utf-16le…",
			"请将文件保存为 UTF-8，或用 encoding 设置指明它的编码：gbk、big5、shift_jis、euc-kr、windows-1252、utf-16le……",
		},
		Folds: true,
	})
	WrongEncoding = define("wrong-encoding", Entry{
		Message: Text{"this line is not {0} text", "这一行不是 {0} 编码的文本"},
		Hint:    Text{"correct the encoding setting, or save the file as UTF-8", "请更正 encoding 设置，或将文件保存为 UTF-8"},
	})
	DamagedText = define("damaged-text", Entry{
		Message: Text{
			"this line is not {0} text, although the file's byte-order mark says so",
			"这一行不是 {0} 编码的文本，与文件的字节顺序标记不符",
		},
		Hint: Text{"type the line again, and save the file as UTF-8", "请重新输入这一行，并将文件保存为 UTF-8"},
	})
	UnknownEncoding = define("unknown-encoding", Entry{
		Message: Text{"the encoding setting {0} is not a known encoding", "encoding 设置 {0} 不是已知的编码"},
		Expected: Text{
			"a name such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1252",
			"utf-8、gbk、big5、shift_jis、euc-kr、windows-1252 之类的名称",
		},
	})
	BadDelimiter = define("bad-delimiter", Entry{
		Message: Text{"the delimiter setting {0} cannot separate cells", "delimiter 设置 {0} 不能用来分隔单元格"},
		Expected: Text{
			"tab, or one ASCII character other than a quote, such as , or ;",
			"tab，或引号以外的一个 ASCII 字符，如 , 或 ;",
		},
	})
	UnclearDelimiter = define("unclear-delimiter", Entry{
		Message: Text{"the cells could be separated by commas or by semicolons", "无法确定单元格是用逗号还是分号分隔的"},
		Hint:    Text{"say which in the delimiter setting", "请用 delimiter 设置指明"},
		Folds:   true,
	})
	BackslashQuote = define("backslash-quote", Entry{
		Message: Text{"a backslash does not escape a quote in CSV", "CSV 中不能用反斜杠转义引号"},
		Hint:    Text{`double each quote inside the cell: "say ""hi"""`, `请把单元格内的每个引号写两次："say ""hi"""`},
	})
	MergeConflict = define("merge-conflict", Entry{
		Message: Text{"the file has the conflict markers of an unfinished merge", "文件中有未解决的合并冲突标记"},
		Hint:    Text{"choose between the two versions, and delete the marker lines", "请在两个版本之间做出选择，并删除标记行"},
	})
	LargeFilePointer = define("lfs-pointer", Entry{
		Message: Text{"this is a Git LFS pointer, not the file itself", "这是 Git LFS 的指针，而不是文件本身"},
		Hint:    Text{"run git lfs pull", "请运行 git lfs pull"},
		Folds:   true,
	})
	UnclosedQuote = define("unclosed-quote", Entry{
		Message: Text{"the quote that opens this cell is not closed where the cell ends", "此单元格开头的引号没有在单元格结尾处闭合"},
		Hint: Text{
			`put the whole cell in quotes and double each quote inside it: "say ""hi"""`,
			`请给整个单元格加上引号，并把其中的每个引号写两次："say ""hi"""`,
		},
	})
)

// Limits on one spreadsheet file; {0} is the limit.
var (
	WorkbookTooLarge = define("workbook-too-large", Entry{
		Message: Text{
			"with its part {1}, the workbook inflates past the limit of {0} MiB for a file of its size",
			"解压到 {1} 时，工作簿超过了这种大小的文件 {0} MiB 的上限",
		},
		Hint: splitFile,
	})
	WorkbookTooDeep = define("workbook-too-deep", Entry{
		Message: Text{"the workbook's XML is nested past the limit of {0} levels", "工作簿的 XML 嵌套超过了 {0} 层的上限"},
		Hint:    repairWorkbook,
	})
	BadCellAddress = define("bad-cell-address", Entry{
		Message: Text{"{1} is not an address within the limit of A1 to {0}", "{1} 不是 A1 到 {0} 这一上限范围内的地址"},
		Hint:    repairWorkbook,
	})
	TooManyLines   = fileLimit("too-many-lines", "rows", "行")
	TooManyColumns = fileLimit("too-many-columns", "columns", "列")
	TooManyCells   = fileLimit("too-many-cells", "cells", "个单元格")
	SheetTooLarge  = fileLimit("sheet-too-large", "rows times columns", "行数乘列数")
	TooMuchText    = fileLimit("too-much-text", "MiB of text", "MiB 文本")
	TextTooLong    = fileLimit("text-too-long", "MiB in one cell or XML tag", "MiB（单个单元格或 XML 标签）")
	TooManyStrings = fileLimit("too-many-strings", "shared strings", "个共享字符串")
	TooManyStyles  = fileLimit("too-many-styles", "cell formats", "种单元格格式")
	TooManyMerges  = fileLimit("too-many-merges", "merged ranges", "个合并区域")
	TooManySheets  = fileLimit("too-many-sheets", "sheets", "个工作表")

	splitFile = Text{"remove what is not needed, or split the file", "请删除不需要的内容，或拆分文件"}
)

func fileLimit(code Code, english, chinese string) Code {
	return define(code, Entry{
		Message: Text{"the file is over the limit of {0} " + english, "文件超过了上限：{0} " + chinese},
		Hint:    splitFile,
	})
}
