package xnb

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/parallel"
)

const (
	longestSide = 16384 // as far as graphics cards go
	mostPixels  = 8192 * 8192
)

// textures converts the images of these asset names, which checks have found to exist in some format.
func textures(set *format.Set, names []string) (files []output.File) {
	converted, faults := make([][]byte, len(names)), make([]*diag.Diagnostic, len(names))
	parallel.For(len(names), func(i int) { converted[i], faults[i] = texture(set.Assets, names[i]) })
	for i, name := range names {
		if faults[i] != nil {
			set.Faults.Add(faults[i])
		} else {
			files = append(files, output.File{Path: name + set.Target.Extension, Data: converted[i]})
		}
	}
	return files
}

func texture(root fs.FS, name string) ([]byte, *diag.Diagnostic) {
	for _, file := range []string{name + ".png", name + ".PNG"} {
		if data, err := fs.ReadFile(root, file); err == nil {
			return convertPNG(diag.Place{File: file}, data)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, project.Unreadable(file, err)
		}
	}
	return nil, diag.New(diag.ImageNotBuilt, diag.Place{File: name})
}

func convertPNG(place diag.Place, data []byte) ([]byte, *diag.Diagnostic) {
	size, _ := png.DecodeConfig(bytes.NewReader(data)) // a failure shows below
	if max(size.Width, size.Height) > longestSide || size.Width*size.Height > mostPixels {
		return nil, diag.New(diag.ImageTooLarge, place, strconv.Itoa(size.Width), strconv.Itoa(size.Height), strconv.Itoa(longestSide), strconv.Itoa(mostPixels))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, diag.New(diag.BadImage, place, err.Error())
	}
	const firstReader, rgba, mipLevels = 1, 0, 1
	pixelBytes := 4 * size.Width * size.Height
	body := append(make([]byte, 0, 32+pixelBytes), firstReader)
	for _, number := range []int{rgba, size.Width, size.Height, mipLevels, pixelBytes} {
		body = binary.LittleEndian.AppendUint32(body, uint32(number))
	}
	return container([]string{frameworkReader("Texture2D")}, 0, appendPremultiplied(body, picture)), nil
}

// appendPremultiplied rounds down, as the framework's Color.FromNonPremultiplied does.
func appendPremultiplied(data []byte, picture image.Image) []byte {
	at := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA) }
	switch picture := picture.(type) {
	case *image.NRGBA:
		at = picture.NRGBAAt
	case *image.RGBA: // a PNG without alpha
		return append(data, picture.Pix...)
	}
	size := picture.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			pixel := at(x, y)
			alpha := uint(pixel.A)
			data = append(data, byte(uint(pixel.R)*alpha/255), byte(uint(pixel.G)*alpha/255), byte(uint(pixel.B)*alpha/255), pixel.A)
		}
	}
	return data
}
