package diag

// Faults in tags that only some readers of XNB files can honour.
var (
	TagNeedsOwnClasses = define("tag-needs-own-classes", Entry{
		Message: Text{
			"the tag {0} is for a game's own classes, but this target generates them",
			"标签 {0} 用于游戏自己的类，但此目标会生成这些类",
		},
		Hint: Text{
			"set reflective = true or existing_classes = true on the target, or remove the tag",
			"在目标中设置 reflective = true 或 existing_classes = true，或删除该标签",
		},
	})
	TagNeedsOwnReader = define("tag-needs-own-reader", Entry{
		Message: Text{
			"the tag {0} describes a game's own reader, but none reads this field",
			"标签 {0} 描述的是游戏自己的读取器，但没有这样的读取器读取此字段",
		},
		Hint: Text{"name the reader on the struct, with reader=", "在结构体上用 reader= 指明读取器"},
	})
	TagNeedsGeneratedReader = define("tag-needs-generated-reader", Entry{
		Message: Text{
			"the tag {0} needs a generated reader to fill a member, but none does here",
			"标签 {0} 需要由生成的读取器填充成员，但此处没有",
		},
		Hint: Text{
			"give the struct reader=generated; or if the game fills the member itself, leave its name out",
			"为结构体加上 reader=generated；若由游戏自己填充该成员，则不要写出成员名",
		},
	})
	LinkOutOfReach = define("link-out-of-reach", Entry{
		Message: Text{"the generated reader cannot resolve this {0} field", "生成的读取器无法解析此 {0} 字段"},
		Expected: Text{
			"a class, and not a value type, that generated readers read all the way from the top of the asset",
			"一个类（而非值类型），且从资源顶层起全部由生成的读取器读取",
		},
		Hint: Text{"into=none keeps just the key", "into=none 表示只保留键"},
	})
	BadReadTag = define("bad-read-tag", Entry{
		Message: Text{"a reader cannot take a value of {0} in this way", "读取器无法以这种方式读取 {0} 类型的值"},
		Expected: Text{
			"direct, object, raw, inline, values or none, one for each level of the type",
			"direct、object、raw、inline、values 或 none，类型的每一层写一个",
		},
	})
	UntaggedSubtype = define("untagged-subtype", Entry{
		Message: Text{
			"{0} has the subtype {1} here, which read={2} has no way to tell the game's reader",
			"{0} 在此处使用了子类型 {1}，而 read={2} 无法将其告知游戏的读取器",
		},
	})
	GuessedTypes = define("guessed-types", Entry{
		Message: Text{
			"the types were guessed from values, and the game's reader would misread a wrong one in silence",
			"类型是根据值推测的，一旦有误，游戏的读取器会读错而不报错",
		},
		Hint: Text{
			"delete the file and run sheetpack init --assembly Game.dll; or check each type and delete its first line",
			"删除该文件并运行 sheetpack init --assembly Game.dll；或逐一核对类型后删除文件的第一行",
		},
	})
	InferredForReader = define("inferred-for-reader", Entry{
		Message: Text{
			"the type {0} was inferred from values, and the game's reader would misread a wrong one in silence",
			"类型 {0} 是根据值推断的，一旦有误，游戏的读取器会读错而不报错",
		},
		Hint: Text{
			"state the column's type, or set the target's assembly to the game's .dll file",
			"写明该列的类型，或将目标的 assembly 设为游戏的 .dll 文件",
		},
	})
)

