package text

// ByteOrderMark gives the mark that a file starts with, if any.
func ByteOrderMark(data []byte) string {
	_, _, rest := byteOrderMark(data)
	return string(data[:len(data)-len(rest)])
}

// Encode undoes Decode, for a file that had a byte-order mark or none. It is false if the encoding lacks a character.
func Encode(text []byte, mark, setting string) ([]byte, bool) {
	_, code, _ := byteOrderMark([]byte(mark))
	if code == nil {
		code = encodingNamed(setting)
	}
	encoded, err := code.NewEncoder().Bytes(text)
	if err != nil {
		return nil, false
	}
	return append([]byte(mark), encoded...), true
}
