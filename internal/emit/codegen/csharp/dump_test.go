package csharp_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sheetpack/internal/emit/spec/dotnet"
)

// compareDumps goes token by token, so that the order of fields and of map entries counts too.
func compareDumps(t *testing.T, fromCSharp, expected string) {
	t.Helper()
	got, want := json.NewDecoder(strings.NewReader(fromCSharp)), json.NewDecoder(strings.NewReader(expected))
	got.UseNumber()
	want.UseNumber()
	for {
		gotToken, gotErr := got.Token()
		wantToken, wantErr := want.Token()
		if errors.Is(gotErr, io.EOF) && errors.Is(wantErr, io.EOF) {
			return
		}
		if err := errors.Join(gotErr, wantErr); err != nil || !sameToken(gotToken, wantToken) {
			end := want.InputOffset()
			t.Fatalf(
				"C# read %#v for %#v (error %v) at the end of:\n%s",
				gotToken,
				wantToken,
				err,
				expected[max(end-200, 0):end],
			)
		}
	}
}

// sameToken knows the marks of testdata/program/Dump.cs.
func sameToken(got, want json.Token) bool {
	text, _ := got.(string)
	if identifiers, marked := strings.CutPrefix(text, "\x01"); marked {
		names := strings.Split(fmt.Sprint(want), "|")
		for i, name := range names {
			names[i] = strings.TrimPrefix(dotnet.Namer().Identifier(name), "@")
		}
		return slices.Contains([]string{identifiers, strings.TrimSuffix(identifiers, "_")}, strings.Join(names, "|"))
	}
	for mark, size := range map[string]int{"\x02": 32, "\x03": 64} {
		if digits, marked := strings.CutPrefix(text, mark); marked {
			gotNumber, gotErr := strconv.ParseFloat(digits, size)
			wantNumber, wantErr := strconv.ParseFloat(fmt.Sprint(want), size)
			return gotErr == nil && wantErr == nil && cmp.Compare(gotNumber, wantNumber) == 0
		}
	}
	return got == want
}
