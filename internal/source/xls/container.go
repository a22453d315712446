package xls

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"github.com/richardlehane/mscfb"

	"sheetpack/internal/diag"
)

// A compound file is a small file system. It holds .xls workbooks, and xlsx ones that have a password.
const compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"

func isCompound(data []byte) bool { return bytes.HasPrefix(data, []byte(compoundSignature)) }

func isStartOfCompound(data []byte) bool { return bytes.HasPrefix([]byte(compoundSignature), data) }

// isBareStream is true of records without a container, as Excel 4 and some libraries write them.
func isBareStream(data []byte) bool {
	const shortestBegin, longestBegin = 4, 20
	if len(data) < headerSize {
		return false
	}
	length := binary.LittleEndian.Uint16(data[2:])
	return isBegin(binary.LittleEndian.Uint16(data)) && length >= shortestBegin && length <= longestBegin
}

func isWhole(data []byte) bool {
	if !isCompound(data) {
		return true
	}
	_, code := workbookStream(data)
	return code != diag.DamagedWorkbook
}

func (w *workbook) openCompound(data []byte) {
	stream, code := workbookStream(data)
	if code != "" {
		w.Refuse(code)
	}
	w.stream = stream
}

// workbookStream gives the records, or else the code of a fault.
func workbookStream(data []byte) ([]byte, diag.Code) {
	// The library's memory grows with the square of a directory's depth. This is room for 8,000 embedded objects.
	const longestDirectory = 1 << 20
	from := &rationedReader{data, longestDirectory + len(data)/64}
	container, err := mscfb.New(from)
	if err != nil {
		return nil, diag.DamagedWorkbook
	}
	streams := map[string]*mscfb.File{}
	for _, entry := range container.File {
		if len(entry.Path) == 0 {
			streams[strings.ToLower(entry.Name)] = entry
		}
	}
	// A file saved for both Excel 95 and 97 has Book beside Workbook.
	for _, name := range []string{"workbook", "book"} {
		if entry := streams[name]; entry != nil {
			from.left = 2 * len(data)
			return readStream(entry, len(data))
		}
	}
	if streams["encryptedpackage"] != nil {
		return nil, diag.ProtectedWorkbook
	}
	return nil, diag.NotAWorkbook
}

func readStream(entry *mscfb.File, fileSize int) ([]byte, diag.Code) {
	const step = 8 << 10 // the time of one of the library's reads grows with the square of its length
	if entry.Size > int64(fileSize) {
		return nil, diag.DamagedWorkbook
	}
	stream := make([]byte, entry.Size)
	for at := 0; at < len(stream); at += step {
		if _, err := io.ReadFull(entry, stream[at:min(at+step, len(stream))]); err != nil {
			return nil, diag.DamagedWorkbook
		}
	}
	return stream, ""
}

// rationedReader fails once so many bytes have been read.
type rationedReader struct {
	data []byte
	left int
}

func (r *rationedReader) ReadAt(buffer []byte, offset int64) (int, error) {
	r.left -= len(buffer)
	if r.left < 0 {
		return 0, errors.New("read too much")
	}
	return bytes.NewReader(r.data).ReadAt(buffer, offset)
}
