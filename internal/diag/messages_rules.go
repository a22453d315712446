package diag

// Faults in rules, and rows that break them.
var (
	RuleBroken = define("rule-broken", Entry{
		Message: Text{"the row breaks the rule {0}", "该行不满足规则 {0}"},
	})
	BadRule = define("bad-rule", Entry{
		Message: Text{"the rule cannot be worked out: {0}", "规则无法求值：{0}"},
	})
	RuleUnlikeTypes = define("rule-unlike-types", Entry{
		Message: Text{"the rule compares {0} ({1}) with {2} ({3})", "规则比较了类型不同的 {0}（{1}）和 {2}（{3}）"},
		Hint: Text{
			"write numbers bare, texts and enum members in quotes, and times as duration('2s') or date('2025-01-31')",
			"数字直接写，文本和枚举成员要加引号，时间写成 duration('2s') 或 date('2025-01-31')",
		},
	})
	RuleBadOperands = define("rule-bad-operands", Entry{
		Message: Text{"the rule uses {0} on {1} ({2}) and {3} ({4})", "规则对 {1}（{2}）和 {3}（{4}）使用了 {0}"},
	})
	RuleMisfit = define("rule-misfit", Entry{
		Message:  Text{"the rule cannot use {0} ({1}) there", "规则在该处不能使用 {0}（{1}）"},
		Expected: Text{"{2}", "{2}"},
	})
	RuleArguments = define("rule-arguments", Entry{
		Message: Text{"{0} does not take {1} argument(s)", "{0} 不接受 {1} 个参数"},
	})
	NotInRules = define("not-in-rules", Entry{
		Message: Text{"a rule cannot use {0}", "规则中不能使用 {0}"},
	})
	RuleBadGrouping = define("rule-bad-grouping", Entry{
		Message:  Text{"{0} cannot group rows by {1}", "{0} 不能按 {1} 对行分组"},
		Expected: Text{"a field of the row, without quotes, as in {0}(Pool)", "该行的字段，不加引号，例如 {0}(Pool)"},
	})
	RuleDividesByZero = define("rule-divides-by-zero", Entry{
		Message: Text{"the rule divides by zero", "规则中出现了除以零"},
		Hint: Text{
			"where zero is allowed, say so: Count == 0 || Total / Count > 1",
			"如果允许为零，请写明：Count == 0 || Total / Count > 1",
		},
	})
	RuleMeetsNil = define("rule-meets-nil", Entry{
		Message: Text{"the rule needs a value that this row lacks", "规则需要的值在该行中不存在"},
		Hint: Text{
			"where it may be absent, say so: Item == nil || Item.Price > 0, or (Bonus ?? 0) < 5",
			"如果允许没有该值，请写明：Item == nil || Item.Price > 0，或 (Bonus ?? 0) < 5",
		},
	})
)
