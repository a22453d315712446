package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/layout"
	"sheetpack/internal/project"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
)

func existingPath(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("expected one path, got %d", len(args))
	}
	_, err := os.Stat(args[0])
	return err
}

func dumpCommand(c *console) *cobra.Command {
	var stated keyFlags
	var wanted packs.Selection
	command := &cobra.Command{
		Use:   "dump PATH",
		Short: "Print a pack, a bundle, a manifest or a folder of packs as JSON",
		Example: `  sheetpack dump generated/data
  sheetpack dump generated/data/Items.bytes
  sheetpack dump generated/data --locale ja
  sheetpack dump generated/data --manifest
  sheetpack dump generated/data --key-env GAME_DATA_KEY`,
		Args: existingPath,
		RunE: func(_ *cobra.Command, args []string) error {
			key, fault := stated.read(args[0])
			if fault != nil {
				return c.fail(fault)
			}
			tables, fault := packs.Select(args[0], key, wanted)
			if fault != nil {
				return c.fail(fault)
			}
			if err := jsonfile.Stream(c.stdout, tables); err != nil {
				return c.fail(diag.New(diag.CannotWrite, diag.Place{File: "stdout"}, err.Error()))
			}
			return nil
		},
	}
	stated.addTo(command)
	command.Flags().StringVar(&wanted.Locale, "locale", "",
		"print text in this `LOCALE` (default the one that readers start in)")
	command.Flags().BoolVar(&wanted.Manifest, "manifest", false, "print the manifest of a folder or a bundle")
	command.MarkFlagsMutuallyExclusive("manifest", "locale")
	return command
}

func cellsCommand(c *console) *cobra.Command {
	var settings layout.Layout
	command := &cobra.Command{
		Use:   "cells FILE",
		Short: "Print each cell of a workbook that is not empty",
		Long: `Print each cell that is not empty: its address, a tab, and its stored value as JSON.
Git can use this to show changes to workbooks.`,
		Example: "  sheetpack cells Items.xlsx\n  git config diff.xlsx.textconv 'sheetpack cells'",
		Args:    existingPath,
		RunE: func(_ *cobra.Command, args []string) error {
			data, err := os.ReadFile(args[0])
			if err != nil {
				return c.fail(project.Unreadable(args[0], err))
			}
			book, fault := sources.ReadBook(args[0], data, settings)
			if fault != nil && fault.Code != diag.ConflictMark { // git diff must be able to show the marks
				return c.fail(fault)
			}
			printed := bufio.NewWriterSize(c.stdout, 1<<16)
			defer printed.Flush()
			for _, sheet := range cmp.Or(book, &source.Book{}).Sheets {
				printCells(printed, sheet)
			}
			return nil
		},
	}
	command.Flags().StringVar(&settings.Encoding, "encoding", "",
		"encoding of a CSV file that is not UTF-8, such as gbk")
	return command
}

func printCells(printed *bufio.Writer, sheet *source.Sheet) {
	name := diag.Printable(cmp.Or(sheet.Name, layout.Stem(filepath.ToSlash(sheet.File))))
	var line []byte
	for row := range sheet.Rows() {
		for column := range sheet.Columns() {
			v := sheet.At(row, column)
			if v.Kind == source.Blank {
				continue
			}
			line = append(line[:0], name+"!"+sheet.Place(row, column).Cell()+"\t"...)
			switch {
			case v.Kind == source.Unsaved:
				line = append(line, "null"...)
			case v.Kind == source.Bool, v.Kind == source.Number && !math.IsInf(v.Number, 0) && !math.IsNaN(v.Number):
				line = append(line, v.String()...)
			default:
				line = jsonfile.AppendString(line, v.String())
			}
			_, _ = printed.Write(append(line, '\n')) // a closed pipe is the reader's choice
		}
	}
}
