package zipxml

import (
	"io"
	"sync"
)

const (
	chunkSize   = 128 << 10
	chunksAhead = 4
)

type chunk struct {
	bytes  [chunkSize]byte
	length int
	err    error // what came after the bytes
}

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// readAhead reads a stream on a goroutine of its own, a few chunks ahead of whoever reads from it.
type readAhead struct {
	filled   chan *chunk
	stopping chan struct{}
	current  *chunk
	offset   int
}

func startReadAhead(from io.Reader) *readAhead {
	r := &readAhead{filled: make(chan *chunk, chunksAhead), stopping: make(chan struct{})}
	go r.produce(from)
	return r
}

func (r *readAhead) produce(from io.Reader) {
	defer close(r.filled)
	for more := true; more; {
		next := chunks.Get().(*chunk)
		next.length, next.err = fill(from, next.bytes[:])
		more = next.err == nil
		select {
		case r.filled <- next:
		case <-r.stopping:
			return
		}
	}
}

func (r *readAhead) Read(buffer []byte) (int, error) {
	for r.current == nil || r.offset == r.current.length {
		if r.current != nil {
			if r.current.err != nil {
				return 0, r.current.err
			}
			chunks.Put(r.current)
		}
		r.current, r.offset = <-r.filled, 0
	}
	count := copy(buffer, r.current.bytes[r.offset:r.current.length])
	r.offset += count
	return count, nil
}

// stop returns once the goroutine has let go of the stream.
func (r *readAhead) stop() {
	close(r.stopping)
	for unread := range r.filled {
		chunks.Put(unread)
	}
	if r.current != nil {
		chunks.Put(r.current)
	}
}

// fill is io.ReadFull, except that it passes on the stream's own error, so that its end can be told from damage.
func fill(from io.Reader, buffer []byte) (filled int, err error) {
	for filled < len(buffer) && err == nil {
		var count int
		count, err = from.Read(buffer[filled:])
		filled += count
	}
	return filled, err
}
