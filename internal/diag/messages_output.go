package diag

// An output that no longer belongs, and that is not deleted because its bytes are not the ones written.
// A build warns of it, and check --outputs fails.
var (
	LeftoverOutput = define("leftover-output", Entry{Severity: Warning, Message: leftoverMessage, Hint: leftoverHint})
	StrayOutput    = define("stray-output", Entry{Message: leftoverMessage, Hint: leftoverHint})

	leftoverMessage = Text{
		"this old output does not belong here, but it has been changed, so sheetpack does not delete it",
		"这个旧输出已不属于此处，但它被改动过，因此 sheetpack 不会删除它",
	}
	leftoverHint = Text{
		"delete it, or move it if it is your work: it may hold data that this target must not get",
		"请删除它；如果是你自己的内容，请移走：其中可能有此目标不应得到的数据",
	}
)
