package core

import "sync"

// LongestQueue is few enough that the last in line still has a token to be answered with.
const LongestQueue = 20

// Queue has long jobs of one kind done one at a time, which bounds their memory and their share of the machine.
type Queue[Asker comparable] struct {
	Twice error // refuses an asker who has a place already
	Full  error // refuses one for whom there is none

	working sync.Mutex // a job that is stopped fails at once, so waiting needs no way out of its own

	mu      sync.Mutex
	waiting map[Asker]bool
}

// Do gives the asker a place, calls placed, waits for their turn, and then does their job.
func (q *Queue[Asker]) Do(asker Asker, placed func(), job func() error) error {
	if err := q.join(asker); err != nil {
		return err
	}
	defer q.leave(asker)
	placed()
	q.working.Lock()
	defer q.working.Unlock()
	return job()
}

func (q *Queue[Asker]) join(asker Asker) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.waiting[asker]:
		return q.Twice
	case len(q.waiting) >= LongestQueue:
		return q.Full
	case q.waiting == nil:
		q.waiting = map[Asker]bool{}
	}
	q.waiting[asker] = true
	return nil
}

func (q *Queue[Asker]) leave(asker Asker) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.waiting, asker)
}
