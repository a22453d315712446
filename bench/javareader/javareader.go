// Package javareader measures the Java pack reader against the usual alternative: one object per row, loaded from a
// row-wise binary into a HashMap.
package javareader

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"os"

	"sheetpack/bench/reader"
	"sheetpack/internal/support/testkit/jdk"
)

//go:embed program/*.java
var program embed.FS

// Run builds the items workload in the empty folder work, and reports each figure beside its baseline.
func Run(binary, itemsFolder, work string, report io.Writer) error {
	err := errors.Join(reader.Build(binary, itemsFolder, "--out", work, "--lang", "java"), os.CopyFS(work, program))
	if err != nil {
		return err
	}
	arguments, err := jdk.CompilerArguments(work)
	if err != nil {
		return err
	}
	if _, err := reader.Output(work, "javac", arguments...); err != nil {
		return err
	}
	// With the serial collector, the heap can be measured to the byte.
	figures, err := reader.Output(work, "java", "-XX:+UseSerialGC", "-Xms512m", "-cp", "classes", "Measure")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(report, "Java reader, in processor time\n%s\n", figures)
	return err
}
