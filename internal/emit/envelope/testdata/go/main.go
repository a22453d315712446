// Reads a row from each target, and then opens each of the cases.
package main

import (
	"encoding/base64"
	"fmt"
	"os"
	"strings"

	"driver/go/keyed"
	zipped "driver/go/zipped"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	opener := must(keyed.NewEnvelopeOpener(string(must(os.ReadFile("game.key")))))
	tables := must(
		keyed.Open(
			opener.Around(
				func(name string) ([]byte, error) { return os.ReadFile("generated/go/data/" + name + ".bin") },
			),
		),
	)
	fmt.Println(must(tables.Items()).At(0).Name())
	bundle := must(zipped.NewGzipOpener()(must(os.ReadFile("generated/go-bundle/data/tables.bin"))))
	fmt.Println(must(must(zipped.OpenBundle(bundle)).Items()).At(0).Name())

	for _, line := range strings.Split(strings.TrimSuffix(string(must(os.ReadFile("cases.txt"))), "\n"), "\n") {
		key, file, _ := strings.Cut(line, " ")
		if content, err := open(key, must(base64.StdEncoding.DecodeString(file))); err != nil {
			fmt.Println("error:", err)
		} else {
			fmt.Println(base64.StdEncoding.EncodeToString(content))
		}
	}
}

func open(key string, file []byte) ([]byte, error) {
	if key == "gzip" {
		return keyed.NewGzipOpener()(file)
	}
	opener, err := keyed.NewEnvelopeOpener(key)
	if err != nil {
		return nil, err
	}
	return opener(file)
}
