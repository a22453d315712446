package xnb

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"strconv"

	"sheetpack/internal/diag"
)

const (
	longestSide = 16384 // as far as graphics cards go
	mostPixels  = 8192 * 8192
	pixelSize   = 4
	alpha       = 3 // its place in a pixel
)

type textureOptions struct {
	Premultiply, Mipmaps, HasKey bool
	Key                          [pixelSize]byte // the colour that becomes transparent
}

// bitmap is rows of RGBA pixels, from the top.
type bitmap struct {
	width, height int
	pixels        []byte
}

func texture(file string, data []byte, options textureOptions) ([]byte, *diag.Diagnostic) {
	first, fault := decode(diag.Place{File: file}, data)
	if fault != nil {
		return nil, fault
	}
	if options.HasKey {
		first.clear(options.Key)
	}
	levels := []bitmap{first}
	for last := first; options.Mipmaps && last.width*last.height > 1; {
		last = last.halved()
		levels = append(levels, last)
	}
	const firstReader, rgba = 1, 0
	body := appendInts([]byte{firstReader}, rgba, first.width, first.height, len(levels))
	parts := [][]byte{body}
	for _, level := range levels {
		if options.Premultiply {
			level.premultiply()
		}
		parts = append(parts, appendInts(nil, len(level.pixels)), level.pixels)
	}
	return container([]string{frameworkReader("Texture2D")}, 0, parts...), nil
}

func appendInts(data []byte, numbers ...int) []byte {
	for _, number := range numbers {
		data = binary.LittleEndian.AppendUint32(data, uint32(number))
	}
	return data
}

// decode gives pixels that are not premultiplied.
func decode(place diag.Place, data []byte) (bitmap, *diag.Diagnostic) {
	size, _, _ := image.DecodeConfig(bytes.NewReader(data)) // a failure shows below
	if max(size.Width, size.Height) > longestSide || size.Width*size.Height > mostPixels {
		return bitmap{}, diag.New(diag.ImageTooLarge, place,
			strconv.Itoa(size.Width), strconv.Itoa(size.Height), strconv.Itoa(longestSide), strconv.Itoa(mostPixels))
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return bitmap{}, diag.New(diag.BadImage, place, err.Error())
	}
	return bitmap{size.Width, size.Height, pixelsOf(picture)}, nil
}

func pixelsOf(picture image.Image) []byte {
	area := picture.Bounds()
	switch picture := picture.(type) {
	case *image.NRGBA:
		return picture.Pix
	case *image.RGBA: // which is opaque
		return picture.Pix
	case *image.YCbCr, *image.Gray, *image.CMYK:
		opaque := image.NewRGBA(area)
		draw.Draw(opaque, area, picture, area.Min, draw.Src)
		return opaque.Pix
	}
	pixels := make([]byte, 0, pixelSize*area.Dx()*area.Dy())
	for y := range area.Dy() {
		for x := range area.Dx() {
			pixel := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			pixels = append(pixels, pixel.R, pixel.G, pixel.B, pixel.A)
		}
	}
	return pixels
}

func (b bitmap) clear(key [pixelSize]byte) {
	for at := 0; at < len(b.pixels); at += pixelSize {
		if pixel := (*[pixelSize]byte)(b.pixels[at:]); *pixel == key {
			*pixel = [pixelSize]byte{}
		}
	}
}

// premultiply rounds down, as the framework's Color.FromNonPremultiplied does.
func (b bitmap) premultiply() {
	for at := 0; at < len(b.pixels); at += pixelSize {
		pixel := (*[pixelSize]byte)(b.pixels[at:])
		if opacity := uint(pixel[alpha]); opacity < 255 {
			for channel := range alpha {
				pixel[channel] = byte(uint(pixel[channel]) * opacity / 255)
			}
		}
	}
}

// halved gives the next mipmap.
func (b bitmap) halved() bitmap {
	half := bitmap{width: max(b.width/2, 1), height: max(b.height/2, 1)}
	half.pixels = make([]byte, 0, pixelSize*half.width*half.height)
	for y := range half.height {
		top, bottom := y*b.height/half.height, (y+1)*b.height/half.height
		for x := range half.width {
			pixel := b.average(image.Rect(x*b.width/half.width, top, (x+1)*b.width/half.width, bottom))
			half.pixels = append(half.pixels, pixel[:]...)
		}
	}
	return half
}

// average weighs colours by their opacity, so that transparent pixels leave no fringe.
func (b bitmap) average(area image.Rectangle) (mean [pixelSize]byte) {
	var sums [pixelSize]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := b.pixels[pixelSize*(y*b.width+x):]
			for channel := range alpha {
				sums[channel] += int(pixel[channel]) * int(pixel[alpha])
			}
			sums[alpha] += int(pixel[alpha])
		}
	}
	if sums[alpha] == 0 {
		return mean
	}
	for channel := range alpha {
		mean[channel] = byte((sums[channel] + sums[alpha]/2) / sums[alpha])
	}
	count := area.Dx() * area.Dy()
	mean[alpha] = byte((sums[alpha] + count/2) / count)
	return mean
}
