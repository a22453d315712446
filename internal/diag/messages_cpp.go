package diag

// Settings that a C++ target cannot have.
var (
	BadCppNamespace = define("bad-cpp-namespace", Entry{
		Message: Text{"{0} cannot be the name of a C++ namespace", "{0} 不能用作 C++ 命名空间"},
		Expected: Text{
			"identifiers that are neither keywords nor common macros, such as game::data",
			"既不是关键字也不是常见宏的标识符，例如 game::data",
		},
	})
	EnvelopeWithoutOpener = define("envelope-without-opener", Entry{
		Message: Text{
			"{0} cannot be used with lang = \"{1}\", whose standard library can neither inflate nor decrypt",
			"{0} 不能与 lang = \"{1}\" 一起使用：该语言的标准库既不能解压也不能解密",
		},
		Hint: Text{
			"remove it from this target, and let the game's own archives compress or encrypt the files",
			"请从该目标中删除它，改用游戏自己的资源包来压缩或加密这些文件",
		},
	})
)
