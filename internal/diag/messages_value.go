package diag

// Faults in one value.
var (
	ErrorValue = define("error-value", Entry{
		Message: Text{"the cell holds the error {0}", "单元格中是错误值 {0}"},
		Hint:    Text{"mend the formula", "请修正公式"},
	})
	UnsavedFormula = define("unsaved-formula", Entry{
		Message: Text{"the formula has no stored result", "公式没有保存计算结果"},
		Hint:    Text{"open the file in a spreadsheet editor and save it", "请用表格软件打开并保存该文件"},
	})
	TurnedIntoDate = define("turned-into-date", Entry{
		Message: Text{"the cell holds a date or a time", "单元格中是日期或时间"},
		Hint: Text{
			"the editor probably turned what was typed into a date; " +
				"format the cell as General or Text and type it again",
			"表格软件可能把输入内容转成了日期；请把单元格设为常规或文本格式后重新输入",
		},
	})
	DigitsLost = define("digits-lost", Entry{
		Message: Text{"the number is too long: Excel has cut it to 15 digits or fewer", "数字太长：Excel 最多只保留 15 位有效数字"},
		Hint:    Text{"store it as text: type ' and then all its digits", "请存为文本：先输入 ' 再输入全部数字"},
	})
	NotBool = define("not-bool", Entry{
		Message:  Text{"not a yes or no value", "不是布尔值"},
		Expected: Text{"true, false, 1, 0, yes, no, y, n, 是 or 否", "true、false、1、0、yes、no、y、n、是 或 否"},
	})
	NotCharacter = define("not-character", Entry{
		Message: Text{"not a single character", "不是单个字符"},
		Hint: Text{
			"a char holds one letter or sign, and no emoji; for more, make the column a string",
			"char 只能容纳一个字母或符号，不能是表情符号；若要容纳更多，请把该列改为 string",
		},
	})
	TooManyDigits = define("too-many-digits", Entry{
		Message:  Text{"a decimal cannot hold all these digits", "decimal 容纳不下这么多位数字"},
		Expected: Text{"at most 28 digits", "至多 28 位数字"},
	})
	NotInteger = define("not-integer", Entry{
		Message:  Text{"not a whole number", "不是整数"},
		Expected: Text{"an integer, such as 42", "整数，例如 42"},
	})
	NotNumber = define("not-number", Entry{
		Message:  Text{"not a number", "不是数字"},
		Expected: Text{"a number, such as 1.5 or 10%", "数字，例如 1.5 或 10%"},
	})
	AmbiguousNumber = define("ambiguous-number", Entry{
		Message: Text{
			"the number's punctuation is ambiguous: it could mark thousands, decimals or a list",
			"数字中的标点有歧义：可能是千位分隔符、小数点或列表",
		},
		Expected: Text{"digits with no thousands separator, and a point before any decimals", "不带千位分隔符的数字，小数用点号"},
	})
	OutOfRange = define("out-of-range", Entry{
		Message:  Text{"the number does not fit in {0}", "数字超出 {0} 的范围"},
		Expected: Text{"{1} to {2}", "{1} 到 {2}"},
	})
	NotDate = define("not-date", Entry{
		Message:  Text{"not a date", "不是日期"},
		Expected: Text{"a date cell, or text such as 2024-03-05 10:00", "日期单元格，或形如 2024-03-05 10:00 的文本"},
	})
	AmbiguousDate = define("ambiguous-date", Entry{
		Message: Text{
			"the date is ambiguous: its day, month and year could be in another order",
			"日期有歧义：无法确定年、月、日的顺序",
		},
		Expected: Text{"the year first, as in 2024-03-05", "年份在前，例如 2024-03-05"},
	})
	NotDuration = define("not-duration", Entry{
		Message: Text{"not a duration in whole milliseconds", "不是以整毫秒计的时长"},
		Expected: Text{
			"a length of time such as 90s, 1h30m, 1:30:00 or PT1.5S, under 292 years",
			"时长，例如 90s、1h30m、1:30:00 或 PT1.5S，且小于 292 年",
		},
	})
	NoUnit = define("no-unit", Entry{
		Message: Text{"the duration has no unit", "时长没有单位"},
		Hint: Text{
			"write 90s or 500ms, or give the column a tag such as unit=s",
			"请写成 90s 或 500ms，或给该列加上 unit=s 之类的标签",
		},
	})
	UnknownMember = define("unknown-member", Entry{
		Message:  Text{"{1} has no member {0}", "{1} 没有成员 {0}"},
		Expected: Text{"one of {2}", "以下之一：{2}"},
	})
	NotColor = define("not-color", Entry{
		Message: Text{"not a colour", "不是颜色"},
		Expected: Text{
			"#RRGGBB, #RRGGBBAA, or three or four numbers from 0 to 255",
			"#RRGGBB、#RRGGBBAA，或三到四个 0 到 255 的数字",
		},
	})
	BlankValue = define("blank-value", Entry{
		Message:  Text{"a value is missing", "缺少值"},
		Expected: Text{"a value of type {0}", "{0} 类型的值"},
		Hint: Text{
			"fill it in, or give the column a default= tag or an optional type",
			"请填写，或给该列加上 default= 标签或改为可选类型",
		},
	})
	RequiredValue = define("required", Entry{
		Message: Text{"the value is required, but blank", "必填项为空"},
	})
	BlankKey = define("blank-key", Entry{
		Message: Text{"the key is blank on a row that has values", "该行有数据，但主键为空"},
		Hint: Text{
			"fill in the key, or start the row with # to leave it out; if it goes on from the row above, say so",
			"请填写主键，或在行首加 # 以忽略该行；如果它是上一行的续行，请在设置中说明",
		},
	})
	PictureCell = define("picture-cell", Entry{
		Message: Text{"the cell holds a picture, which has no value", "单元格中是图片，没有值"},
		Hint:    Text{"type the picture's path instead, or leave the column out", "请改填图片路径，或忽略该列"},
	})
	ContinuesAfterGap = define("continues-after-gap", Entry{
		Message: Text{"this row has no key, and blank rows part it from the record above", "这一行没有主键，且与上面的记录之间隔着空行"},
		Hint:    Text{"clear it, give it a key, or close the gap", "请清除它、填写主键，或删去空行"},
	})
	LookalikeNumbers = define("lookalike-numbers", Entry{
		Message: Text{
			"as a number, this cell would equal another that is written differently",
			"作为数字，这个单元格会与另一个写法不同的单元格相等",
		},
		Hint: Text{"state whether the column holds text or numbers", "请指定该列是文本还是数字"},
	})
	LookalikeText = define("lookalike-text", Entry{
		Severity: Warning,
		Message: Text{
			"the column is read as text: as a number, this cell would equal another that is written differently",
			"该列被当作文本：作为数字，这个单元格会与另一个写法不同的单元格相等",
		},
		Hint: Text{"write equal numbers alike, or state the column's type", "请统一相等数字的写法，或指定该列的类型"},
	})
	EmptyItem = define("empty-item", Entry{
		Message: Text{"the list has an empty item", "列表中有空项"},
		Hint:    Text{"fill the gap or close it", "请补上或删去空项"},
	})
	WrongSeparator = define("wrong-separator", Entry{
		Message:  Text{"the items are parted by {0}, unlike the rest of the column", "此处用 {0} 分隔，与本列其他单元格不同"},
		Expected: Text{"items parted by {1}", "用 {1} 分隔的各项"},
		Hint:     Text{"use one separator throughout, or state it with a sep= tag", "请统一分隔符，或用 sep= 标签指定"},
	})
	GroupedNumber = define("grouped-number", Entry{
		Message: Text{
			"the editor may have turned a list such as 100,200 into one number",
			"表格软件可能把 100,200 这样的列表转成了一个数字",
		},
		Hint: Text{"format the cell as Text and type it again", "请把单元格设为文本格式后重新输入"},
	})
	WrongCount = define("wrong-count", Entry{
		Message:  Text{"{0} has {1} parts, but {2} are given", "{0} 有 {1} 个部分，但填了 {2} 个"},
		Expected: Text{"{3}", "{3}"},
	})
	WrongShape = define("wrong-shape", Entry{
		Message:  Text{"the value does not have the form of its type", "值的形式与类型不符"},
		Expected: Text{"a value of type {0}", "{0} 类型的值"},
	})
	UnknownField = define("unknown-field", Entry{
		Message:  Text{"{1} has no field {0}", "{1} 没有字段 {0}"},
		Expected: Text{"one of {2}", "以下之一：{2}"},
	})
	RepeatedEntry = define("repeated-entry", Entry{
		Message: Text{"{0} is given twice", "{0} 重复出现"},
	})
	UnknownSubtype = define("unknown-subtype", Entry{
		Message:  Text{"the value does not name a kind of {0}", "值没有指明 {0} 的某个子类型"},
		Expected: Text{"one of {1}, and then its fields", "{1} 之一，后跟其字段"},
	})
	NestedTooDeeply = define("nested-too-deeply", Entry{
		Message: Text{"the value is nested deeper than the limit of {0} levels", "值的嵌套超过了 {0} 层的上限"},
	})
	NotContinued = define("not-continued", Entry{
		Message: Text{
			"the row goes on from the one above, but this column holds one value, not a list",
			"该行是上一行的续行，但此列只能有一个值，不是列表",
		},
		Hint: Text{
			"clear the cell, give the row a key, or make the column a list with the rows tag",
			"请清空该单元格、给该行填写主键，或把该列改为带 rows 标签的列表",
		},
	})
	NotPinnedType = define("not-pinned-type", Entry{
		Message:  Text{"the value does not fit the type that the column's other cells gave it", "该值不符合此列根据其他单元格推断出的类型"},
		Expected: Text{"a value of type {0}", "{0} 类型的值"},
		Hint: Text{
			"mend the cell; or, if the column's type should change, run sheetpack build --update-lock",
			"请修正该单元格；如果确实要改变列的类型，请运行 sheetpack build --update-lock",
		},
	})
	UnclosedBracket = define("unclosed-bracket", Entry{
		Message: Text{"a bracket is never closed, and would swallow the items after it", "括号没有闭合，会吞掉其后的各项"},
		Hint:    Text{"close it, or put the text that holds it in double quotes", "请补上右括号，或把含括号的文本放在双引号中"},
	})
	ContinuesComment = define("continues-comment", Entry{
		Message: Text{"the row goes on from one that is commented out", "该行的上一行已被注释掉，无法确定它属于哪条记录"},
		Hint:    Text{"comment out this row too, or move the comment", "请把这一行也注释掉，或把注释移到别处"},
	})
	SingleRowGroup = define("single-row-group", Entry{
		Message: Text{"the only row of a single record cannot have groups of its own", "单条记录的唯一一行不能单独设置分组"},
		Hint:    Text{"mark the whole table instead", "请改为给整张表设置分组"},
	})
	BadDefault = define("bad-default", Entry{
		Message:  Text{"the default {0} does not fit the column", "默认值 {0} 与该列类型不符"},
		Expected: Text{"a value of type {1}", "{1} 类型的值"},
	})
	NotOneRecord = define("not-one-record", Entry{
		Message: Text{"{0} is a single record, but has {1} rows", "{0} 是单条记录，却有 {1} 行"},
	})
)
