package reading

import (
	"path"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/support/lazy"
)

var (
	// copyName matches what file managers, editors, sync clients and merge tools call a copy.
	// Its groups are the original.
	copyName = lazy.Regexp(`(?i)^(?:` +
		`(.+?)(?: ?[-–—] ?| |_)(?:copy|副本|複製|复件|コピー|のコピー|복사본|kopie|copie|copia|cópia|копия)(?: ?\(?\d+\)?)?` +
		`|(.+?)(?:的副本|のコピー|の コピー)\d*` +
		`|(?:copy of |副本 ?|复件 ?)(.+)` +
		`|(.+?)[_.](?-i:BASE|LOCAL|REMOTE|BACKUP)[_.]\d+` +
		`|(.+?) ?[(（][^()]*(?:conflict|冲突|autosaved|autorecovered|recovered|自动保存|自动恢复)[^()]*[)）]` +
		`|(.+?)\.sync-conflict-.*` +
		`)$`)
	numberedName = lazy.Regexp(`^(.+?) ?[(（]\d{1,2}[)）]$`)
)

// PassOver gives the reason not to read a file at all, or nil. Exists says whether the project has a file.
func PassOver(file string, stated layout.Layout, exists func(file string) bool) *diag.Diagnostic {
	place := diag.Place{File: file}
	if stated.Skip != nil {
		return nil
	}
	for _, pattern := range stated.Ignore {
		if matches, _ := path.Match(pattern, path.Base(file)); matches { // a faulty pattern matches nothing
			return diag.New(diag.IgnoredFile, place, pattern).WithFixes(layout.Layout{Skip: new(false)}.Fix(place))
		}
	}
	original := func(match []string) string {
		for _, stem := range match[min(len(match), 1):] {
			name := stem + path.Ext(file)
			if stem != "" && exists(path.Join(path.Dir(file), name)) {
				return name
			}
		}
		return ""
	}
	stem := layout.Stem(file)
	if !mayBeCopy(file, exists) {
		return nil
	}
	if name := original(copyName().FindStringSubmatch(stem)); name != "" {
		return diag.New(diag.FileCopy, place, name).WithFixes(layout.Layout{Skip: new(false)}.Fix(place))
	}
	if name := original(numberedName().FindStringSubmatch(stem)); name != "" {
		return diag.New(diag.UnclearCopy, place, name).WithFixes(
			layout.Layout{Skip: new(true)}.Fix(place).Choice(),
			layout.Layout{Skip: new(false)}.Fix(place),
		)
	}
	return nil
}

// mayBeCopy spares most projects the patterns: a copy's name starts or ends with that of another file.
func mayBeCopy(file string, exists func(file string) bool) bool {
	folder, _ := path.Split(file)
	stem := layout.Stem(file)
	extension := path.Ext(file)
	for i := range stem {
		if i > 0 && (exists(folder+stem[:i]+extension) || exists(folder+stem[i:]+extension)) {
			return true
		}
	}
	return false
}
