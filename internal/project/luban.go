package project

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// The owner and the name of the lock's line which says that the project is read by its luban.conf.
const confOwner, confName = "*", "conf"

func exists(files fs.FS, path string) bool {
	_, err := fs.Stat(files, PathIn(path))
	return err == nil
}

// Home finds the project that a folder is part of: the nearest with a project file or a luban.conf, else itself.
func Home(files fs.FS, folder string) string {
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		if exists(files, filepath.Join(above, conf.FileName)) {
			return cmp.Or(Nearest(files, folder), above)
		}
	}
	return cmp.Or(Nearest(files, folder), folder)
}

// followLuban reads the project's luban.conf, if it has one.
func (p *Project) followLuban(stated *file, flags Flags, faults *diag.List) {
	name := p.findConf(stated.Luban)
	if name == "" {
		p.refuseLubanSettings(stated.Luban, faults)
		return
	}
	data, err := p.ReadFile(p.Path(name))
	if err != nil {
		faults.Add(Unreadable(name, err))
		return
	}
	p.Luban = conf.Read(name, data, stated.Luban, faults)
	if p.Luban == nil {
		return
	}
	p.Sources = p.Luban.Folders()
	texts := p.Luban.Texts().File
	if stated.Text != nil && texts != "" && !strings.HasPrefix(texts, p.Luban.DataDir+"/") {
		p.Sources = append(p.Sources, path.Dir(texts))
	}
	p.LockPath = cmp.Or(p.LockPath, filepath.Join(p.Folder, lock.FileName))
	if flags == (Flags{}) && len(stated.Targets) == 0 && len(p.Luban.Targets) > 0 {
		p.Targets = nil
		for _, target := range p.Luban.Targets {
			out := filepath.Join(p.Folder, "generated", filepath.Base(filepath.Clean("/"+target.Name)))
			p.addTarget(&Target{Name: target.Name, Group: target.Name}, out)
		}
	}
	var groups []string
	for _, t := range p.Targets {
		groups = append(groups, cmp.Or(t.Group, schema.Client))
	}
	for _, t := range p.Targets {
		t.Inherited.MemberNames = "pascal"
		t.Inherited.Namespace = p.Luban.TopModule(t.Group)
		t.Group = p.Luban.GroupOf(t.Group, groups)
	}
}

// LubanAbove finds the folder of a luban.conf whose data a project without a project file lies in; or "".
// One that was built so before goes on, with a warning.
func (p *Project) LubanAbove() string {
	home := Home(p.FS, p.Folder)
	if p.HasFile || p.Luban != nil || home == p.Folder {
		return ""
	}
	other := Open(p.FS, home, Flags{}, &diag.List{})
	if other == nil || other.Luban == nil || !isWithin(p.Folder, other.Path(other.Luban.DataDir)) {
		return ""
	}
	if p.wasBuiltWithoutConf() {
		p.IdleConf = p.Name(other.Path(other.Luban.File))
		return ""
	}
	return home
}

// findConf passes over a luban.conf that the lock was made without: following it renames every table.
func (p *Project) findConf(settings conf.Settings) (name string) {
	switch settings.Conf {
	case conf.None:
		return ""
	case "":
	default:
		return p.Name(p.Path(settings.Conf))
	}
	for _, folder := range slices.Compact(append([]string{"."}, p.Sources...)) {
		if path := filepath.Join(p.Path(folder), conf.FileName); name == "" && exists(p.FS, path) {
			name = p.Name(path)
		}
	}
	if name != "" && !settings.IsStated() && p.wasBuiltWithoutConf() {
		p.IdleConf = name
		return ""
	}
	return name
}

func (p *Project) wasBuiltWithoutConf() bool {
	text, _ := p.ReadFile(cmp.Or(p.LockPath, filepath.Join(p.Folder, lock.FileName))) // a snapshot reports a failure
	pins := lock.Parse(text, &diag.List{})
	_, wasBuilt := pins.Get(lock.PackVersion, "*", "version")
	_, wasFollowed := pins.Get(lock.Layout, confOwner, confName)
	return wasBuilt && !wasFollowed
}

// PinConf notes in a lock that the project is read by its luban.conf.
func PinConf(pins *lock.Lock) { pins.Pin(lock.Layout, confOwner, confName, conf.FileName) }

// FilesIn is Files for every file in a folder, which need not be a source.
func (p *Project) FilesIn(folders []string, faults *diag.List) []File {
	other := *p
	other.Sources = folders
	return other.Files(func(extension string) bool { return !strings.EqualFold(extension, ".meta") }, faults)
}

// refuseLubanSettings keeps what was meant to be left out from shipping.
func (p *Project) refuseLubanSettings(settings conf.Settings, faults *diag.List) {
	if settings.IsStated() && settings.Conf != conf.None {
		faults.Add(diag.New(diag.LubanNeedsConf, p.locate("luban", ""), "[luban]"))
	}
	for _, entry := range p.sheets.all {
		for _, setting := range p.layouts[entry.settings.Base].With(entry.settings).Settings() {
			if setting.Key == "exclude_tags" || setting.Key == "include_tags" {
				faults.Add(diag.New(diag.LubanNeedsConf, p.locate(entry.text, setting.Key), setting.Key))
			}
		}
	}
}
