package project

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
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
	p.LockPath = cmp.Or(p.LockPath, filepath.Join(p.Folder, lock.FileName))
	if flags == (Flags{}) && len(stated.Targets) == 0 && len(p.Luban.Targets) > 0 {
		p.Targets = nil
		for _, target := range p.Luban.Targets {
			out := filepath.Join(p.Folder, "generated", filepath.Base(filepath.Clean("/"+target.Name)))
			p.addTarget(&Target{Name: target.Name, Group: target.Name}, out)
		}
	}
	for _, t := range p.Targets {
		t.Inherited.MemberNames = "pascal"
		t.Inherited.Namespace = p.Luban.TopModule(t.Group)
	}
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
	if name == "" || settings.IsStated() {
		return name
	}
	text, _ := p.ReadFile(cmp.Or(p.LockPath, filepath.Join(p.Folder, lock.FileName))) // a snapshot reports a failure
	pins := lock.Parse(text, &diag.List{})
	_, wasBuilt := pins.Get(lock.PackVersion, "*", "version")
	if _, wasFollowed := pins.Get(lock.Layout, confOwner, confName); wasBuilt && !wasFollowed {
		p.IdleConf = name
		return ""
	}
	return name
}

// PinConf notes in a lock that the project is read by its luban.conf.
func PinConf(pins *lock.Lock) { pins.Pin(lock.Layout, confOwner, confName, conf.FileName) }

// FilesIn is Files for every file in a folder, which need not be a source.
func (p *Project) FilesIn(folders []string, faults *diag.List) []File {
	other := *p
	other.Sources = folders
	return other.Files(func(extension string) bool { return !strings.EqualFold(extension, ".meta") }, faults)
}
