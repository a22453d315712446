package xnb_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

func projectWith(t *testing.T, picture image.Image) string {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	return testkit.Folder(t, map[string]string{"Art.csv": "ID,Image\nint,string texture\n1,art\\v1.5\n", "art/v1.5.png": encoded.String()})
}

func TestPixelsArePremultipliedInRows(t *testing.T) {
	area := image.Rect(0, 0, 1, 2)
	translucent, opaque := [2]color.NRGBA{{200, 100, 255, 128}, {9, 9, 9, 0}}, [2]color.NRGBA{{1, 2, 3, 255}, {4, 5, 6, 255}}
	premultiplied := []byte{100, 50, 128, 128, 0, 0, 0, 0}
	for name, c := range map[string]struct {
		picture interface {
			image.Image
			Set(x, y int, c color.Color)
		}
		pixels [2]color.NRGBA
		want   []byte
	}{
		"with alpha":    {image.NewNRGBA(area), translucent, premultiplied},
		"with palette":  {image.NewPaletted(area, color.Palette{translucent[0], translucent[1]}), translucent, premultiplied},
		"without alpha": {image.NewRGBA(area), opaque, []byte{1, 2, 3, 255, 4, 5, 6, 255}},
		"16 bits":       {image.NewRGBA64(area), opaque, []byte{1, 2, 3, 255, 4, 5, 6, 255}},
	} {
		for y, pixel := range c.pixels {
			c.picture.Set(0, y, pixel)
		}
		out := t.TempDir()
		testkit.Sheetpack(t, "build", projectWith(t, c.picture), "--out", out, "--format", "xnb")
		got := read(t, filepath.Join(out, "data", "art", "v1.5.xnb"))
		header := []byte{0, 1 /* format */, 0, 0, 0, 0 /* width */, 1, 0, 0, 0 /* height */, 2, 0, 0, 0 /* levels */, 1, 0, 0, 0 /* bytes */, 8, 0, 0, 0}
		if !bytes.Equal(got.payload, append(header, c.want...)) || !slices.Equal(got.readers, []string{"Microsoft.Xna.Framework.Content.Texture2DReader"}) {
			t.Errorf("%s: got %v, % x", name, got.readers, got.payload)
		}
	}
}

func TestHugeImageIsRefusedBeforeItIsDecoded(t *testing.T) {
	folder := projectWith(t, image.NewGray(image.Rect(0, 0, 16385, 1)))
	result := build.Run(t.Context(), project.Load(folder, project.Flags{Format: "xnb"}, &diag.List{}), build.Options{})
	if len(result.Faults.Items) != 1 || result.Faults.Items[0].Code != diag.ImageTooLarge {
		t.Errorf("got %v", result.Faults.Items)
	}
}

// levelsOf reads a texture's size and the pixels of each of its levels.
func levelsOf(t *testing.T, path string) (width, height int, levels [][]byte) {
	t.Helper()
	rest := bytes.NewBuffer(read(t, path).payload[2:])
	next := func() int { return int(binary.LittleEndian.Uint32(rest.Next(4))) }
	next() // the format
	width, height = next(), next()
	for range next() {
		levels = append(levels, rest.Next(next()))
	}
	return width, height, levels
}

func TestOptionsApplyToTheTargetAndToGroups(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 5, 1))
	picture.Pix = []byte{200, 0, 0, 255 /**/, 255, 0, 255, 255 /**/, 0, 90, 0, 128 /**/, 0, 90, 0, 128 /**/, 0, 0, 9, 0}
	folder := projectWith(t, picture)
	for _, name := range []string{"ui/keyed.png", "ui/straight.png", "unused.png"} {
		testkit.Write(t, filepath.Join(folder, name), testkit.Read(t, folder, "art", "v1.5.png"))
	}
	testkit.Write(t, filepath.Join(folder, "sheetpack.toml"), `[targets.game]
		format = "xnb"
		data = "out"
		color_key = "#FF00FF"
		textures = [
			{ files = ["ui"], mipmaps = true },
			{ files = ["ui/straight"], mipmaps = false, premultiply_alpha = false, color_key = "" },
		]`)
	testkit.Sheetpack(t, "build", folder)
	keyed := []byte{200, 0, 0, 255 /**/, 0, 0, 0, 0 /**/, 0, 45, 0, 128 /**/, 0, 45, 0, 128 /**/, 0, 0, 0, 0}
	for name, want := range map[string][][]byte{
		"art/v1.5":    {keyed},
		"ui/keyed":    {keyed, {100, 0, 0, 128 /**/, 0, 30, 0, 85}, {50, 15, 0, 107}},
		"ui/straight": {picture.Pix},
	} {
		if _, _, got := levelsOf(t, filepath.Join(folder, "out", name+".xnb")); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	if _, err := os.Stat(filepath.Join(folder, "out", "unused.xnb")); err == nil {
		t.Error("an image that nothing names was built")
	}
}

func TestJPEGIsTakenWhereItsExtensionIsTyped(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 9, 3))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{200, 100, 50, 255}), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	folder := testkit.Folder(t, map[string]string{
		"Art.csv": "ID,Image\nint,string texture\n1,sky.jpg\n2,sea\n", "sky.png": "damaged",
		"sky.jpg": encoded.String(), "sea.jpeg": encoded.String(),
	})
	out := t.TempDir()
	testkit.Sheetpack(t, "build", folder, "--out", out, "--format", "xnb")
	for _, name := range []string{"sky.xnb", "sea.xnb"} {
		width, height, levels := levelsOf(t, filepath.Join(out, "data", name))
		isNear := func(a, b byte) bool { return max(a, b)-min(a, b) <= 2 }
		if width != 9 || height != 3 || !slices.EqualFunc(levels[0], picture.Pix, isNear) {
			t.Errorf("%s: got %d by %d, %v", name, width, height, levels)
		}
	}
}
