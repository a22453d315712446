// Command driver reads packs through whatever generated package lies beside it, by reflection.
// It prints the tables as dump does, but under their Go names, and checks every lookup against a scan.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"

	gamedata "driver/code"
)

func main() {
	tables, err := open(os.Args[1])
	if err == nil {
		err = eachTable(tables, func(string, reflect.Value) {})
	}
	if err != nil {
		refuse(err)
		return
	}
	// Fresh tables, so that the goroutines race to open them and to decode their strings.
	tables = must(open(os.Args[1]))
	var dumps [4]string
	var readers sync.WaitGroup
	for i := range dumps {
		readers.Add(1)
		go func() {
			defer readers.Done()
			dumps[i] = dump(tables)
		}()
	}
	readers.Wait()
	expect("concurrent dumps", dumps, [4]string{dumps[0], dumps[0], dumps[0], dumps[0]})
	must(0, errors.Join(tables.OpenAll(), eachTable(tables, checkLookups)))
	fmt.Println(dumps[0])
}

func open(path string) (*gamedata.Tables, error) {
	if bundle, err := os.ReadFile(path); err == nil {
		return gamedata.OpenBundle(bundle)
	}
	return gamedata.Open(func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(path, name+".bin")) })
}

func refuse(err error) {
	var failure *gamedata.TableError
	expect("a TableError", errors.As(err, &failure), true)
	fmt.Println("refused:", err)
}

func dump(tables *gamedata.Tables) string {
	all := map[string]any{}
	must(0, eachTable(tables, func(name string, table reflect.Value) {
		if _, isTable := table.Type().FieldByName("table"); isTable {
			all[name] = plainList(table)
		} else {
			all[name] = []any{plain(table)}
		}
	}))
	return string(must(json.Marshal(all)))
}

func eachTable(tables *gamedata.Tables, visit func(name string, table reflect.Value)) error {
	for i := range reflect.TypeOf(tables).NumMethod() {
		if method := reflect.TypeOf(tables).Method(i); method.Type.NumOut() == 2 {
			results := call(reflect.ValueOf(tables), method.Name)
			if err, failed := results[1].Interface().(error); failed {
				return err
			}
			visit(method.Name, results[0])
		}
	}
	return nil
}

func call(receiver reflect.Value, method string, arguments ...reflect.Value) []reflect.Value {
	return receiver.MethodByName(method).Call(arguments)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(what string, got, want any) {
	if got != want {
		panic(fmt.Sprintf("%s: got %v, want %v", what, got, want))
	}
}
