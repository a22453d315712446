package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// checkLookups seeks the values of some rows in every way. The runtime's own tests cover values between rows.
func checkLookups(_ string, table reflect.Value) {
	for i := range table.NumMethod() {
		method := table.Type().Method(i).Name
		columns, isLookup := strings.CutPrefix(method, "By")
		if !isLookup {
			continue
		}
		rows := items(table)
		for row := 0; row < len(rows); row += 1 + len(rows)/30 {
			keys := keysOf(rows[row], columns)
			matches := slices.DeleteFunc(slices.Clone(rows), func(other reflect.Value) bool {
				return !slices.EqualFunc(keysOf(other, columns), keys, reflect.Value.Equal)
			})
			checkLookup(table, columns, keys, matches)
		}
	}
}

func keysOf(row reflect.Value, columns string) (keys []reflect.Value) {
	for _, column := range strings.Split(columns, "And") {
		key := call(row, column)[0]
		if key.MethodByName("Row").IsValid() {
			key = call(key, "Key")[0]
		}
		keys = append(keys, key)
	}
	return keys
}

func checkLookup(table reflect.Value, columns string, keys, matches []reflect.Value) {
	for prefix, arguments := range map[string][]reflect.Value{
		"By": keys, "RangeBy": append(slices.Clone(keys), keys[len(keys)-1]),
		"FirstBy": keys, "FloorBy": keys, "CeilingBy": keys, "NearestBy": keys,
	} {
		if !table.MethodByName(prefix + columns).IsValid() {
			continue
		}
		what := fmt.Sprint(table.Type(), ".", prefix, columns, keys)
		if results := call(table, prefix+columns, arguments...); len(results) == 1 {
			expect(what, slices.EqualFunc(items(results[0]), matches, reflect.Value.Equal), true)
		} else {
			expect(what, results[1].Bool() && results[0].Equal(matches[0]), true)
		}
	}
}
