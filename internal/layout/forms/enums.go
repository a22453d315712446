package forms

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/words"
	"sheetpack/internal/model/schema"
)

// NamesEnums reports the name of a sheet or a file that declares enums.
func NamesEnums(name string) bool {
	return slices.Contains([]string{"enums", "__enums__", "枚举"}, strings.ToLower(strings.TrimSpace(name)))
}

// EnumColumns finds the columns of the enum's name, and of a member's name and value. One that is missing is -1.
func (f Form) EnumColumns() (enum, name, number int) {
	enum = f.Column(`fullname enum enumname enumtype type 枚举 枚举类型 枚举名 类型`)
	name = f.Column(`items.name name member item key 成员 枚举项 名称 名字`)
	number = f.Column(`items.value value number id 值 数值 枚举值`)
	return enum, name, number
}

// Enums declares what a sheet of enums lists. With ownSheet, it may be one enum that is named after the sheet.
func (f Form) Enums(ownSheet bool) []schema.Declaration {
	enum, name, number := f.EnumColumns()
	alias := f.Column(`items.alias alias aliases 别名`)
	comment := f.Column(`items.comment comment description desc note 注释 说明 备注 描述`)
	enumComment := f.Column(`comment`)
	flags := f.Column(`flags flag 位标记 标志`)
	if !ownSheet && !f.Require(enum, "Enum") || !f.Require(name, "Name") {
		return nil
	}
	f.doubtRestrictedMembers(enum, name)
	open := func(row int32, d *schema.Declaration) {
		switch text := f.Text(row, flags); {
		case layout.Yes.Has(text), words.Fold(text) == "flags":
			d.Kind = schema.FlagsDeclaration
		case text != "" && !layout.No.Has(text):
			f.Faults.Add(diag.New(diag.NotBool, f.At(row, flags)).WithText(text))
		}
		if enumComment != comment {
			d.Comment = cmp.Or(d.Comment, f.Text(row, enumComment))
		} else if f.Text(row, name) == "" {
			d.Comment = f.Text(row, comment)
		}
	}
	return f.Declare(enum, name, open, func(row int32, m *schema.Member) {
		m.Value = f.Text(row, number)
		m.Comment = f.Text(row, comment)
		m.Aliases = SplitNames(f.Text(row, alias))
	})
}

// doubtRestrictedMembers stops the builds that a member's flag is meant to keep it from.
func (f Form) doubtRestrictedMembers(enum, name int) {
	flags := f.Column(`items.group group groups 分组`)
	for i, row := range f.Rows {
		groups := schema.Everyone
		if f.RowGroups != nil {
			groups = f.RowGroups[i]
		}
		// Beside an enum's own name, a group is that of the whole enum, which goes only where it is used.
		flag, _ := f.Settings.ParseFlag(f.Text(row, flags))
		if flag.Telling && f.Text(row, enum) == "" {
			groups = groups.And(flag.Groups)
		}
		if !groups.Reaches(schema.Client) {
			fault := diag.New(diag.RestrictedMember, f.At(row, name)).WithText(f.Text(row, name))
			f.Doubts = append(f.Doubts, layout.Doubt{Group: schema.Client, Fault: fault})
		}
	}
}
