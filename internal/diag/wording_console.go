package diag

// What any command says of a file that it creates.
var (
	SayWrote        = Text{"Wrote {0}.", "已写入 {0}。"}
	SayAlreadyThere = Text{"{0} is already there, and was left as it is.", "{0} 已存在，未作改动。"}
)
