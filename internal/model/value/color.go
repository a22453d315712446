package value

import (
	"encoding/hex"
	"strings"
)

// HexColor reads #RGB, #RRGGBB and #RRGGBBAA. The # may be left out before six or eight digits.
func HexColor(text string) (rgba [4]byte, ok bool) {
	digits, marked := strings.CutPrefix(Normalize(text), "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "FF"
	}
	if len(digits) != 8 {
		return rgba, false
	}
	_, err := hex.Decode(rgba[:], []byte(digits))
	return rgba, err == nil
}
