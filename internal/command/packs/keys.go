package packs

import (
	"os"

	"sheetpack/internal/emit/envelope"
)

// KeyFor picks the key that opens the data at a path, else the first. It gives nil for data that is not encrypted,
// and only asks for the keys if it is.
func KeyFor(path string, keys func() []*envelope.Key) *envelope.Key {
	paths, _ := filesAt(path)
	for _, file := range paths {
		data, _ := os.ReadFile(file) // Open reports a failure
		if !envelope.IsEncrypted(data) {
			continue
		}
		known := keys()
		for _, key := range known {
			if _, fault := envelope.Open(file, data, key); fault == nil {
				return key
			}
		}
		return append(known, nil)[0]
	}
	return nil
}
