package diag

// Faults in documents.
var (
	NotData = define("untyped-document", Entry{
		Severity: LeftOut,
		Message:  Text{"no type is stated for it, so it is not taken for data", "没有为它指定类型，不作为数据处理"},
		Hint:     Text{"sheetpack init drafts the types of documents", "sheetpack init 可以为文档起草类型声明"},
	})
	UndeclaredAssetType = define("undeclared-asset-type", Entry{
		Message: Text{"the type {0} is not declared", "类型 {0} 没有声明"},
		Hint: Text{
			"run sheetpack init to draft it in a .types file, or exclude this file",
			"请运行 sheetpack init 在 .types 文件中起草它，或排除此文件",
		},
	})
	NoAsset = define("no-asset", Entry{
		Message:  Text{"the XnaContent does not say what it holds", "XnaContent 没有说明其内容的类型"},
		Expected: Text{`<Asset Type="…"> under the root`, `根元素下的 <Asset Type="…">`},
	})
	MalformedDocument = define("malformed-document", Entry{
		Message: Text{"this is not well-formed {0}: {1}", "{0} 格式有误：{1}"},
	})
	UnclosedElement = define("unclosed-element", Entry{
		Message:  Text{"the element {0} is not closed", "元素 {0} 没有闭合"},
		Expected: Text{"</{0}>", "</{0}>"},
	})
	InterruptedText = define("interrupted-text", Entry{
		Message: Text{"the text of {0} has an element in the middle of it", "{0} 的文本中间夹着元素"},
		Hint: Text{
			"to keep markup as text, put it in <![CDATA[ ]]>, or write < as &lt;",
			"若要把标记保留为文本，请放入 <![CDATA[ ]]>，或把 < 写成 &lt;",
		},
	})
	NotOneRoot = define("not-one-root", Entry{
		Message: Text{
			"an XML document must be one element, with nothing but comments around it",
			"XML 文档必须只有一个根元素，其外只能有注释",
		},
	})
	DocumentTooLarge = define("document-too-large", Entry{
		Message: Text{"the document is beyond the limit of {0} MB or of {1} elements", "文档超过了 {0} MB 或 {1} 个元素的上限"},
		Hint:    Text{"split it into several files", "请把它拆分成多个文件"},
	})
	MissingMember = define("missing-member", Entry{
		Message: Text{"{0} lacks its member {1}", "{0} 缺少成员 {1}"},
		Hint:    Text{"add it, or give the field a default= tag or an optional type", "请补上，或给该字段加上 default= 标签或改为可选类型"},
	})
	NotNullable = define("not-nullable", Entry{
		Message: Text{"a value of type {0} cannot be null", "{0} 类型的值不能为 null"},
		Hint:    Text{"give a value, or declare the type as {0}?", "请填写值，或把类型声明为 {0}?"},
	})
	NotASubtype = define("not-a-subtype", Entry{
		Message:  Text{"the value does not state a kind of {0} as its type", "值没有把 {0} 的某个子类型指定为自己的类型"},
		Expected: Text{"Type= or $type with one of {1}", "Type= 或 $type，取值为以下之一：{1}"},
	})
	WrongStatedType = define("wrong-stated-type", Entry{
		Message: Text{"the value says it is of type {0}, where only {1} can be", "值声称自己的类型是 {0}，但这里只能是 {1}"},
	})
	NotXnaColor = define("not-xna-color", Entry{
		Message:  Text{"this is not an XnaContent colour", "这不是 XnaContent 的颜色"},
		Expected: Text{"eight hexadecimal digits, AARRGGBB, such as FF6495ED", "八位十六进制数 AARRGGBB，例如 FF6495ED"},
	})
	AmbiguousColor = define("ambiguous-color", Entry{
		Message: Text{
			"the colour's alpha could be first, as in XnaContent, or last, as in a cell",
			"颜色的透明度可能在最前（如 XnaContent），也可能在最后（如单元格）",
		},
		Expected: Text{"#RRGGBBAA, or numbers such as 100 149 237 255", "#RRGGBBAA，或 100 149 237 255 这样的数字"},
	})
	RestrictedMapKey = define("restricted-map-key", Entry{
		Message: Text{
			"{0} is not for every group, but as the keys of {1} its values would reach them",
			"{0} 限定了分组，但它是 {1} 的键，其值仍会发给其他分组",
		},
		Hint: Text{"give the map the same groups, or key it by another field", "请给该 map 设置相同的分组，或改用其他字段作键"},
	})
	NotOneCharacter = define("not-one-character", Entry{
		Message: Text{"a char holds exactly one character, below U+10000", "char 只能容纳一个字符，且须小于 U+10000"},
	})
	IgnoredAttribute = define("ignored-attribute", Entry{
		Severity: Warning,
		Message: Text{
			"the attribute {0} is ignored: in XnaContent, members are elements",
			"属性 {0} 被忽略：XnaContent 中的成员必须写成元素",
		},
	})
	UnusedResource = define("unused-resource", Entry{
		Message: Text{
			"no shared field can hold the resource {0}, whose type is \"{1}\"",
			"没有 shared 字段能容纳资源 {0}，其类型为“{1}”",
		},
	})
	BrokenLink = define("broken-link", Entry{
		Message: Text{"{0} names nothing in {1}", "{1} 中没有 {0}"},
	})
	BadLinkTarget = define("bad-link-target", Entry{
		Message: Text{"{0} has no map {1} for this field to link to", "{0} 中没有可供此字段链接的映射 {1}"},
		Expected: Text{
			"a field of the document's own type: a map with keys of type {2}, that every group with the link gets",
			"文档顶层类型中的字段：键类型为 {2} 的映射，且拥有该链接的分组都能得到它",
		},
	})
	MisplacedShared = define("misplaced-shared", Entry{
		Message: Text{
			"a shared field can be only in an asset, and for every group; {0} has it otherwise",
			"shared 字段只能用于资源文档，且不能限定分组；{0} 不满足此条件",
		},
	})
	MissingImage = define("missing-image", Entry{
		Message: Text{"there is no image {0}", "找不到图片 {0}"},
		Hint:    Text{"the path starts at the content root, and letter case counts", "路径从内容根目录算起，并且区分大小写"},
	})
	OutsideContent = define("outside-content", Entry{
		Message: Text{"the path leads outside the content root", "路径指向了内容根目录之外"},
		Hint: Text{
			"the root is the folder that assets names in sheetpack.toml, else the first source folder",
			"根目录是 sheetpack.toml 中 assets 指定的目录，否则是第一个源目录",
		},
	})
	SheetSetting = define("sheet-setting", Entry{
		Message: Text{"the setting {0} does not apply to this document", "设置 {0} 不适用于此文档"},
		Hint: Text{
			"tags go on the fields in the .types file; key and single need table or a list",
			"标签请写在 .types 文件的字段上；key 和 single 须与 table 或列表一起使用",
		},
	})
	RowsNeedStruct = define("rows-need-struct", Entry{
		Message:  Text{"{0} cannot be the rows of a table", "{0} 不能作为表的行"},
		Expected: Text{"a declared struct, or a list of one", "已声明的结构体或其列表"},
	})
)
