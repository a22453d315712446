package assembly

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/csc"
)

//go:embed inspector/*.cs
var inspectorSources embed.FS

// patience is how long the game's constructors may take.
const patience = time.Minute

// Inspect describes the assembly in a file, which faults call by name. It runs the constructors of the classes in
// withDefaults, and no other code of the game's.
func Inspect(file, name string, withDefaults []string) (*Description, *diag.Diagnostic) {
	place := diag.Place{File: name}
	if info, err := os.Stat(file); err != nil || info.IsDir() {
		return nil, diag.New(diag.NoAssembly, place)
	}
	description, err := inspect(file, withDefaults)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, diag.New(diag.NoDotnet, place)
	case err != nil:
		return nil, diag.New(diag.BadAssembly, place, strings.Join(strings.Fields(err.Error()), " "))
	}
	return description, nil
}

func inspect(file string, withDefaults []string) (*Description, error) {
	scratch, err := os.MkdirTemp("", "sheetpack-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program, err := inspector(scratch)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var errorOutput bytes.Buffer
	command := exec.CommandContext(ctx, string(csc.Net), program, file)
	command.Dir = scratch // in case a constructor writes a file
	command.Stdin = strings.NewReader(strings.Join(withDefaults, "\n"))
	command.Stderr = &errorOutput
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", cmp.Or(ctx.Err(), err), &errorOutput)
	}
	description := &Description{}
	if err := json.Unmarshal(output, description); err != nil {
		return nil, err
	}
	if description.Problem != "" {
		return nil, errors.New(description.Problem)
	}
	description.Add()
	return description, nil
}

// inspector gives the path of the program, which is compiled once for each version of it and of the SDK.
func inspector(scratch string) (string, error) {
	toolchain, err := csc.Find(csc.Net)
	if err != nil {
		return "", err
	}
	hash := xxh3.New()
	names, _ := fs.Glob(inspectorSources, "inspector/*") // the pattern is valid
	for _, name := range names {
		text, _ := inspectorSources.ReadFile(name) // just listed
		_, _ = hash.Write(text)
	}
	version := fmt.Sprintf("inspector-%s-%x", toolchain.Framework, hash.Sum64())
	kept := filepath.Join(cmp.Or(cache.Folder(), scratch), version)
	if _, err := os.Stat(filepath.Join(kept, csc.ProgramName)); err == nil {
		return filepath.Join(kept, csc.ProgramName), nil
	}
	if err := os.CopyFS(scratch, inspectorSources); err != nil {
		return "", err
	}
	sources := []string{filepath.Join(scratch, "inspector")}
	program, err := toolchain.Compile(filepath.Join(scratch, "built"), sources, "-warnaserror-")
	if err != nil {
		return "", err
	}
	keep(filepath.Dir(program.Path), kept)
	return program.Path, nil
}

// keep copies a folder so that other builds see all of it or none. If that fails, they compile again.
func keep(folder, kept string) {
	partial := fmt.Sprintf("%s.%d", kept, os.Getpid())
	defer os.RemoveAll(partial)
	if os.CopyFS(partial, os.DirFS(folder)) == nil {
		_ = os.Rename(partial, kept)
	}
}
