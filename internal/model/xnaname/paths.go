// Package xnaname knows how an XNA content pipeline names things: assets by their paths, and types as .NET does.
package xnaname

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// ImageExtensions lists what the source of a texture may end in, PNG first. Only that is converted.
func ImageExtensions() []string {
	return []string{".png", ".PNG", ".jpg", ".JPG", ".jpeg", ".bmp", ".gif", ".tga", ".dds", ".xnb"}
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
