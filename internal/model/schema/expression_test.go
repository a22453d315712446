package schema

import (
	"reflect"
	"testing"
)

func spell(e *Expression) string {
	switch {
	case e.Open:
		return "*"
	case e.Ref != "":
		return "ref<" + e.Ref + ">"
	case e.Name != "":
		return e.Name
	case e.Asset:
		return "asset"
	case e.Kind == List:
		return spell(e.Elem) + "[]"
	case e.Kind == Optional:
		return spell(e.Elem) + "?"
	case e.Kind == Map:
		return "map<" + spell(e.Key) + "," + spell(e.Elem) + ">"
	}
	return e.Kind.String()
}

var spellings = map[string][2]string{
	"int":                                {"int32"},
	"Integer":                            {"int32"},
	"System.Int32":                       {"int32"},
	"LONG":                               {"int64"},
	"number":                             {"double"},
	"date":                               {"datetime"},
	"UnityEngine.Vector3":                {"vec3"},
	"any":                                {"string"},
	"json":                               {"string"},
	"array":                              {"*[]"},
	"asset":                              {"asset"},
	"int[]":                              {"int32[]"},
	"[int]":                              {"int32[]"},
	"[]int":                              {"int32[]"},
	"List<int>":                          {"int32[]"},
	"list,int":                           {"int32[]"},
	"int【】":                              {"int32[]"},
	"int?[]":                             {"int32?[]"},
	"float[][]":                          {"float[][]"},
	"Dictionary<string, List<int>>":      {"map<string,int32[]>"},
	"map,int,string":                     {"map<int32,string>"},
	"Array[int]":                         {"int32[]"},
	"vector<float>":                      {"float[]"},
	"repeated uint32":                    {"uint32[]"},
	"IntArray":                           {"int32[]"},
	"array_str":                          {"string[]"},
	"dict[int, str]":                     {"map<int32,string>"},
	"map[string][]int":                   {"map<string,int32[]>"},
	"array[]":                            {"*[][]"},
	"Vector2i":                           {"point"},
	"Vector":                             {"Vector"},
	"ref<My Items>?":                     {"ref<My Items>?"},
	"item.Quality":                       {"item.Quality"},
	"(list#sep=;),int":                   {"int32[]", "sep=';'"},
	"(array#sep=|),((list#sep=,),float)": {"float[][]", "sep='|,'"},
	"list,(int#ref=item.TbItem)":         {"int32[]", "ref=item.TbItem"},
	"int#range=[1,10]":                   {"int32", "#range=[1,10]"},
	"int! key":                           {"int32", "required  key"},
}

func TestTypeSpellings(t *testing.T) {
	for text, want := range spellings {
		if e, tags, ok := ParseType(text, nil); !ok || [2]string{spell(e), tags} != want {
			t.Errorf("%s: got %v %q, want %q", text, e, tags, want)
		}
	}
	notTypes := []string{
		"", "12", "int[", "list<int", "map<int>", "ref<>", "int,string", "(int", "a-b", "dict[3]", "map[int]",
	}
	for _, text := range notTypes {
		if _, _, ok := ParseType(text, nil); ok {
			t.Errorf("%q was taken for a type", text)
		}
	}
}

func TestTags(t *testing.T) {
	for text, want := range map[string]Tags{
		"SelectGroup:1|SelectGroup:2":  {{"index", "1"}, {"index", "2"}},
		"Key, unique;index=Name":       {{"key", ""}, {"unique", ""}, {"index", "Name"}},
		"sep=| default=1|2 required":   {{"sep", "|"}, {"default", "1|2"}, {"required", ""}},
		"range = 1..5|client":          {{"range", "1..5"}, {"client", ""}},
		`rule="A < B" default=`:        {{"rule", "A < B"}, {"default", ""}},
		`regex=(key|index){1,2} sep=,`: {{"regex", "(key|index){1,2}"}, {"sep", ","}},
		"group=client,server":          {{"group", "client"}, {"server", ""}},
	} {
		if got, bad := ParseTags(text); bad != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", text, got, bad)
		}
	}
}

func FuzzParseType(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = ParseTags(text)
		e, _, ok := ParseType(text, nil)
		if !ok || !e.Builtin() {
			return
		}
		if again, _, ok := ParseType(spell(e), nil); ok && spell(again) != spell(e) {
			t.Errorf("%q is %s, which reads back as %s", text, spell(e), spell(again))
		}
	})
}
