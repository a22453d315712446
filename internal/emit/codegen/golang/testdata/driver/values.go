package main

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"time"
)

func plain(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case time.Time:
		return value.Format("2006-01-02T15:04:05.999")
	case time.Duration:
		return value.Milliseconds()
	case float32, float64:
		if number := v.Float(); math.IsNaN(number) || math.IsInf(number, 0) {
			return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(number))
		}
	case fmt.Stringer:
		if v.Kind() == reflect.Int32 {
			return value.String()
		}
	}
	if v.Kind() != reflect.Struct {
		return v.Interface()
	}
	switch v.Type().Field(0).Name {
	case "items":
		return plainList(v)
	case "keys", "Map":
		return plainMap(v)
	case "value":
		return plainResult(call(v, "Get"))
	case "key":
		expect("following a reference", call(v, "Row")[1].Interface(), nil)
		return plain(call(v, "Key")[0])
	case "record", "_":
		return plainRecord(v)
	}
	return v.Interface() // an engine value
}

func plainResult(results []reflect.Value) any {
	if len(results) == 2 && !results[1].Bool() {
		return nil
	}
	return plain(results[0])
}

// items also checks that every way through a list or a table agrees.
func items(list reflect.Value) (all []reflect.Value) {
	for item := range call(list, "Values")[0].Seq() {
		all = append(all, item)
	}
	expect("Len", int(call(list, "Len")[0].Int()), len(all))
	for i, item := range call(list, "All")[0].Seq2() {
		if item.Kind() == reflect.Struct && item.Type().Field(0).Name == "record" {
			expect("All", item.Interface(), all[i.Int()].Interface())
			expect("At", call(list, "At", i)[0].Interface(), item.Interface())
		}
	}
	return all
}

func plainList(list reflect.Value) []any {
	all := []any{}
	for _, item := range items(list) {
		all = append(all, plain(item))
	}
	return all
}

func plainMap(m reflect.Value) map[string]any {
	entries := map[string]any{}
	for key := range call(m, "All")[0].Seq2() {
		entries[fmt.Sprint(plain(key))] = plainResult(call(m, "Get", key))
	}
	if m.MethodByName("Refs").IsValid() {
		expect("Refs", fmt.Sprint(plain(call(m, "Refs")[0])), fmt.Sprint(plain(call(m, "Keys")[0])))
	}
	return entries
}

func plainRecord(v reflect.Value) map[string]any {
	fields := map[string]any{}
	polymorphic := v.MethodByName("ConcreteType").IsValid()
	if polymorphic {
		concrete := plain(call(v, "ConcreteType")[0]).(string)
		fields["$type"] = concrete
		if concrete != v.Type().Name() {
			v = call(v, "As"+concrete)[0]
		}
	}
	for i := range v.NumMethod() {
		if name := v.Type().Method(i).Name; !polymorphic || name != "ConcreteType" && !strings.HasPrefix(name, "As") {
			fields[name] = plainResult(call(v, name))
		}
	}
	return fields
}
