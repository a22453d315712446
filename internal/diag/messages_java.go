package diag

var (
	BadJavaPackage = define("bad-java-package", Entry{
		Message: Text{"{0} cannot be the name of a Java package", "{0} 不能用作 Java 包名"},
		Expected: Text{
			"ASCII identifiers joined by dots, such as com.example.data, of which the first is not java",
			"用点连接的 ASCII 标识符，例如 com.example.data，且第一段不是 java",
		},
	})
)
