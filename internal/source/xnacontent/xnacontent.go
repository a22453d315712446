// Package xnacontent knows XNA's dialect of XML: its fixed names, its sections, and how it spells types and colours.
package xnacontent

import (
	"encoding/hex"
	"slices"
	"strings"

	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// The fixed names of elements.
const (
	Root      = "XnaContent"
	Asset     = "Asset"
	Resources = "Resources"
	Externals = "ExternalReferences"
	// Item is the element of a list's item, unless a field names another.
	Item = "Item"
)

// Begin makes the document that is being built XnaContent.
func Begin(b *document.Builder) {
	b.MarkXnaContent()
	b.Follow(conventions{})
}

type conventions struct{}

// IsNote holds for every attribute, since members are elements.
func (conventions) IsNote(string) bool { return true }

func (conventions) IsNull(e document.Element) bool { return e.Flag("Null") }

func (conventions) Top(root document.Element) (document.Element, bool) { return root.Child(Asset) }

var namespaceAlias = lazy.Regexp(`[\pL\pN_.-]+:`)

// Type writes the root's namespace aliases out.
func (conventions) Type(e document.Element) string {
	name := e.Note("Type")
	if !strings.Contains(name, ":") {
		return name
	}
	return namespaceAlias().ReplaceAllStringFunc(name, func(alias string) string {
		if namespace := e.Root().Note("xmlns:" + strings.TrimSuffix(alias, ":")); namespace != "" {
			return namespace + "."
		}
		return alias
	})
}

// Section lists the entries of Resources or Externals. Any other document has none.
func Section(d *document.Document, name string) []document.Element {
	if !d.XnaContent {
		return nil
	}
	if holder, found := d.Root().Child(name); found {
		return slices.Collect(holder.Children())
	}
	return nil
}

// IsAttribute reports a name that means something to XNA, or belongs to another namespace.
func IsAttribute(name string) bool {
	return slices.Contains([]string{"Type", "Null", "ID", "TargetType", "xmlns"}, name) || strings.Contains(name, ":")
}

// Color reads AARRGGBB.
func Color(text string) (argb []byte, ok bool) {
	argb, err := hex.DecodeString(text)
	return argb, err == nil && len(argb) == 4
}
