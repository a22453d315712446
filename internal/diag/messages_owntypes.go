package diag

// Faults in a target's setting types.
var (
	UndeclaredOwnType = define("undeclared-own-type", Entry{
		Message: Text{"types names {0}, which is no enum or struct", "types 中的 {0} 不是枚举或结构体"},
	})
	BadOwnType = define("bad-own-type", Entry{
		Message: Text{"for {0}, {1} cannot be {2}", "{0} 的 {1} 不能是 {2}"},
		Expected: Text{
			"only names, and none that the generated code declares: {3}",
			"只能是名称，且不能与生成代码中的名称相同：{3}",
		},
	})
	NoConversion = define("no-conversion", Entry{
		Message: Text{"the struct {0} has a type of your own, but no convert", "结构体 {0} 指定了自定义类型，但没有 convert"},
		Hint:    Text{"name a function that takes the generated {0}", "请指定一个以生成的 {0} 为参数的函数"},
	})
	ConvertedKey = define("converted-key", Entry{
		Message: Text{
			"the enum {0} is a key in the field {1}, and a converted value cannot be looked up",
			"枚举 {0} 在字段 {1} 中用作键，而转换后的值无法用于查找",
		},
		Hint: Text{
			"leave out convert, and give your enum the same numbers",
			"请去掉 convert，并让自定义枚举使用相同的数值",
		},
	})
	ConversionInProtobufNet = define("conversion-in-protobuf-net", Entry{
		Message: Text{
			"{0} cannot be converted in classes that protobuf-net reads and writes",
			"由 protobuf-net 读写的类中不能转换 {0}",
		},
		Hint: Text{
			"set protobuf_net = false, or convert in a property of your own: the classes are partial",
			"请设置 protobuf_net = false，或在自己的属性中转换：这些类是 partial 的",
		},
	})
)
