// Package typesfile reads the *.types files in which enums and structs are declared.
package typesfile

import (
	"strings"

	"sheetpack/internal/source/reader"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/lazy"
)

const Extension = ".types"

// GuessedMark starts a file whose types were drafted from values. Deleting its line vouches for them.
const GuessedMark = "// Drafted by sheetpack init from the values in the documents."

func Source() reader.Description {
	return reader.Description{Extensions: []string{Extension}, IsText: true, Declarations: Parse}
}

const (
	name    = `[\pL_][\pL\pN_.]*`
	aliases = `((?:\s*"[^"]*")*)`
)

var (
	heading = lazy.Regexp(`^(enum|flags|struct|abstract\s+struct)\s+(` + name + `)` +
		`(?:\s*:\s*(` + name + `))?` + aliases + `([^{]*)(?:\{(.*))?$`)
	enumMember    = lazy.Regexp(`^([\pL\pN_]+)` + aliases + `\s*(?:=\s*([^"]*[^"\s]))?` + aliases + `$`)
	fieldLine     = lazy.Regexp(`^([\pL_][\pL\pN_]*)(?:\s*:\s*|\s+)(\S.*)$`)
	betweenCommas = lazy.Regexp(`(?:"[^"]*"|[^,])+`)
	quoted        = lazy.Regexp(`"([^"]*)"`)
	// A comment starts at a // that is outside quotes and not part of a word, such as a URL.
	commented = lazy.Regexp(`^((?:"[^"]*"|'[^']*'|[^"'])*?)(?:^|\s)//+\s*(.*)$`)
)

// Parse reads a file. After a faulty line it carries on with the next.
func Parse(file string, data []byte, faults *diag.List) []schema.Declaration {
	decoded, fault := text.Decode(file, data, "")
	if fault != nil {
		faults.Add(diag.New(diag.SaveAsUTF8, diag.Place{File: file}))
		return nil
	}
	p := parser{faults: faults, place: diag.Place{File: file}}
	for line := range strings.Lines(text.WithUnixLines(decoded)) {
		p.place.Row++
		p.line(strings.TrimSpace(line))
	}
	p.requireClosed()
	return p.declarations
}

type parser struct {
	faults       *diag.List
	place        diag.Place
	declarations []schema.Declaration
	open         bool
	guessed      bool
	comments     []string // waiting for what they describe
}

func (p *parser) current() *schema.Declaration { return &p.declarations[len(p.declarations)-1] }

func (p *parser) requireClosed() {
	if p.open {
		p.faults.Add(diag.New(diag.UnclosedDeclaration, p.current().Place, p.current().Name))
	}
}

func (p *parser) takeComment() string {
	comment := strings.Join(p.comments, "\n")
	p.comments = nil
	return comment
}

func (p *parser) line(line string) {
	if line == "" {
		p.comments = nil
		return
	}
	p.guessed = p.guessed || strings.HasPrefix(line, GuessedMark)
	if match := commented().FindStringSubmatch(line); match != nil {
		line = strings.TrimSpace(match[1])
		p.comments = append(p.comments, match[2])
	}
	if match := heading().FindStringSubmatch(line); match != nil && (!p.open || strings.Contains(line, "{")) {
		p.requireClosed()
		p.start(match)
		line = strings.TrimSpace(match[6])
	} else if p.open && len(p.current().Members) == 0 {
		line = strings.TrimSpace(strings.TrimPrefix(line, "{"))
	}
	if line == "" {
		return
	}
	if !p.open {
		p.faults.Add(diag.New(diag.BadDeclaration, p.place).WithText(line))
		return
	}
	closes := strings.HasSuffix(line, "}") && strings.Count(line, "}") > strings.Count(line, "{")
	if closes {
		line = strings.TrimSpace(strings.TrimSuffix(line, "}"))
	}
	p.members(line)
	p.open = !closes
}

func (p *parser) start(match []string) {
	d := schema.Declaration{
		Kind:     schema.StructDeclaration,
		Name:     match[2],
		Parent:   match[3],
		Abstract: strings.HasPrefix(match[1], "abstract"),
		Guessed:  p.guessed,
		Aliases:  aliasesIn(match[4]),
		Tags:     strings.TrimSpace(match[5]),
		Comment:  p.takeComment(),
		Place:    p.place,
	}
	switch match[1] {
	case "enum":
		d.Kind = schema.EnumDeclaration
	case "flags":
		d.Kind = schema.FlagsDeclaration
	}
	p.declarations = append(p.declarations, d)
	p.open = true
}

func (p *parser) members(line string) {
	d := p.current()
	if d.Kind == schema.StructDeclaration {
		if match := fieldLine().FindStringSubmatch(line); match != nil {
			field := schema.Member{Name: match[1], Type: match[2], Comment: p.takeComment(), Place: p.place}
			d.Members = append(d.Members, field)
		} else if line != "" {
			p.faults.Add(diag.New(diag.BadDeclaration, p.place).WithText(line))
		}
		return
	}
	for _, text := range betweenCommas().FindAllString(line, -1) {
		text = strings.TrimSpace(text)
		match := enumMember().FindStringSubmatch(text)
		if match == nil {
			p.faults.Add(diag.New(diag.BadDeclaration, p.place).WithText(text))
			continue
		}
		d.Members = append(d.Members, schema.Member{
			Name:    match[1],
			Value:   match[3],
			Aliases: aliasesIn(match[2] + match[4]),
			Comment: p.takeComment(),
			Place:   p.place,
		})
	}
}

func aliasesIn(text string) []string {
	var found []string
	for _, match := range quoted().FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}
