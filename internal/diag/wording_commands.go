package diag

import "strings"

// What init prints.
var (
	SayTableRows     = Text{"{0}: {1} row(s)", "{0}：{1} 行"}
	SayTableSource   = Text{"  from:    {0}", "  来源：{0}"}
	SayTableHeader   = Text{"  header:  {0}", "  表头：{0}"}
	SayTableKey      = Text{"  key:     {0}", "  主键：{0}"}
	SayTableIsList   = Text{"  key:     none, so a list", "  主键：无，按列表处理"}
	SayTableIsRecord = Text{"  key:     none, a single record", "  主键：无，单条记录"}
	SayInferred      = Text{" (inferred)", "（推断）"}
	SayTableColumns  = Text{"  columns: {0}", "  列：{0}"}
	SayNotDrafted    = Text{"Not drafted: {0}: {1}", "未起草：{0}：{1}"}
	SayIgnoreCase    = Text{
		"Some paths differ from their files in letter case. To allow that, add at the top: ignore_case = true",
		"有些路径与文件的大小写不一致。如需允许，请在文件开头添加：ignore_case = true",
	}
	SayAddToTarget   = Text{"The XNB target needs: {0}", "XNB 目标需要：{0}"}
	SayImportTargets = Text{
		"To build with the game, add to its .csproj: <Import Project=\"{0}\" />, with the path from there.",
		"如需随游戏一起构建，请在其 .csproj 中添加 <Import Project=\"{0}\" />（路径相对于该文件）。",
	}
	SayAddUnderSheets = Text{"Add under [sheets]: {0}", "请在 [sheets] 下添加：{0}"}
)

// What explain prints.
var (
	SaySheetTable        = Text{"{0}: table {1}, {2} row(s)", "{0}：表 {1}，{2} 行"}
	SaySheetWithoutTable = Text{"{0}: no table", "{0}：没有表"}
	SayStated            = Text{"  stated:  {0}", "  指定：{0}"}
	SayGuessed           = Text{"  guessed: {0}", "  推测：{0}"}
	SayPinned            = Text{"  pinned:  {0}", "  锁定：{0}"}
	SayReasons           = Text{"  by:      {0}", "  依据：{0}"}
	SayRange             = Text{"  {0} {1} {2} {3} cell(s)", "  {0} {1} {2} {3} 个单元格"}
	SayDataCells         = Text{"data    ", "数据"}
	SayHeaderCells       = Text{"header  ", "表头"}
	SayLeftOutCells      = Text{"left out", "忽略"}
)

// What diff prints.
var (
	SayComparedAsWritten = Text{
		"{0} has {1} error(s). What could not be read was compared as it is written.",
		"{0} 有 {1} 个错误。无法读取的内容已按原文比较。",
	}
	SayNoDifferences    = Text{"No differences.", "没有差异。"}
	SayRowsReordered    = Text{"The rows of {0} are in another order.", "{0} 的行顺序有变化。"}
	SayEntriesReordered = Text{"The entries of {0} are in another order.", "{0} 的条目顺序有变化。"}
	SayChangeColumns    = Text{"| | Where | Field | Old | New |", "| | 位置 | 字段 | 旧值 | 新值 |"}
	SayWithRows         = Text{"{0}, with {1} row(s)", "{0}，共 {1} 行"}
	SayRowsChanged      = Text{"{1} row(s) {0}", "{0} {1} 行"}
	SayListComma        = Text{", ", "，"}
	SayNoValue          = Text{"(none)", "（无）"}
	SayItself           = Text{"(itself)", "（自身）"}
	SayColumn           = Text{"column {0}", "列 {0}"}
	SayMoreRows         = Text{"…and {0} more row(s).", "……还有 {0} 行。"}
	SayRow              = Text{"row {0}", "第 {0} 行"}
	SayMoreValues       = Text{"and {0} more", "还有 {0} 个"}
	SaySheet            = Text{"sheet {0}", "工作表 {0}"}
	SayEnum             = Text{"enum {0}", "枚举 {0}"}
	SayStruct           = Text{"struct {0}", "结构体 {0}"}
	SayStatusAdded      = Text{"added", "新增"}
	SayStatusRemoved    = Text{"removed", "删除"}
	SayStatusChanged    = Text{"changed", "修改"}
)

// Alternatives lists words as "a, b or c", for help and comments in English.
func Alternatives(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
