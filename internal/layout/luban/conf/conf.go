// Package conf reads luban.conf, and what the project file says in place of Luban's command line.
package conf

import (
	"bytes"
	"encoding/json"
	"path"
	"reflect"
	"strings"

	"github.com/tailscale/hujson"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

const (
	FileName = "luban.conf"
	// None, as the setting conf, has a project read without the file.
	None = "none"
)

// Settings is the section [luban] of the project file.
type Settings struct {
	Conf     string            `toml:"conf"`
	TimeZone string            `toml:"time_zone"`
	Options  []string          `toml:"options"`  // as after -x
	Variants map[string]string `toml:"variants"` // by bean and field, or "default"
	LeaveOut []string          `toml:"leave_out"`

	IgnoreMappers bool `toml:"ignore_mappers"`
}

// Conf is a project as luban.conf describes it. Its paths are relative to the project's folder.
type Conf struct {
	Groups      []Group
	SchemaFiles []SchemaFile
	DataDir     string
	Targets     []Target
	Xargs       []string

	File     string            `json:"-"`
	Settings Settings          `json:"-"`
	Options  map[string]string `json:"-"`
}

type SchemaFile struct {
	FileName string // or a folder
	Type     string // table, bean or enum for a workbook; empty for XML
}

// Read parses the file of that name.
func Read(file string, data []byte, settings Settings, faults *diag.List) *Conf {
	c := &Conf{File: file, Settings: settings}
	if err := json.Unmarshal(PlainJSON([]byte(text.Plain(data))), c); err != nil {
		faults.Add(diag.New(diag.LubanBadConf, c.Place(), strings.TrimPrefix(err.Error(), "json: ")))
		return nil
	}
	if c.DataDir == "" {
		faults.Add(diag.New(diag.LubanLacks, c.Place(), FileName, "dataDir"))
	}
	if c.Groups == nil {
		c.Groups = []Group{{Names: []string{"c", "s", "e"}, Default: true}}
	}
	c.DataDir = c.Path(c.DataDir)
	for i := range c.SchemaFiles {
		c.SchemaFiles[i].FileName = c.Path(c.SchemaFiles[i].FileName)
	}
	c.readOptions()
	return c
}

func (c *Conf) Place() diag.Place { return diag.Place{File: c.File} }

// Path resolves a path that starts from the folder of luban.conf.
func (c *Conf) Path(relative string) string {
	relative = strings.ReplaceAll(relative, `\`, "/")
	if path.IsAbs(relative) || strings.Contains(relative, ":/") {
		return path.Clean(relative)
	}
	return path.Join(path.Dir(c.File), relative)
}

// Folders lists those that hold the data and the definitions.
func (c *Conf) Folders() []string {
	folders := []string{c.DataDir}
	for _, file := range c.SchemaFiles {
		folder := file.FileName
		if path.Ext(folder) != "" {
			folder = path.Dir(folder)
		}
		if !strings.HasPrefix(folder+"/", c.DataDir+"/") {
			folders = append(folders, folder)
		}
	}
	return folders
}

// PlainJSON blanks the comments and the trailing commas that Luban allows. Every value stays at its offset.
// Text that is not valid even with those is left for the parser to report.
func PlainJSON(data []byte) []byte {
	if json.Valid(data) {
		return data
	}
	unmarked := bytes.TrimPrefix(data, []byte("\uFEFF"))
	plain, err := hujson.Standardize(append(bytes.Clone(unmarked), '\n'))
	if err != nil {
		return data
	}
	return plain
}

// IsStated reports a section that says anything.
func (s Settings) IsStated() bool { return !reflect.ValueOf(s).IsZero() }
