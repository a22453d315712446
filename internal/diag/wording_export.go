package diag

// What diff says about another exporter's files.
var (
	SayPairedByContent   = Text{"{0} was paired with {1} by its content.", "{0} 按内容与 {1} 配对。"}
	SayComparedWithGroup = Text{
		"Compared {0} file(s) with what the group {1} gets.",
		"已将 {0} 个文件与分组 {1} 得到的数据比较。",
	}
	SayOtherGroupMatches = Text{"With --group {0} there are no differences.", "使用 --group {0} 时没有差异。"}
)
