package xnb

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/value"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// A request is the path of an asset that some data names. It ends in the extension of an image, or in one of these.
const (
	anyExtension = ".*"
	notAnImage   = ".-"
)

func imageRequest(typed string) string {
	if file, _ := xnaname.Path(typed); xnaname.IsConverted(file) {
		return file
	}
	return xnaname.TextureName(typed) + anyExtension
}

func wantedImages(set *format.Set, requests []string) []string {
	var all []string
	if set.Target.Textures != nil || set.Target.IgnoreCase {
		all = allImages(set)
	}
	wanted := listedImages(set, all)
	inAnyCase := map[string]string{}
	for _, file := range all {
		if set.Target.IgnoreCase {
			inAnyCase[strings.ToLower(file)] = file
		}
	}
	for _, request := range requests {
		if path.Ext(request) == notAnImage {
			continue
		}
		if file, fault := sourceOf(set.Assets, request, inAnyCase); fault != nil {
			set.Faults.Add(fault)
		} else {
			wanted[file] = true
		}
	}
	return slices.Sorted(maps.Keys(wanted))
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// sourceOf prefers the file with the extension that was typed.
func sourceOf(root fs.FS, request string, inAnyCase map[string]string) (string, *diag.Diagnostic) {
	name := withoutExtension(request)
	extensions := xnaname.ConvertedExtensions()
	if typed := path.Ext(request); typed != anyExtension {
		extensions = slices.Insert(extensions, 0, typed)
	}
	for _, extension := range extensions {
		file := cmp.Or(inAnyCase[strings.ToLower(name+extension)], name+extension)
		if _, err := fs.Stat(root, file); err == nil {
			return file, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", project.Unreadable(file, err)
		}
	}
	return "", diag.New(diag.ImageNotBuilt, diag.Place{File: name})
}

func allImages(set *format.Set) (all []string) {
	_ = fs.WalkDir(set.Assets, ".", func(file string, entry fs.DirEntry, err error) error { // it reports every failure
		switch {
		case err != nil:
			set.Faults.Add(project.Unreadable(file, err))
		case file != "." && project.Ignored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !project.Ignored(entry.Name()) && xnaname.IsConverted(file):
			all = append(all, file)
		}
		return nil
	})
	return all
}

// listedImages finds the files of the target's textures settings.
func listedImages(set *format.Set, all []string) map[string]bool {
	listed := map[string]bool{}
	for _, group := range set.Target.Textures {
		for _, pattern := range group.Files {
			isOther := func(file string) bool { return !matchesImage(pattern, file) }
			matched := slices.DeleteFunc(slices.Clone(all), isOther)
			if len(matched) == 0 {
				set.Faults.Add(settingFault(set.Target, diag.NoSuchImages, pattern))
			}
			for _, file := range matched {
				listed[file] = true
			}
		}
	}
	return listed
}

// matchesImage takes a pattern for a file, or for an asset name.
func matchesImage(pattern, file string) bool {
	return project.Matches(pattern, file) || project.Matches(pattern, withoutExtension(file))
}

// optionsOf lets a later group of textures overrule an earlier one.
func optionsOf(target *project.Target, file string) textureOptions {
	premultiply, mipmaps, key := cmp.Or(target.PremultiplyAlpha, new(true)), target.Mipmaps, target.ColorKey
	for _, group := range target.Textures {
		if slices.ContainsFunc(group.Files, func(pattern string) bool { return matchesImage(pattern, file) }) {
			premultiply = cmp.Or(group.PremultiplyAlpha, premultiply)
			mipmaps = cmp.Or(group.Mipmaps, mipmaps)
			key = cmp.Or(group.ColorKey, key)
		}
	}
	options := textureOptions{Premultiply: *premultiply, Mipmaps: mipmaps != nil && *mipmaps}
	if key != nil {
		options.Key, options.HasKey = value.HexColor(*key)
	}
	return options
}

func checkTextureSettings(target *project.Target, faults *diag.List) {
	keys := []*string{target.ColorKey}
	for _, group := range target.Textures {
		keys = append(keys, group.ColorKey)
		if len(group.Files) == 0 {
			faults.Add(settingFault(target, diag.NoSuchImages, ""))
		}
	}
	for _, key := range keys {
		if key == nil || *key == "" {
			continue
		}
		if _, isColor := value.HexColor(*key); !isColor {
			faults.Add(settingFault(target, diag.BadTarget, "color_key", *key, "#RRGGBB, #RRGGBBAA"))
		}
	}
}

func settingFault(target *project.Target, code diag.Code, args ...string) *diag.Diagnostic {
	return diag.New(code, diag.Place{File: project.FileName}, args...).WithPath(target.Name)
}
