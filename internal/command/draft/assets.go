package draft

import (
	"path"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/source/document"
)

// noteLoads notes which members a reader takes for the names of other assets, and the textures that it always loads.
func (c *classDrafter) noteLoads(f fit) {
	for _, load := range f.reader.Loads {
		key := memberKey{load.Origin.Class, load.Origin.Member}
		for _, part := range f.found {
			for _, member := range part.members {
				if member.read == load.Origin.Read && member.Type == assembly.String {
					key = memberKey{part.class.Name, member.Name}
				}
			}
		}
		load.Prefix = strings.ReplaceAll(load.Prefix, `\`, "/")
		isFolder := load.Prefix == "" || strings.HasSuffix(load.Prefix, "/")
		switch known, isKnown := c.loads[key]; {
		case load.Type == texture2D && load.IsConstant:
			c.addTextures(load.Prefix, "")
		case load.Type == texture2D && load.Prefix != "" && (!isFolder || key.member == ""):
			c.addTextures(load.Prefix, "*")
		case load.IsConstant || key.member == "" || !isFolder:
		case !isKnown || known.Conditional && !load.Conditional:
			c.loads[key] = load
		case known.Conditional == load.Conditional && known.Prefix != load.Prefix: // it depends on something
			c.loads[key] = assembly.Load{Conditional: load.Conditional}
		}
	}
}

// addTextures has the target build the images that start with a name, if there are any.
func (c *classDrafter) addTextures(name, wildcard string) {
	matches := func(image string) bool { return image == name || wildcard != "" && strings.HasPrefix(image, name) }
	if slices.ContainsFunc(c.images.names(), matches) && !slices.Contains(c.Textures, name+wildcard) {
		c.Textures = append(c.Textures, name+wildcard)
	}
}

// findAssets tags the fields that name an image, another asset or an entry of a map. If mayFill, it has generated code
// fill the members that those lead to, and lists them.
func (c *classDrafter) findAssets(class *assembly.Class, fields []*classField, mayFill bool) (companions []string) {
	for _, field := range fields {
		var companion *assembly.Member
		if mayFill {
			companion = c.companionOf(class, field)
		}
		isTagged := c.tagLoad(class, field) ||
			c.tagLink(class, field, companion) ||
			c.tagTexture(class, field, companion)
		fills := func(tag string) bool { return tag == "texture="+companion.Name || tag == "into="+companion.Name }
		if isTagged && companion != nil && slices.ContainsFunc(field.tags, fills) {
			companions = append(companions, companion.Name)
			field.isText = companion == field.Member
		}
	}
	return companions
}

func isText(member *assembly.Member) bool {
	t := xnaname.ParseTypeName(member.Type).Concrete()
	return t.Name == assembly.String || t.Collection() == schema.List && t.Args[0].Name == assembly.String
}

// stemOf gives what a member is the name of: Texture for TexturePath. It is empty for Path itself.
func stemOf(name string) (stem string, isName bool) {
	for suffix := range strings.FieldsSeq("Path FileName File AssetName Asset Name ID Id Key Ref") {
		if stem, found := strings.CutSuffix(name, suffix); found {
			return stem, true
		}
		if stem, found := strings.CutSuffix(name, suffix+"s"); found && stem != "" {
			return plural(stem), true
		}
	}
	return name, false
}

func isStringNamedFor(companion *assembly.Member) func(*assembly.Member) bool {
	return func(member *assembly.Member) bool {
		stem, _ := stemOf(member.Name)
		isNamedFor := stem == companion.Name || member.Name+"Texture" == companion.Name
		return isText(member) && (isNamedFor || namesImages(member.Name))
	}
}

// companionOf finds the member that documents leave out, and that a field is named for. Failing that, a field that may
// name an image goes with the class's only texture.
func (c *classDrafter) companionOf(class *assembly.Class, field *classField) *assembly.Member {
	used := c.usageOf(class, field.Member)
	if !isText(field.Member) && !c.isValueType(xnaname.ParseTypeName(field.Type)) && len(used.values) > 0 &&
		!slices.ContainsFunc(used.values, document.Element.HasChildren) && !field.Shared {
		return field.Member // documents have text where it has an object
	}
	stem, _ := stemOf(field.Name)
	var textures []*assembly.Member
	for _, member := range class.Members {
		if !member.Settable || c.isContent(class, member) {
			continue
		}
		if strings.EqualFold(member.Name, stem) || strings.EqualFold(member.Name, field.Name+"Texture") {
			return member
		}
		if member.Type == texture2D {
			textures = append(textures, member)
		}
	}
	isOtherPath := func(member *assembly.Member) bool {
		return member != field.Member && member.Type == assembly.String && namesImages(member.Name)
	}
	if len(textures) == 1 && namesImages(field.Name) && !slices.ContainsFunc(class.Members, isOtherPath) {
		return textures[0]
	}
	return nil
}

// tagLoad goes by what the game's reader does with a field.
func (c *classDrafter) tagLoad(class *assembly.Class, field *classField) bool {
	load := c.loads[memberKey{class.Name, field.Name}]
	folder := strings.Trim(path.Clean("/"+load.Prefix), "/")
	switch {
	case load.Type == "" || !isText(field.Member):
		return false
	case load.Type == texture2D:
		field.tags = append([]string{"texture"}, folderTag(folder)...)
	case c.project.HasFile && c.project.Assets == "": // which a path needs
	case folder == "":
		field.tags = []string{"path"}
	default:
		field.tags = folderTag(folder)
	}
	return true
}

func folderTag(folder string) []string {
	if folder == "" {
		return nil
	}
	return []string{"path=" + quote(folder)}
}

// tagLink goes by a field's name, as in TextureName, where the top of every document with it has a map named Textures.
func (c *classDrafter) tagLink(class *assembly.Class, field *classField, companion *assembly.Member) bool {
	seen := c.sightingOf(class)
	stem, isName := stemOf(field.Name)
	if len(seen.roots) != 1 || seen.roots[0] == nil || !isName && companion != field.Member || stem == "" {
		return false
	}
	for _, entries := range c.game.Members(seen.roots[0]) {
		t := xnaname.ParseTypeName(entries.Type).Concrete()
		if t.Collection() != schema.Map || !isItemOf(entries, stem) {
			continue
		}
		isKey := t.Args[0].String() == field.Type || companion == field.Member && t.Args[0].Name == assembly.String
		if !isKey || !seen.isFreeForm && companion == nil {
			continue
		}
		field.tags = append([]string{"link=" + entries.Name}, c.fillingTags(t.Args[1], companion)...)
		return true
	}
	return false
}

// fillingTags fill a link's companion with the entry of the map, or with the entry's one member of that type.
func (c *classDrafter) fillingTags(entry xnaname.TypeName, companion *assembly.Member) []string {
	class := c.game.Class(entry.String())
	switch {
	case companion == nil:
		return nil
	case companion.Type == entry.String(), companion.Type == texture2D && c.sightingOf(class).standsFor != "":
		return []string{"into=" + companion.Name}
	}
	members := slices.DeleteFunc(c.game.Members(class), func(member *assembly.Member) bool {
		return member.Type != companion.Type || !member.Gettable
	})
	if len(members) != 1 {
		return nil
	}
	return []string{"into=" + companion.Name, "take=" + members[0].Name}
}

// tagTexture goes by a field's companion, or else by its name and the images that its values lead to.
func (c *classDrafter) tagTexture(class *assembly.Class, field *classField, companion *assembly.Member) bool {
	used := c.usageOf(class, field.Member)
	folder, isFound := c.images.folderOf(slices.Concat(used.values, used.items))
	loaded := strings.Replace(field.Type, assembly.String, texture2D, 1)
	switch {
	case c.sightingOf(class).standsFor == field.Name:
		field.tags = []string{"texture"}
	case companion != nil && companion.Type == loaded && strings.Contains(loaded, texture2D) && field.Settable &&
		(isText(field.Member) || companion == field.Member):
		field.tags = []string{"texture=" + companion.Name}
	case isFound && isText(field.Member) && namesImages(field.Name):
		field.tags = []string{"texture"}
	default:
		return false
	}
	field.tags = append(field.tags, folderTag(folder)...)
	return true
}