// Faults in reading a game's assembly.
var (
	NoAssembly = define("no-assembly", Entry{
		Message: Text{"the game's assembly is not there", "找不到游戏的程序集"},
		Hint: Text{
			"compile the game first, or build with --no-assembly to leave its classes unchecked",
			"请先编译游戏，或使用 --no-assembly 构建以跳过对类的检查",
		},
	})
	NoDotnet = define("no-dotnet", Entry{
		Message: Text{
			"reading an assembly needs the .NET SDK, and dotnet on the PATH has none",
			"读取程序集需要 .NET SDK，但在 PATH 中找不到带 SDK 的 dotnet",
		},
		Hint: Text{
			"install it, or build with --no-assembly to leave the game's classes unchecked",
			"请安装它，或使用 --no-assembly 构建以跳过对类的检查",
		},
	})
	BadAssembly = define("bad-assembly", Entry{
		Message: Text{"the assembly cannot be read: {0}", "无法读取程序集：{0}"},
	})
	AssemblyNeedsOthers = define("assembly-needs-others", Entry{
		Message: Text{"the class {0} cannot be read without {1}", "缺少 {1}，无法读取类 {0}"},
		Hint: Text{
			"give the assembly in the folder that the game runs from, which has them",
			"请使用游戏运行目录中的程序集，该目录包含这些依赖",
		},
	})
)

var redraft = Text{
	"change the declaration, or delete the types file and run sheetpack init --assembly again",
	"修改声明，或删除类型文件后重新运行 sheetpack init --assembly",
}

// Differences between the declarations and a game's assembly.
var (
	NoSuchClass = define("no-such-class", Entry{
		Message: Text{"the assembly {1} has no {0}", "程序集 {1} 中没有 {0}"},
	})
	ClassDiffers = define("class-differs", Entry{
		Message: Text{"{0} is declared with {1}, but the assembly has {2}", "{0} 声明为 {1}，但程序集中是 {2}"},
		Hint:    redraft,
	})
	NoSuchMember = define("no-such-member", Entry{
		Message: Text{
			"the class {0} has no member {1} that its reader can fill",
			"类 {0} 中没有其读取器可以填充的成员 {1}",
		},
		Hint: redraft,
	})
	MemberNotDeclared = define("member-not-declared", Entry{
		Message: Text{"the class {0} has a member {1} that is not declared", "类 {0} 的成员 {1} 未声明"},
		Hint:    redraft,
	})
	MemberOutOfOrder = define("member-out-of-order", Entry{
		Message: Text{
			"the reflective reader takes {1} here, and not {0}",
			"反射读取器在此处读取的是 {1}，而不是 {0}",
		},
		Hint: redraft,
	})
	ReaderDiffers = define("reader-differs", Entry{
		Message: Text{
			"the file would have {1} for read number {3} of {0}, which is {2}",
			"{0} 的第 {3} 次读取是 {2}，而文件中将是 {1}",
		},
		Hint: Text{
			"declare the fields in the order of the reader's calls, with read= where those are not the usual ones",
			"按读取器的调用顺序声明字段；调用方式不同于默认时，用 read= 写明",
		},
	})
	ReaderNotUsed = define("reader-not-used", Entry{
		Severity: Warning,
		Message:  Text{"the game has the reader {1} for {0}, and it will not run", "游戏为 {0} 提供了读取器 {1}，但它不会运行"},
		Hint: Text{
			"name it with reader= if it reads the members in order; else choose reader=generated or reader=reflective",
			"若它按顺序读取成员，用 reader= 指明；否则请选择 reader=generated 或 reader=reflective",
		},
	})
	MemberLeftEmpty = define("member-left-empty", Entry{
		Severity: Warning,
		Message: Text{
			"FNA's reflective reader leaves {1} of {0} as it is, since that has no setter",
			"{0} 的 {1} 没有 setter，FNA 的反射读取器不会填充它",
		},
		Hint: Text{"give it one, or give the struct reader=generated", "请为它添加 setter，或为结构体加上 reader=generated"},
	})
	MemberNotDrafted = define("member-not-drafted", Entry{
		Severity: Warning,
		Message: Text{
			"the member {1} of {0} has the type {2}, which no declaration can describe",
			"{0} 的成员 {1} 的类型是 {2}，无法用声明描述",
		},
		Hint: Text{"give it [ContentSerializerIgnore] if it is not content", "若它不是内容，请为它加上 [ContentSerializerIgnore]"},
	})
)
