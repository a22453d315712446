package value

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// AssetPath spells a path in the one way that every engine takes: with single forward slashes, and no steps in place.
func AssetPath(typed string) string {
	if typed == "" {
		return ""
	}
	return path.Clean(norm.NFC.String(strings.ReplaceAll(typed, `\`, "/")))
}
