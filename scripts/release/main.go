// Release makes an archive for each system in dist, and their checksums: go run ./scripts/release VERSION
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing/fstest"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./scripts/release VERSION")
	}
	if err := release(os.Args[1], "dist"); err != nil {
		log.Fatal(err)
	}
}

func release(version, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"darwin", "linux", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			files, err := contents(version, system, processor)
			if err != nil {
				return err
			}
			extension, archive := ".tar.gz", tarball
			if system == "windows" {
				extension, archive = ".zip", zipped
			}
			name := fmt.Sprintf("sheetpack-%s-%s-%s%s", version, system, processor, extension)
			data, err := archive(files)
			err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o666))
			if err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
			fmt.Println(filepath.Join(folder, name))
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

func contents(version, system, processor string) (fs.FS, error) {
	scratch, err := os.MkdirTemp("", "sheetpack-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "sheetpack")
	if system == "windows" {
		program += ".exe"
	}
	linkerFlags := "-s -w -X sheetpack/internal/cli.version=" + version
	compile := exec.Command("go", "build", "-trimpath", "-ldflags", linkerFlags, "-o", program, "./cmd/sheetpack")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	modes := map[string]fs.FileMode{program: 0o755, "LICENSE": 0o644, "README.md": 0o644, "README.zh-CN.md": 0o644}
	for path, mode := range modes {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		// A fixed date makes the same source give the same archive.
		date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		files[filepath.Base(path)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: date}
	}
	return files, nil
}

func tarball(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
	return data.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return data.Bytes(), err
}
