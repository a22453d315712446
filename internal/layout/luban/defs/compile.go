package defs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/model/schema"
)

// Build is what a model depends on beside the definitions.
type Build struct {
	Conf   *conf.Conf
	Groups []string // that get data
	Absent []string // the tables that are not built
	Texts  Texts
}

type compiler struct {
	Model
	build  Build
	faults *diag.List

	places    map[string]diag.Place
	beans     map[string]*Bean
	enums     map[string]*Enum
	tables    map[string]*Table
	absent    map[string]bool
	refGroups map[string]string
	variants  map[string]bool // the settings that some field has taken

	references, indexes []pendingReference
}

// Compile resolves the definitions. The model is of no use if there are errors.
func Compile(written Written, build Build, faults *diag.List) *Model {
	c := &compiler{
		build: build, faults: faults, places: map[string]diag.Place{},
		beans: map[string]*Bean{}, enums: map[string]*Enum{}, tables: map[string]*Table{},
		absent: map[string]bool{}, refGroups: map[string]string{}, variants: map[string]bool{"default": true},
	}
	c.Constants = map[string]string{}
	for _, constant := range written.Constants {
		c.Constants[constant.Name] = constant.Value
	}
	for _, group := range written.RefGroups {
		c.refGroups[group.Name] = group.Value
	}
	for _, name := range build.Absent {
		c.absent[name] = true
	}
	for _, enum := range written.Enums {
		c.addEnum(enum)
	}
	c.addBeans(written.Beans)
	for _, table := range written.Tables {
		c.addTable(table)
	}
	for _, pending := range c.references {
		c.link(pending)
	}
	for _, pending := range c.indexes {
		c.checkIndex(pending)
	}
	for _, name := range sortedNames(build.Conf.Settings.Variants) {
		if !c.variants[name] {
			faults.Add(Misplaced(build.Conf.Place(), name, sortedNames(c.variants)...))
		}
	}
	return &c.Model
}

func (c *compiler) claim(name string, place diag.Place) bool {
	other, taken := c.places[name]
	if taken {
		c.faults.Add(duplicate(name, place, other))
	} else {
		c.places[name] = place
	}
	return !taken
}

func (c *compiler) checkMarks(h Heading) {
	for _, mark := range h.Marks {
		if known := c.build.Conf.Marks(); !slices.Contains(known, mark) {
			c.faults.Add(diag.New(diag.LubanUnknownGroup, h.Place, mark, strings.Join(known, ", ")).WithPath(h.Name))
		}
	}
}

func (c *compiler) addEnum(w WrittenEnum) {
	if !c.claim(w.Name, w.Place) {
		return
	}
	enum := &Enum{Heading: w.Heading, Declared: w.Name, Flags: w.Flags, Mappings: c.mappings(w.Name, w.Mappers)}
	enum.Values = map[string]int32{}
	enum.Numbers = map[int32]bool{}
	enum.Groups = c.build.Conf.GroupsOfTable(w.Marks)
	last := int32(-1)
	for _, item := range w.Items {
		number, isNumber := itemNumber(cmp.Or(item.Value, strconv.Itoa(int(last)+1)))
		if isNumber {
			last = number
		} else {
			number = c.combine(enum, item)
		}
		item.Value = strconv.Itoa(int(number))
		enum.Items = append(enum.Items, item)
		enum.Numbers[number] = true
		enum.Values[item.Name] = number
		enum.Values[cmp.Or(item.Alias, item.Name)] = number
	}
	c.enums[w.Name] = enum
	c.Enums = append(c.Enums, enum)
}

func itemNumber(text string) (int32, bool) {
	if digits, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
		bits, err := strconv.ParseUint(digits, 16, 32)
		return int32(bits), err == nil
	}
	number, err := strconv.ParseInt(text, 10, 32)
	return int32(number), err == nil
}

// combine reads A|B as the value of a flag.
func (c *compiler) combine(enum *Enum, item Named) (bits int32) {
	for _, name := range Words(item.Value, "|") {
		number, isEarlier := enum.Values[name]
		if !isEarlier || !enum.Flags {
			c.faults.Add(diag.New(diag.BadMemberValue, item.Place, item.Name).WithText(item.Value))
			break
		}
		bits |= number
	}
	return bits
}

// addBeans names them all first, so that they can be in any order.
func (c *compiler) addBeans(written []WrittenBean) {
	written = slices.DeleteFunc(slices.Clone(written), func(w WrittenBean) bool { return !c.claim(w.Name, w.Place) })
	for _, w := range written {
		c.beans[w.Name] = &Bean{Heading: w.Heading, Sep: w.Sep, Mappings: c.mappings(w.Name, w.Mappers)}
		c.Beans = append(c.Beans, c.beans[w.Name])
	}
	c.chooseNames()
	for i, w := range written {
		if w.Parent != "" {
			c.inherit(c.Beans[i], c.findBean(w.Heading, w.Parent))
		}
		for _, field := range w.Fields {
			c.Beans[i].Own = append(c.Beans[i].Own, c.newField(w.Name, field))
		}
	}
	for _, bean := range c.Beans {
		for ancestor := bean; ancestor != nil; ancestor = ancestor.Parent {
			bean.Fields = slices.Concat(ancestor.Own, bean.Fields)
		}
		c.checkSpellings(bean)
	}
}

