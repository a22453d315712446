package xnb

import (
	"cmp"
	"strconv"
	"strings"

	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// Assemblies are spelled as XNA 4 did, which is the one way that both MonoGame and FNA understand.
const (
	systemAssembly   = "mscorlib, Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089"
	frameworkVersion = ", Version=4.0.0.0, Culture=neutral, PublicKeyToken=842cf8be1de50553"
)

// chooseAssembly takes the game's assembly to be named for the namespace of its content, as it is by default.
func chooseAssembly(target *project.Target, s *schema.Schema) {
	for _, table := range s.Tables {
		for _, declared := range xnbspec.Structs(table) {
			assembly, _ := declared.Tags.Get("assembly")
			if namespace, _ := xnaname.Class(declared.Name, declared.Tags).Split(); !xnbspec.IsFramework(namespace) {
				target.Assembly = cmp.Or(target.Assembly, assembly, namespace)
			}
		}
	}
	target.Assembly = cmp.Or(target.Assembly, target.NamespaceOr(""), dotnet.DefaultNamespace)
}

func frameworkReader(name string) string { return xnaname.Framework + ".Content." + name + "Reader" }

// class is a .NET type's name, as the argument of a generic reader needs it.
type class struct{ name, assembly string }

func generic(name string, args ...class) string {
	spelled := make([]string, len(args))
	for i, arg := range args {
		spelled[i] = "[" + arg.name + ", " + arg.assembly + "]"
	}
	return name + "`" + strconv.Itoa(len(args)) + "[" + strings.Join(spelled, ",") + "]"
}

// classNamed puts a type in its assembly: the stated one, else the one that its namespace tells, else the game's.
// The name is in full, as xnbspec.ClassOf gives it.
func classNamed(name xnaname.TypeName, assembly string, target *project.Target) class {
	namespace, _ := name.Split()
	var args []class
	for _, arg := range name.Args {
		var stated string
		if own, _ := arg.Split(); own == namespace {
			stated = assembly
		}
		args = append(args, classNamed(arg, stated, target))
	}
	switch {
	case name.Name == xnaname.Array:
		return class{args[0].name + xnaname.Array, args[0].assembly}
	case assembly != "":
	case strings.HasPrefix(namespace+".", "System."):
		assembly = systemAssembly
	case namespace == xnaname.Framework+".Graphics":
		assembly = namespace + frameworkVersion
	case xnbspec.IsFramework(namespace):
		assembly = xnaname.Framework + frameworkVersion
	}
	if args != nil {
		name.Name = generic(name.Name, args...)
	}
	return class{name.Name, cmp.Or(assembly, target.Assembly)}
}

// ownReaderName spells the reader that a struct's tag names.
func ownReaderName(s *schema.Struct, target *project.Target) string {
	name, assembly := xnbspec.OwnReader(s, target)
	reader := classNamed(name, assembly, target)
	// A reader nested in a generic class is not generic itself: Entry`1+Reader[[T]].
	if stated, _ := s.Tags.Get("reader"); strings.HasPrefix(stated, "+") && name.Args != nil {
		arity := "`" + strconv.Itoa(len(name.Args))
		reader.name = strings.Replace(reader.name, stated+arity, arity+stated, 1)
	}
	return reader.name + ", " + reader.assembly
}
