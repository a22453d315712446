package java

import (
	"fmt"
	"strings"
)

const fourHeaderRows = "[sheets]\n'*'.header = ['names', 'types', 'tags', 'comments']\n"

// awkwardNames has those of Java, of its library, of the runtime and of the generated code, and comments to match.
func awkwardNames() map[string]string {
	const columns = "Class,default,PackKey,lookup,名称,\"a%0A=\"\"\\u0022\",Map,MapNumber,Who,Next,When,Text\n" +
		"int,string,bool,int64,string,int,Map,int,\"map<Map,List>\",ref<Table>?,duration[],Character[]\n" +
		"key,unique,index=A,index=A,index,,index,,,,,\n" +
		"\\u002a/ @deprecated,{@link x} <b> & \\u,\"*/ \"\"\n}\",剑 😀,,,,,,,,\n" +
		"1,a,true,5,名,2,Map,7,TYPE:3,1,1s,4\n"
	files := map[string]string{
		"sheetpack.toml": fourHeaderRows,
		"game.types": "// */ \\u000a @param\n" +
			"enum Map { Map, TYPE, number, UNRECOGNIZED, new, String, PackEnumType, 稀有 }\n" +
			"struct List {\n Size int\n}\nstruct Character {\n Level int\n}\n" +
			"flags Duration { TYPE, Duration }\nenum Integer { One }\nenum Object { One }\nenum Aux { One }\n" +
			"enum TABLES { One }\nenum TableRow { One }\nenum Java { One }\n",
		"Others.csv": "A,B,C,D,E,F,G\nInteger,Duration,Object,Aux,TABLES,TableRow,Java?\n,,,,,,\n,,,,,,\n" +
			"One,TYPE,One,One,One,One,\n",
	}
	for _, name := range []string{"Table", "Tables", "Class", "Pack", "OpenAll", "2nd"} {
		files[name+".csv"] = columns
	}
	return files
}

func repeated(count int, separator, format string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i+1))
	}
	return strings.Join(parts, separator)
}

// beyondTheLimitsOfAClass has as many columns as a workbook can, and more constants than one method can set.
func beyondTheLimitsOfAClass() map[string]string {
	const columns, members = 16384, constantsInClass + 1
	return map[string]string{
		"sheetpack.toml": "[sheets]\n'*'.header = ['names', 'types']\n",
		"game.types": "enum Full {\n" + repeated(constantsInClass, "\n", "M# = #000") + "\n}\n" +
			"enum Huge {\n" + repeated(members, "\n", "M#") + "\n}\n",
		"Wide.csv": repeated(columns, ",", "Column#") + "\n" + repeated(columns, ",", "int") + "\n" +
			repeated(columns, ",", "#") + "\n",
		"Named.csv": "ID,Name,Full,Huge\nuint64,string const,Full,Huge\n" +
			repeated(members, "\n", "#,K#,M7,M#") + "\n",
	}
}

func decimalsAndChars() map[string]string {
	return map[string]string{
		"sheetpack.toml": "[sheets]\n'*'.header = ['names', 'types', 'tags']\n",
		"Marks.csv": "Mark,Rate,Rates,Next,Cost\nchar,decimal,decimal[],ref<Marks>,int\nkey,index,,,stored=Price\n" +
			"剑,1200,1.50|-2,a,3\na,0,,剑,4\n",
	}
}
