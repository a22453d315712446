package diag

// Faults in YAML documents.
var (
	UnknownYAMLTag = define("unknown-yaml-tag", Entry{
		Message: Text{"the tag {0} is not supported", "不支持标签 {0}"},
		Hint: Text{
			"a tag may name the subtype of a mapping, as in !Heal {amount: 5}; put text that starts with ! in quotes",
			"标签可用于指定映射的子类型，如 !Heal {amount: 5}；以 ! 开头的文本请加引号",
		},
	})
	NestedYAMLKey = define("nested-yaml-key", Entry{
		Message: Text{"a key must be one value, not a list or a mapping", "键必须是单个值，不能是列表或映射"},
		Hint:    Text{"put text that starts with { or [ in quotes", "以 { 或 [ 开头的文本请加引号"},
	})
	BadMergeKey = define("bad-merge-key", Entry{
		Message:  Text{"only mappings can be merged", "只能合并映射"},
		Expected: Text{"<<: *base, or <<: [*first, *second]", "<<: *base 或 <<: [*first, *second]"},
	})
	CircularAlias = define("circular-alias", Entry{
		Message: Text{"the alias *{0} is inside the value that it names", "别名 *{0} 位于它所指的值之内"},
	})
	AliasesTooLarge = define("aliases-too-large", Entry{
		Message: Text{"with its aliases written out, the document is over {0} MB", "展开别名后，文档超过了 {0} MB"},
		Hint: Text{
			"put what is repeated in a table, and refer to it with ref<Table>",
			"请把重复的内容放入一张表，并用 ref<Table> 引用",
		},
	})
	ColorIsComment = define("color-is-comment", Entry{
		Message:  Text{"the value is empty, since in YAML # starts a comment", "值为空，因为在 YAML 中 # 表示注释开始"},
		Expected: Text{`a colour in quotes, such as "#FF8800", or null`, `带引号的颜色，如 "#FF8800"，或 null`},
	})
)
