package diag

// Faults in a project's locales, in its PO files, and in translations.
var (
	BadLocale = define("bad-locale", Entry{
		Message:  Text{"{0} is not a language tag, or is given twice", "{0} 不是语言标签，或重复出现"},
		Expected: Text{"a tag such as en, ja, pt-BR or zh-Hans", "语言标签，例如 en、ja、pt-BR 或 zh-Hans"},
		Hint: Text{
			`if columns call it otherwise, say so: names = { ja = "jp" }`,
			`若列名中另有叫法，请写明：names = { ja = "jp" }`,
		},
	})
	UnknownLocale = define("unknown-locale", Entry{
		Message:  Text{"{0} is not one of the locales", "{0} 不在语言列表中"},
		Expected: Text{"{1}", "{1}"},
		Hint: Text{
			"mend the name, or add it to locales under [text] in sheetpack.toml",
			"请改正名称，或把它加入 sheetpack.toml 中 [text] 的 locales",
		},
	})
	LocaleNotCarried = define("locale-not-carried", Entry{
		Message:  Text{"this data has no text in {0}", "这份数据没有 {0} 的文本"},
		Expected: Text{"{1}", "{1}"},
	})
	BadLocalePattern = define("bad-locale-pattern", Entry{
		Message:  Text{"{0} is not a pattern for the columns of locales", "{0} 不是语言列的命名格式"},
		Expected: Text{`one with {locale} in it, such as "{name}_{locale}"`, `含有 {locale} 的格式，例如 "{name}_{locale}"`},
	})
	NoTextSettings = define("no-text-settings", Entry{
		Message: Text{"{0} needs the project to have locales", "{0} 需要项目先设置语言"},
		Hint: Text{
			`add a section [text] to sheetpack.toml, with lines such as source = "en" and locales = ["ja"]`,
			`请在 sheetpack.toml 中添加 [text]，并写上 source = "zh-Hans"、locales = ["en"] 之类的设置`,
		},
	})
	SeveralLocales = define("several-locales", Entry{
		Message: Text{"the format {0} is read whole, so it carries one locale", "{0} 格式整体读取，只能带一种语言"},
		Hint:    Text{"give each locale a target of its own", "请为每种语言各设一个目标"},
	})
	NoSourceColumn = define("no-source-column", Entry{
		Message:  Text{"{0} has no source to translate", "{0} 没有对应的原文"},
		Expected: Text{"one column of strings, called {1} or {1}@{2}", "一个名为 {1} 或 {1}@{2} 的字符串列"},
	})
	SiblingUnlikeSource = define("sibling-unlike-source", Entry{
		Message: Text{"{0} translates {1}, but has another type", "{0} 是 {1} 的译文，但类型不同"},
		Hint:    Text{"give both the same type of strings", "请让两者使用相同的字符串类型"},
	})
	SiblingWithheld = define("sibling-withheld", Entry{
		Message: Text{"{0} translates {1}, but goes to fewer groups", "{0} 是 {1} 的译文，但发往的分组更少"},
		Hint: Text{
			"give both the same flag; a target chooses its languages with locales",
			"请给两者相同的标记；目标用 locales 选择所带的语言",
		},
	})
	TranslationUnlikeSource = define("translation-unlike-source", Entry{
		Message: Text{
			"the translation has {0} item(s), which do not pair with the source's {1}",
			"译文有 {0} 项，与原文的 {1} 项无法一一对应",
		},
	})
	TranslatedLookup = define("translated-lookup", Entry{
		Message: Text{"{0} differs by locale, so rows cannot be found by it", "{0} 随语言而变，不能用来查找行"},
		Hint:    Text{"make another column the key or the index", "请改用其他列作主键或索引"},
	})
	NoTextToLend = define("no-text-to-lend", Entry{
		Message: Text{"{0} is not a table of keys and their texts", "{0} 不是由键和文本构成的表"},
		Expected: Text{
			"a key of one column, and exactly one translated string beside it",
			"单列主键，以及恰好一个需要翻译的字符串",
		},
	})
	HiddenText = define("hidden-text", Entry{
		Message: Text{
			"the {1} gets this field, but not the text of {0}, which it reads as",
			"{1} 会得到这个字段，却得不到它所读取的 {0} 的文本",
		},
		Hint: Text{"give the field and the text the same groups", "请让该字段和该文本属于相同的分组"},
	})
	TranslationNotText = define("translation-not-text", Entry{
		Message: Text{
			"this translation is stored as a number, so what was typed is not known",
			"这条译文被存成了数字，无法得知原本输入的内容",
		},
		Hint: Text{"format the cell as text, and type it again", "请把单元格设为文本格式，然后重新输入"},
	})
	LubanTextLanguage = define("luban-text-language", Entry{
		Message: Text{
			"l10n.textFile.languageFieldName is {0}, but targets start in the source, {1}",
			"l10n.textFile.languageFieldName 是 {0}，但目标默认使用源语言 {1}",
		},
		Hint: Text{
			"leave that option out, and choose the language with a target's locales or with --locale",
			"请去掉该选项，改用目标的 locales 或 --locale 选择语言",
		},
	})
	TextFileTaken = define("text-file-taken", Entry{
		Message: Text{"the table {0} has the file name that the text of {1} needs", "表 {0} 占用了 {1} 的文本所需的文件名"},
		Hint:    Text{"rename one of the tables", "请给其中一张表改名"},
	})

	BadPOLine = define("bad-po-line", Entry{
		Message:  Text{"this line is not one of a PO file", "这一行不符合 PO 文件的格式"},
		Expected: Text{"msgctxt, msgid, msgstr, a string in quotes or a comment", "msgctxt、msgid、msgstr、带引号的字符串或注释"},
	})
	BadPOString = define("bad-po-string", Entry{
		Message: Text{"this is not a whole string in straight quotes", "这不是用英文双引号括起的完整字符串"},
		Hint: Text{
			`write \" for a quote inside it, \\ for a backslash and \n for a line break`,
			`字符串中的引号请写成 \"，反斜杠写成 \\，换行写成 \n`,
		},
	})
	BadPOOrder = define("bad-po-order", Entry{
		Message:  Text{"a message is not whole here", "此处的条目不完整"},
		Expected: Text{"comments, then msgctxt, msgid and msgstr, in that order", "依次为注释、msgctxt、msgid、msgstr"},
	})
	POPlural = define("po-plural", Entry{
		Message: Text{"gettext's plural forms are not read", "不支持 gettext 的复数形式"},
		Hint: Text{
			"put the forms in the text, as ICU does: {n, plural, one {# coin} other {# coins}}",
			"请按 ICU 的写法把各种形式写在文本中：{n, plural, one {# coin} other {# coins}}",
		},
	})
	PONotUTF8 = define("po-not-utf8", Entry{
		Message: Text{"this line of a PO file is not UTF-8 text", "PO 文件的这一行不是 UTF-8 文本"},
		Hint:    Text{"save the file as UTF-8", "请将文件保存为 UTF-8"},
	})
	POOtherLanguage = define("po-other-language", Entry{
		Message: Text{"the file says that it is in {0}, but it is the one for {1}", "文件声明的语言是 {0}，但它是 {1} 的文件"},
		Hint:    Text{"put the right file here, or mend its line Language", "请换成正确的文件，或改正其中的 Language 一行"},
	})
	TwoCatalogs = define("two-catalogs", Entry{
		Message: Text{"{0} has two files", "{0} 有两个文件"},
		Hint: Text{
			"move one out, and bring it in with sheetpack text import",
			"请移走一个，再用 sheetpack text import 导入",
		},
	})
	TranslatedTwice = define("translated-twice", Entry{
		Message: Text{"{0} has two translations", "{0} 有两条译文"},
		Hint:    Text{"delete one of them", "请删除其中一条"},
	})

	UnknownPlaceholder = define("unknown-placeholder", Entry{
		Message:  Text{"the source has no placeholder {0} there", "原文中没有对应的占位符 {0}"},
		Expected: Text{"those of: {1}", "原文中的占位符：{1}"},
	})
	BrokenPlaceholder = define("broken-placeholder", Entry{
		Message: Text{"the game could not read this as a placeholder: {0}", "游戏无法把这里读作占位符：{0}"},
		Hint: Text{
			"close each brace, keep ICU's words in English with a case other, and double a %, { or } to show it",
			"请闭合每个花括号，ICU 关键字保持英文并写上 other 分支；要显示 %、{ 或 } 时请连写两个",
		},
	})
	UnbalancedTag = define("unbalanced-tag", Entry{
		Message: Text{"the tag {0} lacks its other end, or crosses another", "标签 {0} 没有配对，或与其他标签交叉"},
	})
	DroppedPlaceholder = define("dropped-placeholder", Entry{
		Severity: Warning,
		Message:  Text{"the translation lacks the placeholder {0}", "译文缺少占位符 {0}"},
	})
	MissingTranslation = define("missing-translation", Entry{
		Message: Text{"this text has no translation into {0}, which is required", "这段文本缺少必需的 {0} 译文"},
		Hint: Text{
			"run sheetpack text export, and translate it; write <empty> for a text that is empty on purpose",
			"请运行 sheetpack text export 后翻译；有意留空请写 <empty>",
		},
	})
	StaleTranslation = define("stale-translation", Entry{
		Message: Text{"this translation into {0}, which is required, is out of date", "这条必需的 {0} 译文已过时"},
		Hint: Text{
			"run sheetpack text export, review it, and clear its mark fuzzy",
			"请运行 sheetpack text export，审校后去掉 fuzzy 标记",
		},
	})
	TranslatorsWorkbook = define("translators-workbook", Entry{
		Severity: LeftOut,
		Message: Text{
			"a workbook for translators; sheetpack text import takes its work in",
			"供翻译使用的工作簿；用 sheetpack text import 导入其中的译文",
		},
	})
	WorkNotImported = define("work-not-imported", Entry{
		Message: Text{"this file has work in it that the PO files lack", "此文件中有 PO 文件还没有的内容"},
		Hint:    Text{"take it in with sheetpack text import, or move it away", "请用 sheetpack text import 导入，或把它移走"},
	})
	TextTooLongForCell = define("text-too-long-for-cell", Entry{
		Message: Text{"this text is longer than a workbook's cell can hold", "这段文本超出了单元格的容量"},
		Hint:    Text{"shorten it, or send the PO file", "请缩短文本，或改用 PO 文件"},
	})
	NotTranslatorsFile = define("not-translators-file", Entry{
		Message: Text{"this is not a file that sheetpack text export made", "这不是 sheetpack text export 生成的文件"},
		Expected: Text{
			"a PO file, or a workbook whose first row has Context, Source and Translation",
			"PO 文件，或首行含有 Context、Source、Translation 的工作簿",
		},
	})
	SourceChanged = define("source-changed", Entry{
		Message:  Text{"the source has changed since this file was exported", "此文件导出之后，原文已经改动"},
		Expected: Text{"a translation of: {0}", "这段原文的译文：{0}"},
		Hint:     keepBothHint,
	})
	TextGone = define("text-gone", Entry{
		Message: Text{"the tables do not have this text any more", "表中已经没有这段文本"},
		Hint:    keepBothHint,
	})
	TranslatedSince = define("translated-since", Entry{
		Message: Text{
			"the PO file has a translation that this file was not made from: {0}",
			"PO 文件中另有一条译文，此文件导出时还没有：{0}",
		},
		Hint: keepBothHint,
	})
	Untranslated = define("untranslated", Entry{
		Severity: LeftOut,
		Message: Text{
			"{0}: {1} of {2} text(s) fall back, {3} of them because they are out of date",
			"{0}：{2} 段文本中有 {1} 段使用后备语言，其中 {3} 段是因为译文过时",
		},
	})
)

var keepBothHint = Text{
	"import with --keep-both: it takes the rest, and keeps such lines in the PO file for a translator to settle",
	"可加上 --keep-both 导入：其余照常导入，这类条目保留在 PO 文件中供译者处理",
}
