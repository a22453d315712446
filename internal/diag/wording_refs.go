package diag

// What refs prints.
var (
	SayReferenceCount = Text{"{2} cell(s) refer to {0} {1}.", "有 {2} 个单元格引用 {0} {1}。"}
	SayUnusedCount    = Text{"Nothing refers to {1} row(s) of {0}.", "{0} 中有 {1} 行没有被引用。"}
)
