package java

import (
	"cmp"
	"fmt"
	"strconv"

	"sheetpack/internal/model/schema"
)

// Enum is the model of an enum's file.
type Enum struct {
	Class     string
	SheetName string
	Doc       string
	Flags     bool
	Listing   Listing

	Members   []Member  // of a Java enum
	Constants Constants // of a class; in a Java enum, the members that repeat a number
}

// Member is a constant of a Java enum.
type Member struct {
	Name   string
	Number int32
	Doc    string
}

// isJavaEnum is false of flags, which combine, and of an enum with more members than one of Java's has room for.
func isJavaEnum(enum *schema.Enum) bool { return !enum.Flags && len(enum.Members) <= constantsInClass }

func (b *builder) enumFile(declared *schema.Enum) *file {
	enum := &Enum{Class: b.types[declared.Name], SheetName: declared.Name, Flags: declared.Flags}
	enum.Doc = cmp.Or(declared.Comment, fmt.Sprintf("A value of the type %s.", declared.Name))
	scope := memberNamer().NewScope(b.faults, "TYPE UNRECOGNIZED number")
	firstWith := map[int32]string{}
	var constants []Constant
	for _, member := range declared.Members {
		enum.Listing.add(strconv.Itoa(int(member.Value)), member.Name)
		constant := Constant{Name: scope.Claim(member.Name, member.Place), Doc: member.Comment}
		switch {
		case !isJavaEnum(declared):
			constant.Value = fmt.Sprintf("new %s(%d)", enum.Class, member.Value)
		case firstWith[member.Value] != "":
			constant.Value = firstWith[member.Value]
		default:
			firstWith[member.Value] = constant.Name
			enum.Members = append(enum.Members, Member{constant.Name, member.Value, member.Comment})
			continue
		}
		constants = append(constants, constant)
	}
	enum.Constants = b.shareOut(enum.Class, enum.Class, constants)
	if isJavaEnum(declared) {
		return b.file(enum.Class, "enum.java.tmpl", enum)
	}
	return b.file(enum.Class, "flags.java.tmpl", enum)
}
