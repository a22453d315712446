// Emitted fails unless the tests made the program print every diagnostic code. scripts/test runs it after them.
//
//	go run ./scripts/emitted FOLDER    the folder that SHEETPACK_TEST_EMITTED named while the tests ran
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"sheetpack/internal/diag"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./scripts/emitted FOLDER")
	}
	emitted, err := readNotes(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var missing []string
	for _, code := range diag.Codes() {
		if !emitted[code] {
			missing = append(missing, string(code))
		}
	}
	if len(missing) > 0 {
		log.Fatalf("No script or testkit run printed these codes:\n  %s", strings.Join(missing, "\n  "))
	}
	fmt.Printf("The tests made the program print all %d diagnostic codes.\n", len(diag.Codes()))
}

func readNotes(folder string) (map[diag.Code]bool, error) {
	notes, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	emitted := map[diag.Code]bool{}
	for _, note := range notes {
		text, err := os.ReadFile(filepath.Join(folder, note.Name()))
		if err != nil {
			return nil, err
		}
		for code := range strings.FieldsSeq(string(text)) {
			emitted[diag.Code(code)] = true
		}
	}
	return emitted, nil
}
