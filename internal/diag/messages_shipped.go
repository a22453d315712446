package diag

// Faults in what a live game must keep as it was shipped.
var (
	StoredNameTaken = define("stored-name-taken", Entry{
		Message: Text{"{0} and {1} would both be stored as {2}", "{0} 和 {1} 都会以 {2} 为名存储"},
		Hint:    Text{"give the newer one another name with the tag stored=", "请用 stored= 标签给较新的那个另起一个存储名"},
	})
	KeysGone = define("keys-gone", Entry{
		Severity: Warning,
		Message:  Text{"{0} has lost {1} shipped key(s): {2}", "{0} 少了 {1} 个已发布的主键：{2}"},
		Hint: Text{
			"players may still own them; to make this an error, give the table permanent = true",
			"玩家可能仍持有它们；如需将此视为错误，请为该表设置 permanent = true",
		},
	})
	PermanentKeysGone = define("permanent-keys-gone", Entry{
		Message: Text{"{0} is permanent, but has lost {1} shipped key(s): {2}", "{0} 是永久表，却少了 {1} 个已发布的主键：{2}"},
		Hint:    Text{"put the rows back, and mark them as retired in a column", "请恢复这些行，并用一列标记它们已停用"},
	})
	PermanentWithoutKey = define("permanent-without-key", Entry{
		Severity: Warning,
		Message:  Text{"{0} is marked permanent, but has no key to keep", "{0} 被标记为永久表，却没有主键"},
	})
	KeysNotCompared = define("keys-not-compared", Entry{
		Severity: Warning,
		Message: Text{
			"shipped keys cannot be compared with data in the {0} format",
			"无法将已发布的主键与 {0} 格式的数据比较",
		},
	})
)

var SayComparingWithTarget = Text{"Comparing {0} with the target {1}.", "正在将 {0} 与目标 {1} 比较。"}

func keepOrRename() Text {
	return Text{
		keepUntilRelease()[English] + "; if it was renamed, tag it stored={1}",
		keepUntilRelease()[Chinese] + "；如果只是改了名，请给它加上 stored={1} 标签",
	}
}
