package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollections lets the heap grow by a third between collections, but by no less than a fixed amount.
// Go's default of doubling would collect a small build a dozen times, and waste memory on a large one.
func paceCollections() {
	const leastGrowth, smallestHeap = 30 << 20, 4 << 20
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(33, int(100*leastGrowth/max(live[0].Value.Uint64(), smallestHeap))))
	// Again after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollections() }, struct{}{})
}
