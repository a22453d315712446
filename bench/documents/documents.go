// Package documents measures builds of XML: many small assets against the least that any tool must do, and a large
// document against a smaller one.
package documents

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"sheetpack/bench/peak"
)

const (
	assetCount = 1000
	assetRuns  = 7
	largeRuns  = 2
)

// Run writes its own seeded documents in a new folder inside scratch, and reports each figure beside its baseline.
func Run(binary, scratch string, report io.Writer) error {
	work, err := os.MkdirTemp(scratch, "documents")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := measureAssets(binary, work, report); err != nil {
		return err
	}
	return measureGrowth(binary, work, report)
}

// cost is the least of several runs.
type cost struct {
	wall, cpu time.Duration
	peakBytes int64 // 0 where the system does not tell
}

func unmeasured() cost { return cost{math.MaxInt64, math.MaxInt64, math.MaxInt64} }

// build runs one cold build into a new folder.
func (c *cost) build(binary, project, out string) error {
	command := exec.Command(binary, "build", project, "--out", out, "--format", "xnb", "--no-cache")
	start := time.Now()
	if log, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", project, err, log)
	}
	state := command.ProcessState
	*c = cost{
		min(c.wall, time.Since(start)),
		min(c.cpu, state.UserTime()+state.SystemTime()),
		min(c.peakBytes, peak.Bytes(state)),
	}
	return nil
}

func measureAssets(binary, work string, report io.Writer) error {
	project := filepath.Join(work, "assets")
	files, err := writeAssets(project)
	built := unmeasured()
	tokenizing := time.Duration(math.MaxInt64)
	writing := time.Duration(math.MaxInt64)
	for run := 0; run < assetRuns && err == nil; run++ {
		out := filepath.Join(work, fmt.Sprint("out", run))
		err = errors.Join(
			built.build(binary, project, out),
			timed(&tokenizing, func() error { return tokenize(files) }),
		)
		sample, failure := os.ReadFile(
			filepath.Join(out, "data", strings.TrimSuffix(filepath.Base(files[0]), ".xml")+".xnb"),
		)
		err = errors.Join(
			err,
			failure,
			timed(&writing, func() error { return writeCopies(filepath.Join(out, "plain"), sample) }),
		)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(report, "%d small XML assets to XNB\n", assetCount)
	fmt.Fprintf(
		report,
		"  build %s (CPU %s); encoding/xml tokenizes them in %s; writing as many files takes %s\n",
		short(built.wall),
		short(built.cpu),
		short(tokenizing),
		short(writing),
	)
	fmt.Fprintf(report, "  build / (2 x tokenize + write) = %.2f; build / (tokenize + write) = %.2f\n\n",
		built.wall.Seconds()/(2*tokenizing+writing).Seconds(), built.wall.Seconds()/(tokenizing+writing).Seconds())
	return nil
}

func timed(least *time.Duration, work func() error) error {
	start := time.Now()
	err := work()
	*least = min(*least, time.Since(start))
	return err
}

func short(d time.Duration) time.Duration { return d.Round(100 * time.Microsecond) }

func tokenize(files []string) error {
	for _, file := range files {
		text, err := os.ReadFile(file)
		for decoder := xml.NewDecoder(strings.NewReader(string(text))); err == nil; {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			return err
		}
	}
	return nil
}

func writeCopies(folder string, data []byte) error {
	err := os.Mkdir(folder, 0o755)
	for i := 0; i < assetCount && err == nil; i++ {
		err = os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".xnb")), data, 0o644)
	}
	return err
}

func measureGrowth(binary, work string, report io.Writer) error {
	fmt.Fprintln(report, "One XML document to XNB")
	var costs []cost
	for _, megabytes := range []int{10, 100} {
		project := filepath.Join(work, fmt.Sprint("large", megabytes))
		built := unmeasured()
		err := writeLarge(project, megabytes*1e6)
		for run := 0; run < largeRuns && err == nil; run++ {
			err = built.build(binary, project, fmt.Sprint(project, "-out", run))
		}
		if err != nil {
			return err
		}
		costs = append(costs, built)
		fmt.Fprintf(
			report,
			"  %3d MB: %s (CPU %s), peak memory %d MB\n",
			megabytes,
			short(built.wall),
			short(built.cpu),
			built.peakBytes/1e6,
		)
	}
	small, large := costs[0], costs[1]
	fmt.Fprintf(
		report,
		"  10 times the size takes %.1f times the time, %.1f times the CPU and %.1f times the memory\n\n",
		large.wall.Seconds()/small.wall.Seconds(),
		large.cpu.Seconds()/small.cpu.Seconds(),
		float64(large.peakBytes)/float64(small.peakBytes),
	)
	return nil
}
