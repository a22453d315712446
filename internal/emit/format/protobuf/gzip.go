package protobuf

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/flate"
)

// Each table is deflated on its own, so that tables are compressed in parallel and only when they change. The pieces
// are then joined into a single gzip member, since some of Unity's runtimes would read only the first of several.

const (
	gzipHeader  = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff" // deflate; no name, time or system
	lastBlock   = "\x03\x00"                                 // empty
	trailerSize = 8
)

// deflate gives blocks that end on a whole byte and leave the stream open, and then gzip's trailer for them.
func deflate(data []byte) []byte {
	var blocks bytes.Buffer
	writer, _ := flate.NewWriter(&blocks, flate.DefaultCompression) // the level is valid
	_, _ = writer.Write(data)                                       // writing to memory cannot fail
	_ = writer.Flush()
	return appendTrailer(blocks.Bytes(), crc32.ChecksumIEEE(data), uint32(len(data)))
}

func appendTrailer(file []byte, sum, length uint32) []byte {
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(file, sum), length)
}

// joinGzip makes a file of pieces from deflate.
func joinGzip(pieces ...[]byte) []byte {
	parts := [][]byte{[]byte(gzipHeader)}
	var sum, length uint32
	for _, piece := range pieces {
		blocks := piece[:len(piece)-trailerSize]
		trailer := piece[len(piece)-trailerSize:]
		pieceLength := binary.LittleEndian.Uint32(trailer[4:])
		// A CRC is linear: what came before changes it in the same way whatever the piece holds, zeros included.
		sum = sumOfZeros(sum, pieceLength) ^ sumOfZeros(0, pieceLength) ^ binary.LittleEndian.Uint32(trailer)
		parts, length = append(parts, blocks), length+pieceLength
	}
	return slices.Concat(append(parts, appendTrailer([]byte(lastBlock), sum, length))...)
}

func sumOfZeros(sum, count uint32) uint32 {
	zeros := make([]byte, min(count, 1<<13))
	for left := int(count); left > 0; left -= len(zeros) {
		sum = crc32.Update(sum, crc32.IEEETable, zeros[:min(left, len(zeros))])
	}
	return sum
}
