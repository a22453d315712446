package diag

// Faults in what a live game must keep as it was shipped.
var (
	StoredNameTaken = define("stored-name-taken", Entry{
		Message: Text{"{0} and {1} would both be stored as {2}", "{0} 和 {1} 都会以 {2} 为名存储"},
		Hint:    Text{"give the newer one another name with the tag stored=", "请用 stored= 标签给较新的那个另起一个存储名"},
	})
)

func keepOrRename() Text {
	return Text{
		keepUntilRelease()[English] + "; if it was renamed, tag it stored={1}",
		keepUntilRelease()[Chinese] + "；如果只是改了名，请给它加上 stored={1} 标签",
	}
}
