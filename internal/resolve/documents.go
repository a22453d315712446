package resolve

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/words"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/source/document"
)

// Document is an XML, JSON or YAML file that may be data.
type Document struct {
	*document.Outline
	Asset    string // its path from the content root, without the extension
	Settings layout.Layout
}

// DocumentPlan says what one document gives its table.
type DocumentPlan struct {
	File, Asset string
	Many        bool // it holds a list of rows
	Groups      schema.Groups
}

// held is what a document holds.
type held struct {
	*schema.Type
	tags schema.Tags
}

type documentPlanner struct {
	*resolver
	declared []*schema.Struct
	stated   map[string]held  // by the text of a type, since a thousand documents may share one
	byFile   map[string]*Plan // in lower case
	contents map[*Plan]string // what all of a table's documents must agree on
}

// planDocuments adds the tables that documents make: one for all the assets of a type, and those that settings ask for.
func (r *resolver) planDocuments(plans []*Plan) []*Plan {
	p := documentPlanner{r, r.sortedStructs(), map[string]held{}, map[string]*Plan{}, map[*Plan]string{}}
	r.checkContentTags(plans)
	for _, plan := range plans {
		p.byFile[strings.ToLower(plan.Table.File)] = plan
	}
	for _, d := range r.Documents {
		if h := p.heldBy(d); h.Type != nil {
			p.add(d, h)
		}
	}
	plans = slices.SortedFunc(maps.Values(p.byFile), byTableName)
	records := map[*schema.Struct]bool{}
	for _, plan := range plans {
		for s := plan.Table.Record; s != nil; s = s.Parent {
			records[s] = true
		}
	}
	for _, declared := range p.declared {
		for _, field := range declared.Fields {
			if !records[declared] {
				r.refuseTableTags(field)
			}
		}
	}
	return plans
}

func byTableName(a, b *Plan) int { return cmp.Compare(a.Table.Name, b.Table.Name) }

func (r *resolver) sortedStructs() []*schema.Struct {
	byName := func(a, b *schema.Struct) int { return cmp.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(r.structs), byName)
}

// heldBy settles a document's type. It reports a document that has none, as a fault only if it must be data.
func (p *documentPlanner) heldBy(d *Document) held {
	h := p.recognise(d)
	file := diag.Place{File: d.Place.File}
	switch {
	case isTrue(d.Settings.Skip):
		p.report(diag.Excluded, file)
	case h.Type == nil && !p.mustBeData(d):
		p.report(diag.NotData, file)
	case d.Fault != nil:
		p.faults.Add(d.Fault)
	case d.XnaContent && d.Type == "":
		p.report(diag.NoAsset, d.Place)
	case h.Type == nil:
		name := cmp.Or(d.Settings.Type, d.Type, d.Root, path.Base(d.Asset))
		declared := slices.Sorted(maps.Keys(p.fullNames))
		p.report(diag.UndeclaredAssetType, d.Place, name).Suggest(schema.ShortName(name), declared)
	default:
		return h
	}
	return held{}
}

// mustBeData is for a document whose type has not been found.
func (p *documentPlanner) mustBeData(d *Document) bool {
	isStated := d.XnaContent || d.Settings.Type != "" || d.Settings.Table != ""
	mayHideType := d.Unclear && slices.ContainsFunc(p.declared, xnaname.IsProjectsOwn)
	return isStated || mayHideType || p.isMisspelt(d)
}

// recognise goes by the setting, else by the type that the document states, else by the name of its root.
func (p *documentPlanner) recognise(d *Document) held {
	structs := p.declared
	var h held
	if d.Settings.Type != "" {
		h = p.parse(d.Settings.Type, nil)
		if h.Type == nil || h.Struct == nil {
			return h
		}
		structs = h.Struct.Family() // the document may still be of a subtype
	} else if d.XnaContent {
		return p.typeNamed(d.Type)
	}
	var found *schema.Struct
	if d.Type != "" {
		found = xnaname.FindStruct(structs, d.Type)
	} else if i := slices.IndexFunc(structs, func(s *schema.Struct) bool { return isRootOf(s, d.Root) }); i >= 0 {
		found = structs[i]
	}
	if found == nil {
		return h
	}
	return held{Type: &schema.Type{Kind: schema.StructKind, Struct: found}}
}