// checkSpellings keeps two fields from being read from one column.
func (c *compiler) checkSpellings(bean *Bean) {
	owners := map[string]*Field{}
	for _, field := range bean.Fields {
		for _, name := range field.Spellings() {
			if other := owners[name]; other != nil && other != field && slices.Contains(bean.Own, field) {
				c.faults.Add(duplicate(name, field.Place, other.Place))
			}
			owners[name] = field
		}
	}
}

// chooseNames drops the module from each name that is distinct without it, as game code knows those.
func (c *compiler) chooseNames() {
	owners := map[string]int{}
	for name := range c.places {
		owners[strings.ToLower(schema.ShortName(name))]++
	}
	choose := func(name string) string {
		_, hidesScalar := scalars[schema.ShortName(name)]
		if owners[strings.ToLower(schema.ShortName(name))] > 1 || hidesScalar {
			return name
		}
		return schema.ShortName(name)
	}
	for _, enum := range c.Enums {
		enum.Declared = choose(enum.Name)
	}
	for _, bean := range c.Beans {
		bean.Declared = choose(bean.Name)
	}
}

// findBean looks first in the module of the definition that names it.
func (c *compiler) findBean(user Heading, name string) *Bean {
	bean := cmp.Or(c.beans[InModule(Module(user.Name), name)], c.beans[name])
	if bean == nil {
		c.faults.Add(diag.New(diag.LubanBadType, user.Place, name).Suggest(name, sortedNames(c.beans)))
	}
	return bean
}

func (c *compiler) inherit(child, parent *Bean) {
	for ancestor := parent; ancestor != nil; ancestor = ancestor.Parent {
		if ancestor == child {
			c.faults.Add(diag.New(diag.EndlessStruct, child.Place, child.Name))
			return
		}
	}
	if parent != nil {
		child.Parent = parent
		parent.Children = append(parent.Children, child)
	}
}

func (c *compiler) newField(bean string, w WrittenField) *Field {
	c.checkMarks(w.Heading)
	field := &Field{Heading: w.Heading, Groups: c.build.Conf.GroupsOfField(w.Marks)}
	field.Unwanted = !c.build.Conf.IsWanted(field.Groups, c.build.Groups)
	field.Type = typeParser{c, Module(bean), &w}.parse(w.Type, 0)
	c.markText(field, w)
	if len(w.Variants) == 0 {
		return field
	}
	chosen := c.build.Conf.Settings.Variants
	c.variants[bean+"."+w.Name] = true
	field.Variant = cmp.Or(chosen[bean+"."+w.Name], chosen["default"])
	if field.Variant != "" && !slices.Contains(w.Variants, field.Variant) {
		c.faults.Add(Misplaced(w.Place, field.Variant, w.Variants...))
	}
	return field
}

func (c *compiler) addTable(w WrittenTable) {
	c.checkMarks(w.Heading)
	table := &Table{WrittenTable: w, Groups: c.build.Conf.GroupsOfTable(w.Marks)}
	if !c.absent[w.Name] && c.claim("table "+schema.ShortName(w.Name), w.Place) {
		table.Bean = c.findBean(w.Heading, w.Value)
	}
	if table.Bean == nil || !c.build.Conf.IsWanted(table.Groups, c.build.Groups) {
		c.absent[w.Name] = true
		return
	}
	c.chooseKey(table)
	for _, name := range slices.Concat(table.Key, table.Unique) {
		if at := table.Bean.FieldIndex(name); at < 0 || table.Bean.Fields[at].Unwanted {
			c.faults.Add(diag.New(diag.LubanLacks, w.Place, table.Bean.Name, name))
		}
	}
	c.tables[w.Name] = table
	c.Tables = append(c.Tables, table)
}

// chooseKey takes a+b for one key of two fields, and a,b for two keys.
func (c *compiler) chooseKey(table *Table) {
	names := Words(table.Index, ",+")
	switch table.Mode {
	case "one", "single", "singleton":
		table.Shape = schema.Single
		return
	case "list":
	case "", "map":
		if names == nil && len(table.Bean.Fields) > 0 {
			names = []string{table.Bean.Fields[0].Name}
		}
	default:
		c.faults.Add(Misplaced(table.Place, table.Mode, "map", "list", "one"))
	}
	switch {
	case names == nil:
		table.Shape = schema.Keyless
	case strings.Contains(table.Index, ","):
		table.Key = names[:1]
		table.Unique = names[1:]
	default:
		table.Key = names
	}
}
