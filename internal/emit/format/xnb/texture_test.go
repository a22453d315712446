package xnb_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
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