// isMisspelt reports a document whose type, or root, is one slip from that of a struct which the project declares.
func (p *documentPlanner) isMisspelt(d *Document) bool {
	return slices.ContainsFunc(p.declared, func(s *schema.Struct) bool {
		if d.Type != "" {
			stated := strings.ToLower(schema.ShortName(strings.TrimRight(value.Normalize(d.Type), ".")))
			declared := strings.ToLower(schema.ShortName(s.Name))
			isClose := stated == declared || words.OneSlipApart(stated, declared)
			return xnaname.IsProjectsOwn(s) && len(stated) > 2 && isClose
		}
		root := strings.ToLower(d.Root)
		declared := strings.ToLower(document.RootName(s))
		isListOfThem := root == declared+"s" // which needs a setting
		return xnaname.IsProjectsOwn(s) && len(root) > 2 && !isListOfThem && words.OneSlipApart(root, declared)
	})
}

func isRootOf(s *schema.Struct, root string) bool {
	return xnaname.IsProjectsOwn(s) && document.RootName(s) == root
}

// typeNamed resolves a type as .NET spells it.
func (p *documentPlanner) typeNamed(name string) held {
	h, known := p.stated[name]
	if !known {
		h = p.parse(xnaname.ParseTypeName(name).Spell(p.declaredName))
		p.stated[name] = h
	}
	return h
}

func (p *documentPlanner) declaredName(name xnaname.TypeName) string {
	if declared := xnaname.FindStruct(p.declared, name.String()); declared != nil {
		return declared.Name
	}
	for _, enum := range slices.Sorted(maps.Keys(p.enums)) {
		if xnaname.Means(name.String(), xnaname.Class(enum, p.enums[enum].Tags)) {
			return enum
		}
	}
	if name.Builtin() == nil || name.Args != nil {
		return ""
	}
	return name.Name
}

func (p *documentPlanner) parse(text string, tags schema.Tags) held {
	expression, rest, ok := schema.ParseType(text, p.isDeclared)
	more, bad := schema.ParseTags(rest)
	if !ok || bad != nil || strings.HasPrefix(text, "[]") {
		return held{}
	}
	faults := p.faults // the caller says what is wrong, and where
	p.faults = &diag.List{}
	defer func() { p.faults = faults }()
	return held{p.typeOf(expression, diag.Place{File: project.FileName}, text), append(tags, more...)}
}

func isRecord(t *schema.Type) bool { return t != nil && t.Struct != nil && !t.Struct.Engine }

// asRows says whether a document holds many rows, and gives the type of each row.
// Rows are all of one type, so a list that may mix subtypes stays one value, unless it is given a table.
func (d *Document) asRows(t *schema.Type) (row *schema.Type, many bool) {
	hasTable := d.Settings.Table != ""
	switch {
	case t.Kind == schema.List && isRecord(t.Elem): // type = "Item[]", or an XnaContent list
		isOfOneType := d.Settings.Type != "" && len(t.Elem.Struct.Subtypes) == 0
		if hasTable || isOfOneType {
			return t.Elem, true
		}
	case d.List && isRecord(t): // type = "Item", for a JSON array
		if hasTable || len(t.Struct.Subtypes) == 0 {
			return t, true
		}
		return &schema.Type{Kind: schema.List, Elem: t}, false
	}
	return t, false
}

func (p *documentPlanner) add(d *Document, h held) {
	var many bool
	h.Type, many = d.asRows(h.Type)
	name := d.Settings.Table
	assets := false
	switch {
	case name != "" && !isRecord(h.Type):
		p.report(diag.RowsNeedStruct, d.Place, h.String())
		return
	case name == "" && many:
		name = path.Base(d.Asset)
	case name == "":
		name = typeWord(h.Type, h.tags)
		assets = true
	}
	p.refuseSettings(d, assets)
	plan := p.byFile[strings.ToLower(fileName(name))]
	holds := name + " " + h.String()
	if assets {
		holds += " as assets"
	} else if d.Settings.Table == "" {
		holds += " from " + d.Place.File
	}
	if plan == nil {
		plan = &Plan{Table: p.newTable(d, h, name, assets)}
		p.byFile[strings.ToLower(plan.Table.File)] = plan
		p.tables[strings.ToLower(name)] = plan.Table
		p.contents[plan] = holds
	} else if p.contents[plan] != holds {
		p.report(diag.DuplicateTable, d.Place, name).WithOther(plan.Table.Place)
		return
	}
	groups, doubts := d.Settings.Audience(diag.Place{File: d.Place.File})
	plan.Doubts = append(plan.Doubts, doubts...)
	planned := DocumentPlan{File: d.Place.File, Asset: d.Asset, Many: many, Groups: groups}
	plan.Documents = append(plan.Documents, planned)
	plan.Table.Groups = either(plan.Table.Groups, groups)
	addRules(plan.Table, d.Settings.Rules, d.Place)
	plan.Table.Permanent = plan.Table.Permanent || isTrue(d.Settings.Permanent)
}

