package protocs

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/project"
)

// With config_classes, a game reaches the table Item through CONFIG_Item, and gets its rows as VO_Item.
const (
	configClass       = "CONFIG"
	valueObjectPrefix = "VO_"
)

// presetConfigClasses gives a target what the games that use those classes expect.
func presetConfigClasses(t *project.Target) {
	if !t.ConfigClasses || cmp.Or(t.Format, protospec.Format) != protospec.Format {
		return
	}
	t.Format = protospec.Format
	t.MemberNames = cmp.Or(t.MemberNames, naming.Typed)
	t.Bundle = cmp.Or(t.Bundle, new(false))
	t.ProtobufNet = cmp.Or(t.ProtobufNet, new(true))
}

func checkConfigClasses(r *codegen.Request) {
	if protospec.Bundled(r.Target) {
		place := diag.Place{File: project.FileName}
		r.Faults.Add(diag.New(diag.BadTarget, place, "bundle", "true", "false").WithPath(r.Target.Name))
	}
}

// configNamespace holds the CONFIG_ and VO_ classes. Unless the target states one, it is none, as the games expect,
// while all else keeps out of their way in the usual one.
func (g *generator) configNamespace() string {
	if g.Target.Namespace == nil {
		return ""
	}
	return g.names.Namespace
}

func (g *generator) config(tables []Table) Config {
	config := Config{Type: csharp.Qualify(g.configNamespace(), configClass), Tables: g.names.Qualified(tablesClass)}
	config.Folder, config.InResources = folderInResources(g.Target.Data)
	for _, t := range tables {
		class := ConfigClass{Name: g.names.Types.Derive(configClass, "_", g.names.Member(t.Schema.Name)), Table: t}
		suffixes := naming.Taken{}
		for _, index := range t.Lookups {
			suffix := "By" + strings.ReplaceAll(membersOf(index), "@", "")
			if index.Key && suffix != "ByID" { // whatever the key is called
				class.Queries = append(class.Queries, Query{suffixes.Derive("ByID"), index})
			}
			class.Queries = append(class.Queries, Query{suffixes.Derive(suffix), index})
		}
		config.Classes = append(config.Classes, class)
	}
	return config
}

func membersOf(index Index) string {
	var members []string
	for _, param := range index.Params {
		members = append(members, param.Member)
	}
	return strings.Join(members, "And")
}

// folderInResources gives what Resources.Load needs before the name of a file in the folder.
func folderInResources(folder string) (prefix string, found bool) {
	parts := strings.Split(filepath.ToSlash(folder), "/")
	for _, part := range slices.Backward(parts) {
		if strings.EqualFold(part, "Resources") {
			return prefix, true
		}
		prefix = part + "/" + prefix
	}
	return "", false
}
