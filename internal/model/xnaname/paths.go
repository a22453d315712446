// Package xnaname knows how an XNA content pipeline names things: assets by their paths, and types as .NET does.
package xnaname

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sheetpack/internal/model/schema"
)

// ConvertedExtensions lists what an image that sheetpack converts may end in, the preferred first.
func ConvertedExtensions() []string {
	return []string{".png", ".PNG", ".jpg", ".JPG", ".jpeg", ".JPEG"}
}

// IsConverted reports the name of a PNG or a JPEG file.
func IsConverted(file string) bool { return slices.Contains(ConvertedExtensions(), path.Ext(file)) }

// ImageExtensions lists what the source of a texture may end in. Another tool must build those that are not converted.
func ImageExtensions() []string {
	return append(ConvertedExtensions(), ".bmp", ".gif", ".tga", ".dds", ".xnb")
}

// FromRoot gives what a texture or an external reference names, with the folder and the extension that its tags add.
func FromRoot(typed string, tags schema.Tags) string {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return ""
	}
	if extension, stated := tags.Get("ext"); stated {
		extension = "." + strings.TrimPrefix(extension, ".")
		typed = strings.TrimSuffix(typed, extension) + extension
	}
	return InFolder(typed, tags)
}

// InFolder puts the folder of a path tag before a name.
func InFolder(typed string, tags schema.Tags) string {
	if folder, _ := tags.Get("path"); folder != "" {
		return folder + "/" + typed
	}
	return typed
}

// Path cleans a path as a document gives it, with either kind of slash. It is not ok if it leaves the content root.
func Path(typed string) (cleaned string, ok bool) {
	cleaned = path.Clean(norm.NFC.String(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/")))
	return cleaned, fs.ValidPath(cleaned) && !strings.Contains(cleaned, ":")
}

// AssetName is what the ContentManager calls a file: its path without the extension.
func AssetName(file string) string {
	if cleaned, _ := Path(file); cleaned != "." {
		return strings.TrimSuffix(cleaned, path.Ext(cleaned))
	}
	return ""
}

// TextureName is AssetName for a path that may already lack its extension, and may still hold a dot.
func TextureName(typed string) string {
	cleaned, _ := Path(typed)
	if cleaned == "." || slices.Contains(ImageExtensions(), strings.ToLower(path.Ext(cleaned))) {
		return AssetName(cleaned)
	}
	return cleaned
}

// RelativeName gives an asset's name as seen from the folder of another.
func RelativeName(name, from string) string {
	steps, folders := strings.Split(name, "/"), strings.Split(from, "/")
	for len(steps) > 1 && len(folders) > 1 && steps[0] == folders[0] {
		steps, folders = steps[1:], folders[1:]
	}
	return strings.Repeat("../", len(folders)-1) + strings.Join(steps, "/")
}