// refuseSettings keeps a setting from being passed over, which might otherwise fail to hide a secret.
func (p *documentPlanner) refuseSettings(d *Document, assets bool) {
	for name, misplaced := range map[string]bool{
		"columns": d.Settings.Columns != nil,
		"key":     assets && d.Settings.Key != nil,
		"single":  assets && d.Settings.Single != nil,
	} {
		if misplaced {
			p.report(diag.SheetSetting, diag.Place{File: d.Place.File}, name)
		}
	}
}

// typeWord names a table or a column for its type: Frame, FrameList, StringToFrame.
func typeWord(t *schema.Type, tags schema.Tags) string {
	switch {
	case t.Kind == schema.Map:
		return typeWord(t.Key, nil) + "To" + typeWord(t.Elem, tags)
	case t.Kind == schema.List && xnaname.IsArray(t, tags):
		return typeWord(t.Elem, tags) + "Array"
	case t.Kind == schema.List:
		return typeWord(t.Elem, tags) + "List"
	case t.Kind == schema.Optional:
		return "Optional" + typeWord(t.Elem, tags)
	case t.Ref != nil || t.Kind == 0:
		return "Reference"
	}
	word := []rune(schema.ShortName(t.String()))
	return strings.ToUpper(string(word[0])) + string(word[1:])
}

func (p *documentPlanner) newTable(d *Document, h held, name string, assets bool) *schema.Table {
	table := &schema.Table{Name: name, File: fileName(name), Place: d.Place, Groups: schema.Nobody}
	table.RowsAreAssets = assets
	if isRecord(h.Type) {
		table.Record = h.Struct
		table.Comment = h.Struct.Comment
		for _, field := range h.Struct.AllFields() {
			table.Fields = append(table.Fields, new(*field))
			addRuleTags(table, field)
		}
	} else {
		table.Fields = []*schema.Field{{Name: "Value", Type: h.Type, Tags: h.tags, Place: d.Place, TagsPlace: d.Place}}
		p.dropMisfits(table.Fields[0])
	}
	if !assets {
		if d.Settings.Table == "" {
			table.Asset = d.Asset
		}
		p.chooseRowKey(table, d.Settings)
		return table
	}
	key := &schema.Field{Name: "Asset", Type: &schema.Type{Kind: schema.String}, Place: d.Place, TagsPlace: d.Place}
	for schema.FieldNamed(table.Fields, key.Name) >= 0 {
		key.Name += "Name"
	}
	table.Fields = slices.Insert(table.Fields, 0, key)
	table.Lookups = []*schema.Lookup{{Fields: []int{0}, Unique: true}}
	p.addResources(table)
	return table
}

// chooseRowKey takes the stated fields, else the tagged ones, else one named id.
func (p *documentPlanner) chooseRowKey(table *schema.Table, settings layout.Layout) {
	names := settings.Key
	if names == nil {
		names = namesWhere(table.Fields, func(field *schema.Field) bool { return field.Tags.Has("key") })
	}
	if names == nil {
		names = namesWhere(table.Fields, func(field *schema.Field) bool {
			return strings.EqualFold(field.Name, "id") && field.Type.Elem == nil
		})
	}
	if isTrue(settings.Single) {
		table.Shape = schema.Single
	} else {
		p.setKey(table, names)
	}
}

func namesWhere(fields []*schema.Field, test func(*schema.Field) bool) []string {
	var names []string
	for _, field := range fields {
		if test(field) {
			names = append(names, field.Name)
		}
	}
	return names
}
