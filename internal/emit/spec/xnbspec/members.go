package xnbspec

import (
	"strings"

	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// NoCompanion is the value of a texture or an into tag that fills no member.
const NoCompanion = "none"

// CompanionTag gives the tag that names the member for a field's texture, or for what it links to.
func CompanionTag(field *schema.Field) string {
	if field.Tags.Has("texture") {
		return "texture"
	}
	return "into"
}

// StatedCompanion gives the member that this tag names, or nothing.
func StatedCompanion(field *schema.Field) string {
	if stated, _ := field.Tags.Get(CompanionTag(field)); stated != NoCompanion {
		return stated
	}
	return ""
}

// CompanionName names what a field leads to: TexturePath gives Texture, SkinNames gives Skins, and Icon gives
// IconTexture.
func CompanionName(field *schema.Field) string {
	if stated, _ := field.Tags.Get(CompanionTag(field)); stated != "" {
		return dotnet.Namer().Identifier(stated)
	}
	noun := "Target"
	if field.Tags.Has("texture") {
		noun = "Texture"
	}
	name, plural := dotnet.Namer().Identifier(field.Name), ""
	if field.Type.Required().Elem != nil {
		name, plural = strings.TrimSuffix(name, "s"), "s"
	}
	for _, suffix := range []string{"Path", "FileName", "File", "Name", "ID", "Id", "Key", "Ref"} {
		if stem, found := strings.CutSuffix(name, suffix); found && stem != "" {
			return stem + plural
		} else if found {
			return noun + plural
		}
	}
	return name + noun + plural
}

// Companion gives the member of the game's class that a generated reader fills from a field, or nothing.
// A target that is otherwise reflective fills only those that are named.
func Companion(field *schema.Field, target *project.Target) string {
	stated, _ := field.Tags.Get(CompanionTag(field))
	if stated == "" && target.ExistingClasses && (field.Tags.Has("texture") || IsLink(field)) {
		return CompanionName(field)
	}
	return StatedCompanion(field)
}

// FillsTexture reports a field whose image the generated reader of its struct loads.
func FillsTexture(owner *schema.Struct, field *schema.Field, target *project.Target) bool {
	if only := StandIn(owner); only != nil {
		return only.Name == field.Name && field.Tags.Has("texture")
	}
	return field.Tags.Has("texture") && Companion(field, target) != ""
}
