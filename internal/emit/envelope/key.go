package envelope

import (
	"errors"
	"io"
	"os"
	"regexp"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
	opener "sheetpack/runtime/envelope"
)

type Key = opener.Key

// KeyFromVariable reads a key from the environment. Its diagnostic has no place.
func KeyFromVariable(name string) (*Key, *diag.Diagnostic) {
	text := os.Getenv(name)
	if text == "" {
		return nil, diag.New(diag.KeyVariableUnset, diag.Place{}, Quote(name))
	}
	return parseKey(text, name)
}

// KeyFromFile reads a key from a file, which its diagnostic calls name. The diagnostic has no place.
func KeyFromFile(path, name string) (*Key, *diag.Diagnostic) {
	data, err := readKeyFile(path)
	if failure, is := errors.AsType[*os.PathError](err); is {
		err = failure.Err // without the path
	}
	if err != nil {
		return nil, diag.New(diag.KeyFileUnreadable, diag.Place{}, Quote(name), err.Error())
	}
	return parseKey(text.Plain(data), name)
}

// readKeyFile also takes a pipe.
func readKeyFile(path string) ([]byte, error) {
	const longest = 4096
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, longest))
}

func parseKey(text, origin string) (*Key, *diag.Diagnostic) {
	key, err := opener.ParseKey(text)
	if err != nil {
		return nil, diag.New(diag.MalformedKey, diag.Place{}, Quote(origin))
	}
	return key, nil
}

// Quote spells the name of a key's variable or file for a diagnostic, hiding a key that was put in the name's place.
func Quote(name string) string {
	return strconv.Quote(regexp.MustCompile(`[[:xdigit:]]{16,}`).ReplaceAllString(name, "…"))
}
