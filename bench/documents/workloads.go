package documents

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const types = `
struct ImageData class=Library.ImageData {
    Name       string
    DestWidth  int
    DestHeight int
}

struct AnimationData : ImageData class=Library.AnimationData {
    IsLoop bool
    Frames Frame[]
}

struct Frame {
    Rect rect
    Time int
}

struct Atlas {
    Sheets     map<string,Sheet> flatten item=Sheet keyed=Name
    Animations map<string,Animation> flatten item=Animation keyed=Name
}

struct Sheet {
    Name string
}

struct Animation {
    Name      string
    SheetName string link=Sheets
    IsLoop    bool
    Origin    vec2
    Frames    Frame[] flatten item=Frame
}
`

func startProject(folder string) error {
	return errors.Join(
		os.MkdirAll(folder, 0o755),
		os.WriteFile(filepath.Join(folder, "content.types"), []byte(types), 0o644),
	)
}

// writeAssets makes XnaContent animations of 4 to 12 frames.
func writeAssets(folder string) (files []string, err error) {
	random := rand.New(rand.NewPCG(1, 2))
	for err = startProject(folder); len(files) < assetCount && err == nil; {
		text := fmt.Appendf(nil, `<?xml version="1.0" encoding="utf-8"?>
<XnaContent>
  <Asset Type="Library.AnimationData">
    <Name>动画%d</Name>
    <DestWidth>%d</DestWidth>
    <DestHeight>%d</DestHeight>
    <IsLoop>%t</IsLoop>
    <Frames>
`, len(files), 16+random.IntN(200), 16+random.IntN(200), random.IntN(2) == 0)
		for frame := range 4 + random.IntN(9) {
			text = fmt.Appendf(
				text,
				"      <Item>\n        <Rect>%d 0 32 32</Rect>\n        <Time>%d</Time>\n      </Item>\n",
				32*frame,
				20+random.IntN(200),
			)
		}
		files = append(files, filepath.Join(folder, fmt.Sprintf("animation%04d.xml", len(files))))
		err = os.WriteFile(files[len(files)-1], append(text, "    </Frames>\n  </Asset>\n</XnaContent>\n"...), 0o644)
	}
	return files, err
}

// writeLarge makes one document with values in attributes, keyed lists and links. It is not kept in memory,
// since the peak that a child process reports starts from its parent's.
func writeLarge(folder string, size int) error {
	if err := startProject(folder); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(folder, "atlas.xml"))
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(3, 4))
	text := bufio.NewWriter(file)
	write := func(format string, args ...any) {
		count, _ := fmt.Fprintf(text, format, args...) // Flush reports a failure
		size -= max(count, 1)
	}
	write("<Atlas>\n")
	for number := 0; size > 0; number++ {
		write("  <Sheet Name=\"sheet%d\" />\n", number)
		write(
			"  <Animation Name=\"animation%d\" SheetName=\"sheet%d\" IsLoop=\"true\" Origin=\"16 %d\">\n",
			number,
			random.IntN(number+1),
			random.IntN(32),
		)
		for frame := range 4 + random.IntN(9) {
			write("    <Frame Rect=\"%d %d 32 32\" Time=\"%d\" />\n", 32*frame, 32*random.IntN(32), 20+random.IntN(200))
		}
		write("  </Animation>\n")
	}
	write("</Atlas>\n")
	return errors.Join(text.Flush(), file.Close())
}
