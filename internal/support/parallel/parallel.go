// Package parallel spreads independent jobs over the machine's cores.
package parallel

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// For calls job(0) to job(count-1), starting them in that order, and waits for all of them.
func For(count int, job func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			job(i)
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// LargestFirst is For with the biggest jobs started first, so that no core is left alone with one at the end.
func LargestFirst(count int, size func(i int) int, job func(i int)) {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(size(b), size(a)) })
	For(count, func(i int) { job(order[i]) })
}
