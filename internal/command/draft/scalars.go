package draft

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/source/xnacontent"

	"sheetpack/internal/model/value"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// scalar guesses the type of values that are written as text: the narrowest that loses nothing.
func (d *drafter) scalar(name string, elements []document.Element) guess {
	var texts []string
	quoted := false
	for _, e := range elements {
		if text := strings.TrimSpace(e.Text()); text != "" {
			texts = append(texts, text)
		}
		quoted = quoted || e.Kind() == document.Quoted
	}
	if link := d.linkFor(name); link != nil {
		return guess{link.keyType, []string{"link=" + link.field}}.orNone(len(texts) < len(elements))
	}
	t := guess{text: "string"}
	if len(texts) > 0 && !quoted && (elements[0].Kind() == document.Literal || !textName().MatchString(name)) {
		t.text = cmp.Or(typeOfTexts(name, texts, elements[0]), t.text)
	}
	if t.text == "string" && d.namesImage(name, texts) {
		t.tags, d.Content = []string{"texture"}, true
	}
	takesBlank := t.text == "string" && t.tags == nil || strings.HasSuffix(t.text, "[]")
	return t.orNone(len(texts) < len(elements) && !takesBlank)
}

func all(texts []string, fits func(string) bool) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !fits(text) })
}

var (
	listName = lazy.Regexp(`(?i)(list|array|ids|values|indices)$`)
	textName = lazy.Regexp(`(?i)(name|path|version|title)$`)
	// Digits that start with a zero are a code, which a number would not keep.
	numberText   = lazy.Regexp(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]\d+)?$|^-?\.\d+$|^-?INF$`)
	durationText = lazy.Regexp(`^-?P(\d+D|(\d+D)?T[\d.HMS]+)$`)
)

func isBool(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

func typeOfTexts(name string, texts []string, sample document.Element) string {
	isColor := func(text string) bool {
		_, isXna := xnacontent.Color(text)
		_, isHex := value.HexColor(text)
		return sample.XnaContent && isXna || !sample.XnaContent && isHex && text[0] == '#'
	}
	var words []string
	counts := map[int]bool{}
	for _, text := range texts {
		parts := strings.Fields(text)
		words, counts[len(parts)] = append(words, parts...), true
	}
	number, count := numberType(words, sample.Kind() == document.Literal), 0
	if len(counts) == 1 {
		count = slices.Collect(maps.Keys(counts))[0]
	}
	switch {
	case all(texts, isBool):
		return "bool"
	case all(texts, durationText().MatchString):
		return "duration"
	case all(texts, func(text string) bool {
		_, fault := value.DateTime(source.TextValue(text), false)
		return fault == nil && text[4] == '-'
	}):
		return "datetime"
	case all(words, isColor) && (number == "" || mentions(name, "colo", "tint")):
		number = "color"
	case number == "" || count == 1:
		return number
	case count == 4 && number == "int" && mentions(name, "colo", "tint"):
		return "color"
	case listName().MatchString(name):
	case count == 4 && number == "int" && !mentions(name, "vec", "quat", "rotation", "plane"):
		return "rect"
	case count >= 2 && count <= 4 && (number == "int" || number == "float"):
		return "vec" + strconv.Itoa(count)
	}
	if count == 1 {
		return number
	}
	return number + "[]"
}

// numberType gives nothing unless every word is a number. JSON's fractions are doubles, as in JavaScript.
func numberType(words []string, isJSON bool) string {
	fitsInteger := func(bits int) bool {
		return all(words, func(word string) bool { _, err := strconv.ParseInt(word, 10, bits); return err == nil })
	}
	fitsFloat := func(word string) bool {
		exact, _ := strconv.ParseFloat(word, 64)
		kept, _ := strconv.ParseFloat(strconv.FormatFloat(exact, 'g', -1, 32), 64)
		return kept == exact
	}
	const digitsOfDouble = 15
	switch {
	case !isJSON && !all(words, numberText().MatchString), slices.ContainsFunc(words, isBool):
		return ""
	case fitsInteger(32):
		return "int"
	case fitsInteger(64):
		return "long"
	case !all(words, func(word string) bool { return len(word) <= digitsOfDouble || strings.ContainsAny(word, ".eE") }):
		return ""
	case !isJSON && all(words, fitsFloat):
		return "float"
	}
	return "double"
}

// namesImage reports text of which some is the path of an image; a missing one is then a fault.
func (d *drafter) namesImage(name string, texts []string) bool {
	const mostTried = 50
	if d.imageRoots == nil {
		d.imageRoots = d.contentRoots()
	}
	for _, text := range texts[:min(len(texts), mostTried)] {
		if _, inside := xnaname.Path(text); !inside || !namesImages(name) && !xnaname.IsConverted(text) {
			continue
		}
		for _, root := range d.imageRoots {
			if d.hasImage(path.Join(root, xnaname.TextureName(text))) {
				if d.imageRoots = []string{root}; d.project.Path(root) != d.project.ContentRoot() {
					d.Assets = root
				}
				return true
			}
		}
	}
	return false
}

// namesImages reports a member whose name suggests that it holds their paths.
func namesImages(member string) bool {
	return mentions(member, "texture", "path", "image", "icon", "sprite", "sheet", "file", "source", "src", "图")
}

func (d *drafter) hasImage(name string) bool {
	return slices.ContainsFunc(xnaname.ConvertedExtensions(), func(extension string) bool {
		_, err := os.Stat(d.project.Path(name + extension))
		return err == nil
	})
}

// contentRoots lists the project's content root, and if that is not yet stated each folder that has all the documents.
func (d *drafter) contentRoots() []string {
	roots, files := []string{d.project.Name(d.project.ContentRoot())}, slices.Sorted(maps.Keys(d.Files))
	for folder := path.Dir(files[0]); folder != "." && !d.project.HasFile; folder = path.Dir(folder) {
		if strings.HasPrefix(files[len(files)-1], folder+"/") {
			roots = slices.Insert(roots, 1, folder)
		}
	}
	return roots
}
