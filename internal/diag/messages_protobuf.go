package diag

// Faults met while making a protobuf schema, or rendering a team's own templates.
var (
	BadProtobufPackage = define("bad-protobuf-package", Entry{
		Message:  Text{"{0} cannot be a protobuf package", "{0} 不能用作 protobuf 包名"},
		Expected: Text{"identifiers joined by dots, such as MyGame.Data", "用点连接的标识符，例如 MyGame.Data"},
	})
	ProtobufNumberTooLarge = define("protobuf-number-too-large", Entry{
		Message: Text{
			"{0} has the number {1}, which is too large for a protobuf field",
			"{0} 的编号是 {1}，超出了 protobuf 字段可用的范围",
		},
		Expected: Text{"at most {2}", "不超过 {2}"},
		Hint:     Text{"correct its line in sheetpack.lock", "请修改 sheetpack.lock 中对应的行"},
	})
	TemplateOutputTaken = define("template-output-taken", Entry{
		Message: Text{"the template would write {0}, but another output has that path", "模板要写入 {0}，但另一个输出已使用该路径"},
		Hint:    Text{"rename the template, or give SaveAs another path", "请重命名模板，或为 SaveAs 指定另一个路径"},
	})
)
