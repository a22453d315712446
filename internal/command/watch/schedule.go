package watch

import (
	"cmp"
	"slices"
	"time"
)

const (
	tick = 40 * time.Millisecond
	// recentFiles is how many of the newest sources are looked at on every tick: the next save is likely to be of one.
	recentFiles = 16
)

// item is something that can be asked whether it has changed since it was last asked.
type item interface{ look(noticed *changes) }

// queue goes round its items, a few on each tick, so that idling costs the same in a project of any size.
type queue struct {
	items []item
	share time.Duration // of each tick, that it may take
	round time.Duration // within which each item gets its turn, even if that takes more than the share

	next int
	owed float64 // turns, to keep to the round
}

func (q *queue) step(noticed *changes) {
	q.owed += float64(len(q.items)) * float64(tick) / float64(q.round)
	start := time.Now()
	for range q.items {
		if q.owed < 1 && time.Since(start) >= q.share {
			return
		}
		q.next = (q.next + 1) % len(q.items)
		q.items[q.next].look(noticed)
		q.owed = max(q.owed-1, 0)
	}
}

func (q *queue) lookAtAll(noticed *changes) {
	for _, each := range q.items {
		each.look(noticed)
	}
}

// plan empties a queue and sets its pace. It keeps its place in the round.
func (q *queue) plan(share, round time.Duration) {
	q.items = nil
	q.share = share
	q.round = round
}

func (q *queue) add(each item) { q.items = append(q.items, each) }

func (q *queue) addFiles(files []*file) {
	for _, f := range files {
		q.add(f)
	}
}

// schedule has a queue for each degree of urgency.
type schedule struct {
	prompt         queue // settings, keys, the lock and the newest sources
	folders        queue // of sources and outputs
	inputs         queue
	background     queue // outputs and assets
	blocked        queue
	sourceListings queue
	assetListings  queue
}

// step is one tick. It reports whether it found a change among the outputs or the assets.
func (s *schedule) step(noticed *changes) (inBackground bool) {
	for _, q := range []*queue{&s.prompt, &s.folders, &s.inputs, &s.blocked, &s.sourceListings} {
		q.step(noticed)
	}
	before := noticed.count
	s.background.step(noticed)
	s.assetListings.step(noticed)
	return noticed.count > before
}

// lookAtAll brings the stamps up to date, so that one build answers all the changes of a checkout.
func (s *schedule) lookAtAll(noticed *changes, withBackground bool) {
	s.prompt.lookAtAll(noticed)
	s.folders.lookAtAll(noticed)
	s.inputs.lookAtAll(noticed)
	if withBackground {
		s.background.lookAtAll(noticed)
	}
}

// arrange puts everything that is watched in its queue.
func (w *Watcher) arrange() {
	w.noticed.reshaped = false
	s := &w.schedule
	s.prompt.plan(0, tick)
	s.folders.plan(200*time.Microsecond, time.Second)
	s.inputs.plan(400*time.Microsecond, 3*time.Second)
	s.background.plan(100*time.Microsecond, 15*time.Second)
	s.blocked.plan(0, time.Second)
	s.sourceListings.plan(0, 5*time.Second)
	s.assetListings.plan(0, time.Minute)

	var inputs []*file
	for _, root := range w.sources {
		root.walk(func(f *folder) {
			s.folders.add(f)
			s.sourceListings.add(listing{f})
			inputs = append(inputs, f.files...)
		})
	}
	slices.SortFunc(inputs, newestFirst)
	recent := min(recentFiles, len(inputs))
	s.prompt.addFiles(slices.Concat(w.projectFiles, w.keys, inputs[:recent]))
	s.inputs.addFiles(slices.Concat(inputs[recent:], w.outputs.inWay))
	if w.outputs.lock != nil {
		s.prompt.add(w.outputs.lock)
	}
	for _, f := range w.outputs.folders {
		s.folders.add(f)
		s.background.addFiles(f.files)
	}
	if w.assets != nil {
		w.assets.walk(func(f *folder) {
			s.background.add(f)
			s.background.addFiles(f.files)
			s.assetListings.add(listing{f})
		})
	}
	for _, f := range w.blocked {
		s.blocked.add(f)
	}
}

func newestFirst(a, b *file) int {
	savedAt := func(f *file) time.Time {
		if !f.stamp.exists() {
			return time.Time{}
		}
		return f.stamp.ModTime()
	}
	return cmp.Or(savedAt(b).Compare(savedAt(a)), cmp.Compare(a.path, b.path))
}
