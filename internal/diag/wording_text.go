package diag

// What the commands for text say.
var (
	SayText = Text{"text of {0}", "{0} 的文本"}

	SayTextWritten = Text{
		"Wrote {0}: {1} text(s), {2} to translate, {3} to review.",
		"已写入 {0}：共 {1} 段文本，{2} 段待翻译，{3} 段待审校。",
	}
	SayTextUnchanged = Text{
		"{0} is up to date: {1} text(s), {2} to translate, {3} to review.",
		"{0} 已是最新：共 {1} 段文本，{2} 段待翻译，{3} 段待审校。",
	}
	SayTextImported   = Text{"{0}: {1} translation(s) taken in.", "{0}：导入了 {1} 条译文。"}
	SayNoTextToExport = Text{"No text belongs in a file: tag a column translate.", "没有需要导出的文本：请给列加上 translate 标签。"}

	// SayStatusHeadings has a tab between the columns.
	SayStatusHeadings = Text{
		"Locale\tTexts\tTranslated\tOut of date\tMissing\tCoverage\tWords left",
		"语言\t文本\t已翻译\t已过时\t缺失\t覆盖率\t剩余字数",
	}
)
