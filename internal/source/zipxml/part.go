package zipxml

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"runtime"
	"sync"

	"github.com/klauspost/compress/flate"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

// ReadAheadFrom is the size of a part that repays a second core for inflating it.
const ReadAheadFrom = 512 << 10

var errDamaged = errors.New("damaged part")

// part reads one entry of the archive as UTF-8. It gives io.EOF only if the entry's size and checksum are right.
type part struct {
	io.Reader
	name     string
	unpacker *unpacker
}

// unpacker holds what is costly to allocate, so that a folder of tiny workbooks does not pay for it each time.
type unpacker struct {
	packed   bytes.Reader // the type that flate reads fastest
	inflater io.Reader
	ahead    *readAhead
	checked  checkedReader
	peeker   *bufio.Reader
	window   []byte // for a scanner
}

var unpackers = sync.Pool{New: func() any {
	const peekSize = 512 // larger reads bypass the buffer
	u := &unpacker{window: make([]byte, WindowSize)}
	u.inflater = flate.NewReader(&u.packed)
	u.peeker = bufio.NewReaderSize(&u.checked, peekSize)
	return u
}}

// openPart never returns nil: a part that cannot be opened fails when it is read.
func (a *Archive) openPart(name string) *part {
	u := unpackers.Get().(*unpacker)
	u.checked = checkedReader{}
	if entry := a.parts[PartKey(name)]; entry != nil {
		u.start(entry, a.data)
	}
	u.peeker.Reset(&u.checked)
	return &part{Reader: text.Stream(u.peeker), name: name, unpacker: u}
}

func (u *unpacker) start(entry *zip.File, data []byte) {
	offset, err := entry.DataOffset()
	if err != nil || uint64(offset) > uint64(len(data)) || entry.CompressedSize64 > uint64(len(data))-uint64(offset) {
		return
	}
	u.packed.Reset(data[offset:][:entry.CompressedSize64])
	u.checked = checkedReader{left: entry.UncompressedSize64, wanted: entry.CRC32}
	switch {
	case entry.Method == zip.Store:
		u.checked.from = &u.packed
	case entry.Method != zip.Deflate || u.inflater.(flate.Resetter).Reset(&u.packed, nil) != nil:
	case entry.UncompressedSize64 >= ReadAheadFrom && runtime.GOMAXPROCS(0) > 1:
		u.ahead = startReadAhead(u.inflater)
		u.checked.from = u.ahead
	default:
		u.checked.from = u.inflater
	}
}

// closePart reads whatever is left, since nothing in a part counts until its checksum has been seen.
func (a *Archive) closePart(p *part) {
	if a.Fault() == nil {
		if _, err := io.Copy(io.Discard, &p.unpacker.checked); err != nil {
			a.Refuse(diag.DamagedPart, p.name)
		}
	}
	if u := p.unpacker; u.ahead != nil {
		u.ahead.stop()
		u.ahead = nil
	}
	p.unpacker.packed.Reset(nil)
	unpackers.Put(p.unpacker)
}

// checkedReader holds a stream to a size and a checksum. Without a stream, it fails.
type checkedReader struct {
	from        io.Reader
	left        uint64
	sum, wanted uint32
}

func (c *checkedReader) Read(buffer []byte) (int, error) {
	if c.from == nil {
		return 0, errDamaged
	}
	count, err := c.from.Read(buffer)
	c.sum = crc32.Update(c.sum, crc32.IEEETable, buffer[:count])
	tooLong := uint64(count) > c.left
	endsWell := errors.Is(err, io.EOF) && uint64(count) == c.left && c.sum == c.wanted
	if tooLong || err != nil && !endsWell {
		c.from = nil
		return 0, errDamaged
	}
	c.left -= uint64(count)
	return count, err
}
