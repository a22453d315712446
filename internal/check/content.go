package check

import (
	"strings"
	"unicode/utf16"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/xnaname"
)

// scanContent checks the tags that XNB relies on: textures, external references and chars.
func (v *valueChecker) scanContent(field *schema.Field, c *table.Column) {
	for c.Items != nil {
		c = c.Items
	}
	if field.Tags.Has("external") {
		v.scanRestrictedAssets(c, field.Tags)
	}
	switch {
	case xnaname.NamesImage(field.Tags):
		v.scan(c, v.pathTest(field.Tags, func(typed string) *diag.Diagnostic {
			switch {
			case typed != "":
				return v.findImage(typed)
			case field.Type.Kind == schema.Optional || field.Tags.Has("external"):
				return nil
			}
			return diag.New(diag.BlankValue, diag.Place{}, c.Type.String())
		}))
	case field.Tags.Has("external"):
		v.scan(c, v.pathTest(field.Tags, v.findExternal))
	case xnaname.IsChar(field.Tags) && c.Type.Kind == schema.String && !field.Tags.Has("shared"):
		v.scan(c, func(c *table.Column, i int) *diag.Diagnostic {
			if len(utf16.Encode([]rune(c.Strings[i]))) != 1 {
				return diag.New(diag.NotOneCharacter, diag.Place{})
			}
			return nil
		})
	}
}

// scanRestrictedAssets notes the values that name an asset which not every group gets.
func (v *valueChecker) scanRestrictedAssets(c *table.Column, tags schema.Tags) {
	restricted := v.table.Schema.RestrictedAssets
	if len(restricted) == 0 {
		return
	}
	for i, origin := range c.Origins {
		name := xnaname.AssetName(xnaname.FromRoot(c.Strings[i], tags))
		if exists, spelled := v.Content.Find(name); exists {
			name = spelled
		}
		if groups, found := restricted[name]; found && !origin.IsFaulty() {
			v.findings[table.Value{Column: c, Index: i}] = finding{target: groups}
		}
	}
}

// pathTest asks about each path only until it is found.
func (v *valueChecker) pathTest(tags schema.Tags, find func(typed string) *diag.Diagnostic) test {
	found := map[string]bool{}
	return func(c *table.Column, i int) (fault *diag.Diagnostic) {
		typed := xnaname.FromRoot(c.Strings[i], tags)
		if found[typed] {
			return nil
		}
		if _, inside := xnaname.Path(typed); !inside {
			return diag.New(diag.OutsideContent, diag.Place{})
		}
		fault = find(typed)
		found[typed] = fault == nil
		return fault
	}
}

func (v *valueChecker) findImage(typed string) *diag.Diagnostic {
	fault := diag.New(diag.MissingImage, diag.Place{}, typed)
	for _, extension := range xnaname.ImageExtensions() {
		file := xnaname.TextureName(typed) + extension
		exists, suggestion := v.Content.Find(file)
		if exists {
			v.assetsFound = append(v.assetsFound, file)
			return nil
		}
		if strings.HasSuffix(suggestion, extension) && fault.Suggestion == "" {
			fault.Suggestion = suggestion
		}
	}
	return fault
}

// findExternal accepts any source of the asset, since another tool may build it.
func (v *valueChecker) findExternal(typed string) *diag.Diagnostic {
	exists, suggestion := v.Content.Find(xnaname.AssetName(typed))
	if exists {
		v.assetsFound = append(v.assetsFound, xnaname.AssetName(typed))
	}
	if exists || typed == "" {
		return nil
	}
	fault := diag.New(diag.MissingAsset, diag.Place{}, typed)
	fault.Suggestion = suggestion
	return fault
}

// linkChecker checks, row by row, that each link names an entry of its map.
type linkChecker struct {
	*valueChecker
	maps map[*schema.Field]int // the field of the table that each link goes to
	row  int
	keys map[int]map[string]bool // of the row's maps
}

func (v *valueChecker) scanLinks() {
	l := linkChecker{valueChecker: v, maps: map[*schema.Field]int{}, keys: map[int]map[string]bool{}}
	for _, field := range schema.Reachable(v.table.Schema.Fields) {
		if target := v.table.Schema.LinkedMap(field); target >= 0 && v.table.Columns[target].Keys != nil {
			l.maps[field] = target
		}
	}
	for ; l.row < v.table.Len && len(l.maps) > 0; l.row++ {
		clear(l.keys)
		for field, value := range v.table.Fields(l.row) {
			l.visit(field, value)
		}
	}
}

func (l *linkChecker) visit(field *schema.Field, value table.Value) {
	target, linked := l.maps[field]
	leaf := value.Type.Leaf()
	switch {
	case !linked && (leaf.Struct == nil || leaf.Struct.Engine):
	case value.Items != nil:
		for i, end := value.Parts(value.Index); i < end; i++ {
			l.visit(field, table.Value{Column: value.Items, Index: i})
		}
	case !linked:
		for member, part := range value.Record(value.Index).Fields() {
			l.visit(member, part)
		}
	case !l.table.IsFaulty(l.row, target) && !value.Origins[value.Index].IsFaulty():
		l.checkLink(value, target)
	}
}

func (l *linkChecker) checkLink(value table.Value, target int) {
	entries := l.table.Columns[target]
	from, to := entries.Parts(l.row)
	if l.keys[target] == nil {
		l.keys[target] = map[string]bool{}
		for i := from; i < to; i++ {
			l.keys[target][entries.Keys.Text(i)] = true
		}
	}
	name := value.Text(value.Index)
	if l.keys[target][name] {
		return
	}
	fault := diag.New(diag.BrokenLink, diag.Place{}, name, l.table.Schema.Fields[target].Name)
	if entries.Keys.Type.Kind == schema.String && len(l.findings) < faultsWorthSuggestions {
		fault = fault.Suggest(name, entries.Keys.Strings[from:to])
	}
	l.findings[value] = finding{fault: fault}
}
